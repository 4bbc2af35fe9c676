// Standings, of one evening or of a group, as Python has added them up.
import { html } from "lit-html";
import { personPortrait } from "../../components/people.js";
import { today } from "../../i18n/days.js";
import { t } from "../../i18n/i18n.js";
import { reportFailure } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { groups } from "../instances.js";

/** @import { GroupSummary, Period, StandingsRow } from "../../protocol/messages.js" */

/**
 * @param {StandingsRow[]} rows
 * @param {string} id the test hook
 * @param {string} title
 */
export const standingsTable = (rows, id, title) =>
  html`<table class="standings-table" data-testid=${id}>
    <thead><tr>
      <th scope="col">${title}</th><th scope="col">${t("ending.matches")}</th><th scope="col">${t("ending.rounds")}</th>
    </tr></thead>
    <tbody>${rows.map(
      (row) => html`<tr data-person=${row.name} data-rounds=${row.rounds} data-matches=${row.matches}>
        <th scope="row"><span><i>${t("result.place", { place: row.place })}</i>${personPortrait(row)}<bdi>${row.name}</bdi></span></th>
        <td>${t("ending.won-of", { matches: row.matches, played: row.played })}</td>
        <td>${row.rounds}</td>
      </tr>`,
    )}</tbody>
  </table>`;

/** One screen's view of a group, which is asked for again whenever the ledger or the question changes. */
export class SummaryLoader {
  /** @type {GroupSummary | null} */
  #summary = null;
  #asked = "";

  /**
   * The last answer stays until the next comes, and is null before the first.
   * @param {string} id
   * @param {Period} period
   * @param {number} matches
   */
  get(id, period, matches) {
    const question = { id, period, matches, today: today() };
    const asked = JSON.stringify([question, groups.digestOf(id)]);
    if (asked !== this.#asked) {
      this.#asked = asked;
      groups.ask("group-summary", question).then((summary) => {
        this.#summary = summary;
        redraw();
      }, reportFailure);
    }
    return this.#summary;
  }
}
