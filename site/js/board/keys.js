// The keys that work in the hand.

/** @import { Elements } from "./elements.js" */
/** @import { Moves } from "./moves.js" */

/**
 * @param {KeyboardEvent} event
 * @param {number} key of the focused card
 * @param {Elements} parts
 * @param {Moves} moves
 * @returns {boolean} whether it was used
 */
export function handKey(event, key, parts, moves) {
  const [at, count] = [moves.hand.placeOf(key), moves.hand.cards.length];
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -at, End: count - 1 - at };
  const step = steps[event.key];
  if (step !== undefined && event.shiftKey) moves.shiftCard(key, step);
  else if (step !== undefined) parts.heldCards()[(at + step + count) % count]?.focus();
  else if (event.key === "Escape") moves.select(null);
  else if (event.key === "Enter" && moves.selected === key && moves.phase === "discard") moves.discard(key);
  else return false;
  return true;
}
