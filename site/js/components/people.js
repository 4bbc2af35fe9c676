// How a seat is shown wherever it appears: its face, its score and the table of scores.
import { html, nothing } from "lit-html";
import { t } from "../i18n/i18n.js";
import { regularAt, seatName } from "../i18n/names.js";
import { scoreText } from "../i18n/phrases.js";

/** @import { Player, SeatView, TableView } from "../protocol/messages.js" */

const STARS = { easy: "★", normal: "★★", expert: "★★★" };
const MOST_COUNTERS = 10;
// As many as tools/page/portraits.mjs draws.
export const FACES = 32;
const DEFAULT_FACES = 7;

/** @param {number | string} name of a picture, which is fetched only when it is shown */
const picture = (name) =>
  html`<img src=${new URL(`art/people/${name}.svg`, import.meta.url).href} alt="" draggable="false">`;

/**
 * A person's chosen face. Until they choose, their name picks a drawing, which goes with their initial.
 * @param {{name: string, face?: number | null}} person
 * @param {number} index tells apart people who have no name
 */
export function personPortrait({ name, face }, index = 0) {
  if (typeof face === "number")
    return html`<span class="portrait" aria-hidden="true">${picture(face)}</span>`;
  const [initial] = name.trim().toUpperCase();
  const pick = initial ? [...name].reduce((sum, char) => sum + char.charCodeAt(0), 0) : index;
  return html`<span class="portrait" aria-hidden="true"
    >${picture(`default-${pick % DEFAULT_FACES}`)}${initial ? html`<b class="initial" data-letter=${initial}></b>` : nothing}</span>`;
}

/**
 * A bot's picture and level, or a person's face.
 * @param {Player[]} seats
 * @param {number} index
 */
export function portrait(seats, index) {
  const seat = /** @type {Player} */ (seats[index]);
  const { bot } = seat;
  if (!bot) return personPortrait(seat, index);
  const level = t(`level.${bot}`);
  return html`<span class="portrait regular-${regularAt(seats, index)}" role="img" aria-label=${level} title=${level}
    ><span class="level">${STARS[bot]}</span></span>`;
}

/**
 * The number stands out, and its word can give way.
 * @param {SeatView} seat
 */
export function score(seat) {
  const count = seat.lives ?? seat.wins;
  const [before, after] = scoreText(seat).split(String(count));
  const kind = seat.lives === null ? "wins" : seat.lives === 1 ? "lives last" : "lives";
  return html`<span class="score ${kind}" role="img" aria-label=${scoreText(seat)}
    ><i class="counter"></i>${before}<b>${count}</b><span class="unit">${after}</span></span>`;
}

/**
 * One counter for each life, and those just lost dropping away.
 * @param {number} lives
 * @param {number} lost
 */
export function counters(lives, lost) {
  const row = (/** @type {number} */ length, /** @type {string} */ kind) =>
    Array.from({ length }, () => html`<i class="counter ${kind}"></i>`);
  return html`<span class="counters ${lives === 1 ? "last" : ""}" data-testid="counters" aria-hidden="true"
    >${row(Math.min(lives, MOST_COUNTERS), "kept")}${row(lost, "lost")}</span>`;
}

/** @param {TableView} view */
export function scoreboard({ seats, ranking, rules }) {
  const { scoring } = rules.options;
  /** @type {("wins" | "lives" | "folds")[]} */
  const columns =
    scoring === "wins" ? ["wins"] : scoring === "lives" ? ["lives", "wins"] : ["lives", "wins", "folds"];
  const row = (/** @type {number} */ at) => {
    const seat = /** @type {SeatView} */ (seats[at]);
    const traits = [seat.bot && t(`level.${seat.bot}`), seat.temper && t(`temper.${seat.temper}`)].filter(
      Boolean,
    );
    return html`<tr>
      <th scope="row"><bdi>${seatName(seats, at)}</bdi>
        ${seat.status === "playing" ? nothing : html`<span class="seat-status">${t(`seat.${seat.status}`)}</span>`}
        ${traits.length ? html`<small class="traits">${traits.join(" · ")}</small>` : nothing}</th>
      ${columns.map((column) => html`<td>${seat[column]}</td>`)}
    </tr>`;
  };
  return html`<table>
    <thead><tr><th scope="col">${t("scores.seat")}</th>${columns.map((column) => html`<th scope="col">${t(`scores.${column}`)}</th>`)}</tr></thead>
    <tbody>${ranking.map(row)}</tbody>
  </table>`;
}
