// Puts Python's codes into the reader's words.
import { t } from "./i18n.js";

/** @import { Outcome, Problem, Rules, Seat, SeatView, TableEvent } from "./protocol.js" */

export const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
/** In the order of a sorted hand, where black and red alternate. */
export const SUITS = "SHCD";

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);
/** The joker's is "K". @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** @param {string} card */
export function cardName(card) {
  if (card === "JK") return t("card.JK");
  return t("card.name", { rank: t(`rank.${rankOf(card)}`), suit: t(`suit.${suitOf(card)}`) });
}

/** @param {Seat[]} seats @param {number} index */
export function seatName(seats, index) {
  const seat = seats[index];
  if (seat?.name) return seat.name;
  if (seat?.bot) return t("seat.bots").split(",")[index] ?? "";
  return seats.filter((other) => !other.bot).length === 1
    ? t("seat.you")
    : t("seat.person", { number: index + 1 });
}

/** @param {Seat[]} seats @param {TableEvent} event */
export const eventText = (seats, { kind, seat, card }) =>
  t(`event.${kind}`, { name: seatName(seats, seat), card: card ? cardName(card) : "" });

/** @param {Seat[]} seats @param {Outcome} outcome */
export function outcomeText(seats, { reason, winner, ten }) {
  const name = winner === null ? "" : seatName(seats, winner);
  return t(`outcome.${reason}${reason === "claim" && ten ? "-ten" : ""}`, { name });
}

/** Lives where the scoring has them, and otherwise wins. @param {SeatView} seat */
export const scoreText = ({ lives, wins }) =>
  lives === null ? t("seat.wins", { count: wins }) : t("seat.lives", { count: lives });

/** @param {Rules} rules */
export function rulesTitle({ preset, changed }) {
  const name = t(`preset.${preset}`);
  return changed ? t("preset.changed", { name }) : name;
}

/** @param {number} count of cards to swap */
export const distanceText = (count) => (count === 0 ? t("distance.none") : t("distance", { count }));

/** @param {Problem} problem */
export function problemText({ code, values }) {
  return t(
    `error.${code}`,
    typeof values.card === "string" && code !== "unknown-card"
      ? { ...values, card: cardName(values.card) }
      : values,
  );
}
