// The one table of matches and rounds won: a group's, an evening's, or a device's tally.
import { html, nothing } from "lit-html";
import { t } from "../i18n/i18n.js";
import { personPortrait } from "./people.js";

/**
 * @template {{name: string, face: number | null, place?: number, matches: number, played: number, rounds: number}} Row
 * @param {Row[]} rows
 * @param {{id: string, title: string, open?: (row: Row) => unknown}} options with `open`, each name is a button
 */
export function standingsTable(rows, { id, title, open }) {
  const line = (/** @type {Row} */ row) => {
    const { name, place, matches, played, rounds } = row;
    const rank = place ? html`<i>${played || rounds ? t("result.place", { place }) : "–"}</i>` : nothing;
    const who = html`${rank}${personPortrait(row)}<bdi>${name}</bdi>`;
    return html`<tr data-person=${name} data-rounds=${rounds} data-matches=${matches}>
      <th scope="row">${open ? html`<button type="button" data-testid="member-row" @click=${() => open(row)}>${who}</button>` : html`<span>${who}</span>`}</th>
      <td>${t("ending.won-of", { matches, played })}</td><td>${rounds}</td>
    </tr>`;
  };
  return html`<table class="standings" data-testid=${id}>
    <thead><tr>${[title, t("ending.matches"), t("ending.rounds")].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}
