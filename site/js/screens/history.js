// The rounds that can be replayed.
import { html, nothing } from "lit-html";
import { button } from "../components/controls.js";
import { language, t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { rulesTitle } from "../i18n/phrases.js";
import { openScreen } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";

/** @import { History, PastEntry } from "../protocol/messages.js" */

/**
 * What sets a round apart from those of the player's own games.
 * @param {Pick<PastEntry, "origin" | "repeated">} entry
 */
function mark({ origin, repeated }) {
  if (origin === "match" && !repeated) return nothing;
  return html`<span class="origin" data-origin=${origin}>${t(`history.origin-${origin === "match" ? "repeated" : origin}`)}</span>`;
}

/** @param {History} journal */
function historyBody({ rounds, kept }) {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" });
  const row = (/** @type {PastEntry} */ { id, ended, rules, seats, winner, me, origin, repeated }) =>
    button(
      html`<b>${winner === null ? t("result.void") : t("history.won", { name: seatName(seats, winner) })} ${mark({ origin, repeated })}</b>
        <small>${rulesTitle(rules)} · ${t("new.seat-count", { count: seats.length })} · ${dates.format(ended * 1000)}</small>`,
      () => go("replay", { round: id }),
      { id: "past-round", kind: winner !== null && winner === me ? "won" : "" },
    );
  return html`<p class="note">${t("history.limit", { count: kept })}</p>
    ${rounds.length ? html`<div class="rounds">${[...rounds].reverse().map(row)}</div>` : html`<p>${t("history.empty")}</p>`}`;
}

/** @returns {Promise<void>} */
export async function openHistory() {
  const journal = await device.ask("history", {});
  openScreen({ id: "history", title: () => t("menu.history"), body: () => historyBody(journal) });
}
