// Keeps groups' ledgers on the relays, while a link is watched or a change is unsent. See docs/relays.md.
import { Refusal } from "../protocol/refusal.js";
import { browserNetwork } from "../relay/browser.js";
import { Uplink } from "../relay/uplink.js";
import { device, events } from "./instances.js";
import { redraw } from "./redraw.js";
import { relaysFor } from "./relay-choice.js";

/** @type {Set<{link: string, onChange?: () => void}>} */
const watchers = new Set();

const uplink = new Uplink(browserNetwork, {
  async ask(args) {
    const watched = [...watchers].map(({ link }) => link);
    const orders = await device.update("sync", { ...args, watched }).catch((error) => {
      // Otherwise Python is starting, starting again or with another tab, and "opened" will follow.
      if (device.status === "ready") reportError(error);
      return null;
    });
    if (orders?.statusChanged) queueMicrotask(announce);
    return orders;
  },
  relaysFor(keys) {
    try {
      return relaysFor(keys);
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  },
});

/** A status is not stored, but it outdates the answers that hold it all the same. */
function announce() {
  device.revision++;
  for (const { onChange } of watchers) onChange?.();
  redraw();
}

/** Sends whatever is unsent. */
export const upload = () => uplink.step();

/**
 * While a link is watched, its group's changes flow both ways.
 * @param {string} link
 * @param {() => void} [onChange] called when its `SyncStatus` may have changed
 * @returns {() => void} stops watching
 */
export function watchLink(link, onChange) {
  const watcher = { link, onChange };
  watchers.add(watcher);
  uplink.step();
  return () => watchers.delete(watcher) && uplink.step();
}

// Python has forgotten what the relays said, so they must say it again.
events.addEventListener("opened", () => {
  uplink.close();
  uplink.step();
});
events.addEventListener("group-changed", upload);
events.addEventListener("lost", () => uplink.close());
for (const name of ["online", "offline"]) addEventListener(name, () => uplink.wake());
addEventListener("visibilitychange", () => document.hidden || uplink.wake());
