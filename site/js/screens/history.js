// The rounds that can be replayed.
import { html } from "lit-html";
import { ask, reportFailure } from "../game/python.js";
import { language, t } from "../i18n.js";
import { button } from "../parts/controls.js";
import { rulesTitle, seatName } from "../words.js";
import { openReplay } from "./replay.js";
import { openScreen } from "./screen.js";

/** @import { Journal, Past } from "../protocol.js" */

/** @param {string} id @param {(journal: Journal) => unknown} body */
export const openJournal = (id, body) =>
  ask("history").then(
    (journal) => openScreen({ id, title: () => t(`menu.${id}`), body: () => body(journal) }),
    reportFailure,
  );

/** @param {Journal} journal */
function historyBody({ rounds, kept }) {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" });
  const row = (/** @type {Past} */ { id, ended, rules, seats, winner, me }) =>
    button(
      html`<b>${winner === null ? t("result.void") : t("history.won", { name: seatName(seats, winner) })}</b>
        <small>${rulesTitle(rules)} · ${t("new.seat-count", { count: seats.length })} · ${dates.format(ended * 1000)}</small>`,
      () => openReplay({ round: id }).catch(reportFailure),
      { id: "past-round", kind: winner !== null && winner === me ? "won" : "" },
    );
  return html`<p class="note">${t("history.limit", { count: kept })}</p>
    ${rounds.length ? html`<div class="rounds">${[...rounds].reverse().map(row)}</div>` : html`<p>${t("history.empty")}</p>`}`;
}

export const openHistory = () => openJournal("history", historyBody);
