// The coach's sentences and figures about one move, for the hint, the review and a retry.
import { html, nothing } from "lit-html";
import { rich, t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { distanceText } from "../i18n/phrases.js";
import { chip, moveText } from "./cards.js";

/** @import { Choice, Player, Reason, UsefulCard } from "../protocol/messages.js" */

/** These name each unseen copy of a card, so that the reader can add them up. */
const COUNTING = ["outs-lost", "outs-gained"];
/** Alone, these are what a player says at the table. After a label they need another form. */
const SPOKEN_MOVES = ["play", "fold", "call", "pass"];

/** @param {UsefulCard} useful */
export const copies = ({ card, unseen }) =>
  html`<span class="copies">${chip(card)}<small>×${unseen}</small></span>`;

/** @param {Reason} reason */
function namedCards({ kind, cards }) {
  const counted = (/** @type {string} */ card) =>
    copies({ card, unseen: cards.filter((other) => other === card).length });
  const shown = COUNTING.includes(kind) ? [...new Set(cards)].map(counted) : cards.map(chip);
  return shown.map((one, at) => [at ? " " : "", one]);
}

/**
 * One sentence for each.
 * @param {Reason[]} reasons
 * @param {Player[]} seats
 */
export const reasonsText = (reasons, seats) =>
  reasons.map((reason) => [
    rich(`coach.${reason.kind}`, {
      card: reason.card && chip(reason.card),
      cards: namedCards(reason),
      count: reason.number,
      other: reason.other,
      name: reason.seat === null ? "" : html`<bdi>${seatName(seats, reason.seat)}</bdi>`,
    }),
    " ",
  ]);

/**
 * Where a move leaves the hand.
 * @param {Pick<Choice, "distance" | "outs">} choice
 */
export const standingText = ({ distance, outs }) =>
  distance ? `${distanceText(distance)} · ${t("review.outs", { count: outs })}` : distanceText(0);

/**
 * The same, saying which cards it is about.
 * @param {Choice} choice
 */
export function standingLine(choice) {
  const [, thrown] = choice.move.split(" ");
  if (!choice.distance) return nothing;
  const key = choice.discard ? "coach.after-take" : thrown ? "coach.after" : "coach.now";
  const card = choice.discard ?? thrown;
  return html`<p data-testid="standing">${rich(key, { card: card && chip(card) })} <b>${standingText(choice)}</b></p>`;
}

/**
 * Such as "Better: Discard 7♥", or "Era melhor correr".
 * @param {string} label
 * @param {string} move
 * @param {string | null} top of the discard pile
 */
export const labelledMove = (label, move, top) =>
  SPOKEN_MOVES.includes(move)
    ? rich("review.labelled", { label, move: t(`review.to-${move}`) })
    : [label, ": ", moveText(move, top)];

/**
 * A move, boxed with its own reasons and figures, so that neither is read as another's.
 * @param {unknown} heading
 * @param {Choice} choice
 * @param {Player[]} seats
 * @param {"better" | "worse"} kind
 */
export const choiceBox = (heading, choice, seats, kind) =>
  html`<div class="choice-box ${kind}" data-testid="choice-${kind}" data-choice=${choice.move}>
    <p><b>${heading}</b></p>
    ${choice.reasons.length ? html`<p data-testid="reasons">${reasonsText(choice.reasons, seats)}</p>` : nothing}
    ${standingLine(choice)}
  </div>`;
