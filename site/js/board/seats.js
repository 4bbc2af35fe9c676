// The seats. css/board/felt.css gives each a place, by its turn after the bottom seat.
import { html, nothing } from "lit-html";
import { back, chip } from "../components/cards.js";
import { portrait, score } from "../components/people.js";
import { lettersStyle } from "../components/podium.js";
import { rich, t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";

/** @import { SeatView, TableView } from "../protocol/messages.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Showing } from "./types.js" */

const BACKS_SHOWN = 3;
const UNTOLD = ["reshuffle", "win", "void"];

/**
 * While the device changes hands, it is the person who is awaited.
 * @param {Showing} showing
 */
export const bottomSeat = ({ view, cover }) => view.me ?? cover?.seat ?? 0;

/**
 * Each word has a sign that can stand for it where the seat is narrow.
 * @param {TableView} view
 * @param {number} seat
 */
function lastTurn(view, seat) {
  const own = view.log.filter((event) => event.seat === seat && !UNTOLD.includes(event.kind));
  const { temper, mustPlay } = /** @type {SeatView} */ (view.seats[seat]);
  // Until a seat has spoken, what is known of it is how it will answer.
  if (!own.length && (mustPlay || temper))
    return html`<span class="temper ${mustPlay ? "must" : ""}">${t(mustPlay ? "seat.must-play" : `temper.${temper}`)}</span>`;
  return own.slice(own.at(-1)?.kind === "discard" ? -2 : -1).map(({ kind, card }) => {
    const words = rich(`did.${kind}`, { card: card && chip(card) });
    return html`<span class="did did-${kind}">${words.map((piece) => (typeof piece === "string" ? piece && html`<span class="word">${piece}</span>` : piece))}</span>`;
  });
}

/**
 * Longer names are set smaller, so that they can be read in full.
 * @param {string} name
 */
const lengthOf = (name) => (name.length > 16 ? "longest" : name.length > 8 ? "long" : "");

/**
 * @param {Showing} showing
 * @param {number} index
 */
export function plate({ view, slots }, index) {
  const seat = /** @type {SeatView} */ (view.seats[index]);
  const acting = view.turn === index && view.phase !== "over";
  const name = seatName(view.seats, index);
  const playing = seat.status === "playing";
  return html`<div class="plate ${seat.status} ${lengthOf(name)} ${acting ? "acting" : ""}" aria-current=${acting || nothing}>
    <span class="head">
      <span class="backs" role="img" aria-label=${t("seat.cards", { count: seat.cards })}>${playing ? Array.from({ length: BACKS_SHOWN + seat.cards - 9 }, back) : nothing}</span>
      ${portrait(view.seats, index)}
      ${view.dealer === index ? html`<span class="dealer" role="img" aria-label=${t("seat.dealer")} title=${t("seat.dealer")}>${t("seat.dealer-mark")}</span>` : nothing}
    </span>
    <bdi class="name" .style=${lettersStyle(name)}>${name}</bdi>
    ${score(seat)}
    <span class="last-turn">${playing ? lastTurn(view, index) : t(`seat.${seat.status}`)}</span>
    ${slots?.badge?.(index) ?? nothing}
  </div>`;
}

/**
 * Every seat but the bottom one.
 * @param {Showing} showing
 * @param {Moves} moves
 */
export function seatsTemplate(showing, moves) {
  const { seats } = showing.view;
  return seats.slice(1).map((_, turn) => {
    const seat = (bottomSeat(showing) + 1 + turn) % seats.length;
    const place = showing.looks.clockwise ? seats.length - 1 - turn : turn + 1;
    return html`<div class="seat place-${place}" data-seat=${seat} data-testid="seat" role="group" aria-label=${seatName(seats, seat)}
      @click=${() => moves.report({ type: "seat", seat })}>${plate(showing, seat)}</div>`;
  });
}
