// The coach's reasons and numbers, for the hint and the review.
import { html } from "lit-html";
import { rich, t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { distanceText } from "../i18n/phrases.js";
import { chip } from "./cards.js";

/** @import { Choice, Player } from "../protocol/messages.js" */

/**
 * One sentence for each.
 * @param {Choice} choice
 * @param {Player[]} seats
 */
export const reasonsText = ({ reasons }, seats) =>
  reasons.map(({ kind, card, cards, number, other, seat }) => [
    rich(`coach.${kind}`, {
      card: card && chip(card),
      cards: cards.map((name, at) => [at ? " " : "", chip(name)]),
      count: number,
      other,
      name: seat === null ? "" : html`<bdi>${seatName(seats, seat)}</bdi>`,
    }),
    " ",
  ]);

/**
 * Where a move leaves the hand.
 * @param {Choice} choice
 */
export const standingText = ({ distance, outs }) =>
  distance ? `${distanceText(distance)} · ${t("review.outs", { count: outs })}` : distanceText(0);

/**
 * Says which moment a move's numbers are about.
 * @param {Choice} choice
 */
export function momentText({ move, discard }) {
  if (discard) return rich("coach.after-take", { card: chip(discard) });
  return t(move.startsWith("discard") ? "coach.after" : "coach.now");
}
