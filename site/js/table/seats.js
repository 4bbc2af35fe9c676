// The other seats, placed anticlockwise from the watcher: up the right, across the top, down the left.
import { html, nothing } from "lit-html";
import { rich, t } from "../i18n.js";
import { back, chip } from "../parts/cards.js";
import { scoreText, seatName } from "../words.js";

/** @import { SeatView, View } from "../protocol.js" */

/** How many seats each side takes, by the number of other seats. The top takes the rest. */
const EACH_SIDE = [0, 0, 1, 1, 1, 1, 2, 2];
const BACKS_SHOWN = 5;

/** The seat at the bottom. While the device changes hands, it is the person who is awaited. @param {View} view */
export const bottomSeat = (view) => view.me ?? view.nextPerson ?? 0;

/** @param {View} view @param {number} seat */
export function lastTurn(view, seat) {
  const own = view.log.filter(
    (event) => event.seat === seat && !["reshuffle", "win", "void"].includes(event.kind),
  );
  const turn = own.slice(own.at(-1)?.kind === "discard" ? -2 : -1).filter((event) => event.kind !== "fold");
  return turn.map(
    ({ kind, card }) => html`<span>${rich(`did.${kind}`, { card: card && chip(card) })}</span>`,
  );
}

/** A seat's name, with its score and the dealer's mark. @param {View} view @param {number} index */
export function plate(view, index) {
  const seat = /** @type {SeatView} */ (view.seats[index]);
  const acting = view.turn === index && !view.result;
  return html`<span class="plate ${acting ? "acting" : ""}" aria-current=${acting || nothing}>
    <bdi class="name">${seatName(view.seats, index)}</bdi>
    <span class="score">${scoreText(seat)}</span>
    ${view.dealer === index ? html`<span class="dealer" role="img" aria-label=${t("seat.dealer")} title=${t("seat.dealer")}>${t("seat.dealer-mark")}</span>` : nothing}
  </span>`;
}

/** @param {View} view @param {number} index */
function seatTemplate(view, index) {
  const { cards, status } = /** @type {SeatView} */ (view.seats[index]);
  const playing = status === "playing";
  return html`<div class="seat ${status}" data-seat=${index} data-testid="seat" role="group" aria-label=${seatName(view.seats, index)}>
    <span class="backs" role="img" aria-label=${t("seat.cards", { count: cards })}>
      ${Array.from({ length: Math.min(cards, BACKS_SHOWN) }, back)}
      ${playing ? html`<b>${cards}</b>` : nothing}
    </span>
    ${plate(view, index)}
    <span class="last-turn">
      ${playing ? lastTurn(view, index) : t(`seat.${status}`)}
    </span>
  </div>`;
}

/** @param {View} view */
export function seatsTemplate(view) {
  const count = view.seats.length;
  const others = Array.from({ length: count - 1 }, (_, at) => (bottomSeat(view) + 1 + at) % count);
  const side = EACH_SIDE[others.length] ?? 0;
  const sides = {
    right: others.slice(0, side),
    top: others.slice(side, others.length - side),
    left: others.slice(others.length - side),
  };
  return Object.entries(sides).map(
    ([name, seats]) =>
      html`<div class="side side-${name}">${seats.map((seat) => seatTemplate(view, seat))}</div>`,
  );
}
