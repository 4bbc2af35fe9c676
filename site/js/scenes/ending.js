// What goes under a podium, which has the match's own score: the tally of matches so far, and the button that sends both.
import { html, nothing } from "lit-html";
import { finishers } from "../components/podium.js";
import { endingText, sentRows } from "../i18n/ending.js";
import { t } from "../i18n/i18n.js";
import { isYou, seatName } from "../i18n/names.js";
import { siteAddress } from "../services/language.js";
import { shareButton } from "../services/sharing.js";
import { drawEnding } from "./ending-picture.js";

/** @import { Ending, Standings, StandingsRow } from "../i18n/ending.js" */
/** @import { TableView } from "../protocol/messages.js" */

/** @param {BlobPart[]} parts */
const pictureFile = (parts) => new File(parts, "pife.png", { type: "image/png" });

/**
 * @param {Ending} ending
 * @param {string} text what goes where a picture cannot
 */
export function pictureMessage(ending, text = endingText(ending, siteAddress())) {
  const file = async () => pictureFile([await drawEnding(ending, siteAddress())]);
  return navigator.canShare?.({ files: [pictureFile([])] }) ? { text, file } : { text };
}

/** @param {Ending} ending */
export const sendEndingButton = (ending) =>
  shareButton(t("ending.send"), pictureMessage(ending), { id: "share-ending" });

/** @param {number} climbed */
function movement(climbed) {
  if (!climbed) return nothing;
  const [way, count] = [climbed > 0 ? "up" : "down", Math.abs(climbed)];
  return html` <span class="moved ${way}" role="img" aria-label=${t(`ending.${way}`, { count })}>${climbed > 0 ? "▲" : "▼"}${count}</span>`;
}

/** @param {StandingsRow} row */
const tallyItem = ({ name, place, climbed = 0, matches, played, newMatches }) =>
  html`<li data-testid="standing">
    ${place ? html`<span>${t("result.place", { place })}</span> ` : nothing}<bdi>${name}</bdi>${movement(climbed)}
    <span>${t("ending.won-of", { matches, played })}${newMatches ? html` <b class="gain">+${newMatches}</b>` : nothing}</span>
  </li>`;

/** @param {Standings} standings */
const tally = ({ title, rows, more }) =>
  html`<section class="match-tally" data-testid="ending-standings">
    <h3><bdi>${title}</bdi> <small>${t("ending.matches")}</small></h3>
    <ol>${sentRows(rows).map(tallyItem)}</ol>${more}
  </section>`;

/**
 * For the board's `standings` slot.
 * @param {TableView} view with the result of a match's last round
 * @param {Standings | undefined} standings
 * @param {string} game the name of the rules
 */
export function matchDetails(view, standings, game) {
  const champion = view.result?.champion ?? 0;
  const values = { name: seatName(view.seats, champion), count: view.at.round };
  const title = t(isYou(view.seats, champion) ? "ending.i-won" : "result.champion", values);
  return html`<div class="ending-details">
    ${sendEndingButton({ title, game, people: finishers(view), standings })}${standings?.rows.length ? tally(standings) : nothing}
  </div>`;
}
