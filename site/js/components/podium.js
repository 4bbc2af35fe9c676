// Who finished where in a match: a step for each of the first three places, and the others in a line below.
import { html, nothing } from "lit-html";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { portrait } from "./people.js";

/** @import { Finisher } from "../i18n/ending.js" */

const STEPS = 3;
const MOST_ON_STEPS = 4;

/**
 * @param {import("../protocol/messages.js").TableView} view
 * @returns {Finisher[]}
 */
export const finishers = ({ seats, result }) =>
  seats.map((seat, at) => ({ ...seat, place: result?.places[at] ?? 1, rounds: seat.wins }));

/**
 * Each place that somebody holds, best first, with the indexes of those who share it.
 * A tie that would crowd the winner off the steps goes below them.
 * @param {Finisher[]} people
 */
export function byPlace(people) {
  const places = [...new Set(people.map(({ place }) => place))]
    .sort((a, b) => a - b)
    .map((place) => ({ place, holders: [...people.keys()].filter((at) => people[at].place === place) }));
  const steps = places.filter(
    ({ place, holders }, at) => at === 0 || (place <= STEPS && place - 1 + holders.length <= MOST_ON_STEPS),
  );
  return { steps, rest: places.slice(steps.length) };
}

/**
 * Tells the style sheet the length of a name's longest word, so that it is never set so large that one must break.
 * @param {string} name
 */
export const lettersStyle = (name) =>
  `--letters: ${Math.max(...name.split(/[ -]/).map((word) => word.length))}`;

/** @param {Finisher[]} people in the order of their seats */
export function podium(people) {
  const { steps, rest } = byPlace(people);
  const finisher = (/** @type {number} */ at) =>
    html`<p class="finisher" data-testid="finisher" data-place=${people[at].place}>
      ${portrait(people, at)}<bdi .style=${lettersStyle(seatName(people, at))}>${seatName(people, at)}</bdi> <small>${t("seat.wins", { count: people[at].rounds })}</small>
    </p>`;
  const item = (/** @type {(typeof steps)[number]} */ { place, holders }) =>
    html`<li class="podium-place medal-${place}"><b>${t("result.place", { place })}</b><div>${holders.map(finisher)}</div></li>`;
  return html`<div class="podium" data-testid="podium">
    <ol class="podium-steps">${steps.map(item)}</ol>
    ${rest.length > 0 ? html`<ol class="podium-rest">${rest.map(item)}</ol>` : nothing}
  </div>`;
}
