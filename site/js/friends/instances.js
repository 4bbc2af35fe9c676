// The friends' storage and groups, joined to this browser's storage and Python.

import { today } from "../i18n/days.js";
import { Refusal } from "../protocol/refusal.js";
import { WorkerFault } from "../python/worker-messages.js";
import { askToKeepStorage, device, events, store, tabs } from "../services/instances.js";
import { startPython } from "../services/python.js";
import { redraw } from "../services/redraw.js";
import { realClock } from "../timing/clock.js";
import { Groups } from "./session/groups.js";
import { Stored } from "./stored.js";

/** A tab that has lost the game to another must not write over what that one stores. */
export const stored = new Stored(
  {
    read: (key) => store.read(key),
    write: (key, text) => void (tabs.owns() && store.write(key, text)),
    tryWrite: (key, text) => tabs.owns() && store.tryWrite(key, text),
    setAside: (key) => store.setAside(key),
    storeAside: (key, text) => store.storeAside(key, text),
  },
  Date.now,
);

/**
 * Starts Python if need be, and asks again once a worker that died has been replaced.
 * @type {import("./session/groups.js").AskPython}
 */
export async function askPython(op, args) {
  if (device.status !== "ready") {
    startPython();
    await new Promise((resolve) => events.addEventListener("opened", resolve, { once: true }));
  }
  try {
    // The kinds of operation differ only in their types.
    return await device.update(/** @type {any} */ (op), args);
  } catch (error) {
    const isPassing =
      error instanceof WorkerFault || (error instanceof Refusal && error.code === "not-ready");
    if (isPassing) return askPython(op, args);
    throw error;
  }
}

export const groups = new Groups(askPython, stored);

groups.onChange = () => {
  askToKeepStorage();
  redraw();
};

/** For a change to a group that is made away from any table. */
export const timeNow = () => ({ now: realClock.now(), today: today(), online: false });
