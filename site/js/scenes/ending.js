// What goes under a podium: the button that sends it, and what the match did to the standings. It needs no Python.
import { html, nothing } from "lit-html";
import { button, icon } from "../components/controls.js";
import { finishers } from "../components/podium.js";
import { t } from "../i18n/i18n.js";
import { isYou, seatName } from "../i18n/names.js";
import { rulesTitle } from "../i18n/phrases.js";
import { sharing } from "./ending-share.js";

/** @import { TableView } from "../protocol/messages.js" */

/**
 * @typedef {object} StandingsRow totals that include this match
 * @property {string} name
 * @property {number} matches won
 * @property {number} played
 * @property {number} rounds won
 * @property {number} newMatches what this match added
 * @property {number} newRounds
 * @property {number} [place]
 * @property {number} [climbed] places gained, or below 0 lost
 *
 * @typedef {{title: string, rows: StandingsRow[]}} Standings best first
 *
 * @typedef {object} Ending
 * @property {string} title a sentence, as the sender would say it
 * @property {string} game
 * @property {import("../components/podium.js").Finisher[]} people
 * @property {Standings} [standings]
 */

/** @param {number} count */
const gain = (count) => (count > 0 ? html` <span class="gain">+${count}</span>` : nothing);

/** @param {number} climbed */
function movement(climbed) {
  if (!climbed) return nothing;
  const [way, count] = [climbed > 0 ? "up" : "down", Math.abs(climbed)];
  return html` <span class="moved ${way}" role="img" aria-label=${t(`ending.${way}`, { count })}>${climbed > 0 ? "▲" : "▼"}${count}</span>`;
}

/** @param {StandingsRow} row */
const standingsRow = ({ name, place, climbed = 0, matches, played, rounds, newMatches, newRounds }) =>
  html`<tr data-testid="standing">
    <th scope="row">${place ? html`<span class="rank">${t("result.place", { place })}</span> ` : nothing}<bdi>${name}</bdi>${movement(climbed)}</th>
    <td>${t("ending.won-of", { matches, played })}${gain(newMatches)}</td>
    <td>${rounds}${gain(newRounds)}</td>
  </tr>`;

/** @param {Standings} standings */
const standingsTable = ({ title, rows }) =>
  html`<table data-testid="ending-standings">
    <thead><tr>
      <th scope="col"><bdi>${title}</bdi></th><th scope="col">${t("ending.matches")}</th><th scope="col">${t("ending.rounds")}</th>
    </tr></thead>
    <tbody>${rows.map(standingsRow)}</tbody>
  </table>`;

/** @param {Ending} ending */
export function endingDetails(ending) {
  const share = sharing(ending);
  return html`<div class="ending-details">
    ${button([icon("share"), t("ending.send")], () => share.send(), { id: "share-ending" })}
    <p role="status">${share.outcome ? t(share.outcome) : nothing}</p>
    <p class="ending-text" data-testid="ending-text" id=${share.id} ?hidden=${!share.showsText}>${share.text}</p>
    ${ending.standings?.rows.length ? standingsTable(ending.standings) : nothing}
  </div>`;
}

/**
 * For the board's `standings` slot.
 * @param {TableView} view with the result of a match's last round
 * @param {Standings} [standings]
 * @param {string} game the name of the rules
 */
export function matchDetails(view, standings, game = rulesTitle(view.rules)) {
  const champion = view.result?.champion ?? 0;
  const values = { name: seatName(view.seats, champion), count: view.at.round };
  const title = t(isYou(view.seats, champion) ? "ending.i-won" : "result.champion", values);
  return endingDetails({ title, game, people: finishers(view), standings });
}
