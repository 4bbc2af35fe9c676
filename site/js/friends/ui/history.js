// Rounds played with friends join the history. A guest may have no Python yet, so they wait in storage for it.

import { t } from "../../i18n/i18n.js";
import { device } from "../../services/instances.js";
import { dismiss, notify } from "../../services/notices.js";
import { startPython } from "../../services/python.js";
import { isRefused, stored } from "./shared.js";

/** @import { TableView } from "../../protocol/messages.js" */

/** @type {Set<string>} */
const noted = new Set();

/**
 * Only a result that was shown, so that no host can pour rounds into a guest's history.
 * @param {TableView} view
 * @param {string} link
 */
export function noteRound({ roundId: round, me: seat }, link) {
  if (seat === null || noted.has(round)) return;
  noted.add(round);
  stored.rounds = [...stored.rounds.filter((kept) => kept.round !== round), { round, link, seat }];
  // A result is a lull, so the download is in nobody's way. Someone saving data must ask for it.
  if (device.status === "ready") keepRounds();
  else if (!Object(navigator).connection?.saveData) startPython();
}

export async function keepRounds() {
  for (const played of stored.rounds) {
    try {
      await device.update("keep-round", played);
    } catch (error) {
      if (!isRefused(error)) return;
    }
    stored.rounds = stored.rounds.filter(({ round }) => round !== played.round);
  }
}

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
