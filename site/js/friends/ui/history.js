// Rounds played with friends join the history. A guest may have no Python yet, so they wait in storage for it.

import { t } from "../../i18n/i18n.js";
import { Refusal } from "../../protocol/refusal.js";
import { device } from "../../services/instances.js";
import { dismiss, notify } from "../../services/notices.js";
import { startPython } from "../../services/python.js";
import { askPython, stored } from "../instances.js";

/** @type {Promise<unknown>} */
let keeping = Promise.resolve();

async function keepEach() {
  for (const played of stored.rounds) {
    await askPython("keep-round", played).catch((error) => {
      if (!(error instanceof Refusal)) throw error; // a round that does not replay came from no honest host
    });
    stored.dropRound(played);
  }
}

export function keepRounds() {
  keeping = keeping.then(keepEach);
  return keeping;
}

/** For work that nobody asked for. Someone who is saving data is not sent Python for that. */
export const mayUsePython = () => device.status === "ready" || !Object(navigator).connection?.saveData;

/**
 * Runs something that needs Python and the history, fetching Python first if need be.
 * @param {() => unknown} run
 */
export async function withPython(run) {
  if (device.status !== "ready") {
    notify({ code: "fetching", sticky: true, text: () => t("friends.fetching") });
    await startPython({ again: true });
    dismiss("fetching");
  }
  if (device.status !== "ready") return notify({ code: "not-fetched", text: () => t("friends.not-fetched") });
  await keepRounds();
  await run();
}
