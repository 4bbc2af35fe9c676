// Puts Python's codes into the reader's words.
import { cardName, rankOf } from "./cards.js";
import { rich, t } from "./i18n.js";
import { isYou, seatName, seatOwner } from "./names.js";

/** @import { Player, Problem, Result, RulesView, SeatView, TableEvent } from "../protocol/messages.js" */
/** @typedef {(card: string) => unknown} ShowCard a card's name, or its picture */

/**
 * @param {Player[]} seats
 * @param {TableEvent} event
 */
export const eventText = (seats, { kind, seat, card }) =>
  t(`event.${kind}`, { name: seatName(seats, seat), card: card ? cardName(card) : "" });

/**
 * With its article, where the language has one.
 * @param {string} card
 * @param {ShowCard} show
 */
const theCard = (card, show) =>
  rich(rankOf(card) === "Q" ? "card.the-queen" : "card.the", { card: show(card) });

/**
 * Who won, and with which card.
 * @param {Player[]} seats
 * @param {Result} result
 * @param {ShowCard} show
 */
export function outcomeWords(seats, { reason, winner, ten, decider }, show) {
  const name = winner === null ? "" : seatName(seats, winner);
  if (!decider)
    return rich(`outcome.${reason === "void" || reason === "walkover" ? reason : "won"}`, { name });
  const { card, source, thrower, outOfTurn } = decider;
  const values = { name, card: theCard(card, show), of: thrower === null ? "" : seatOwner(seats, thrower) };
  const how = thrower === null ? (source === "stock" ? "stock" : "pile") : outOfTurn ? "claim" : "take";
  const key = thrower !== null && isYou(seats, thrower) ? `outcome.${how}-yours` : `outcome.${how}`;
  return [...rich(key, values), ...(ten ? [" ", t("outcome.ten")] : [])];
}

/**
 * The winner's last discard, which after a claim the table makes.
 * @param {Result} result
 * @param {boolean} mine
 * @param {ShowCard} show
 */
export function thrownWords({ reason, thrown }, mine, show) {
  if (!thrown) return [];
  return rich(reason === "claim" && mine ? "outcome.thrown-for-you" : "outcome.thrown", {
    card: theCard(thrown, show),
  });
}

/**
 * Lives where the scoring has them, and otherwise wins.
 * @param {SeatView} seat
 */
export const scoreText = ({ lives, wins }) =>
  lives === null ? t("seat.wins", { count: wins }) : t("seat.lives", { count: lives });

/** @param {RulesView} rules */
export function rulesTitle({ preset, changed }) {
  const name = t(`preset.${preset}`);
  return changed ? t("preset.changed", { name }) : name;
}

/** @param {number} count of cards to swap */
export const distanceText = (count) => (count === 0 ? t("distance.none") : t("distance", { count }));

/**
 * The guided hand's text for a move. Its cards are written `[7H]`.
 * @param {number} step
 * @param {ShowCard} show
 */
export const lessonWords = (step, show) =>
  t(`lesson.${step}`)
    .split(/\[(\w+)\]/)
    .map((piece, at) => (at % 2 ? show(piece) : piece));

/** @param {Pick<Problem, "code" | "values">} problem */
export function problemText({ code, values }) {
  const namesCard = typeof values.card === "string" && code !== "unknown-card";
  return t(`error.${code}`, namesCard ? { ...values, card: cardName(String(values.card)) } : values);
}
