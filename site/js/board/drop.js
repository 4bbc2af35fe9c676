// Where a dragged card would land. The hand may lie in one row or two.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const PILE_MARGIN = 36;

/**
 * The place whose corner is nearest.
 * @param {Pick<Box, "left" | "top">[]} slots
 * @param {Point} corner
 */
export function nearestSlot(slots, { x, y }) {
  const gaps = slots.map(({ left, top }) => Math.hypot(left - x, top - y));
  return gaps.indexOf(Math.min(...gaps));
}

/**
 * For a card that is joining the hand, which may also go after the last.
 * @param {Box[]} slots
 * @param {Point} pointer
 */
export function slotForNewCard(slots, { x, y }) {
  const [first] = slots;
  const last = slots.at(-1);
  if (!first || !last) return 0;
  const [strip, height] = [first.right - first.left, first.bottom - first.top];
  const end = { left: last.left + strip, top: last.top };
  return nearestSlot([...slots, end], { x: x - strip / 2, y: y - height / 2 });
}

/**
 * Where the card at `at` makes room, while another is carried `from` one place `to` another.
 * @param {number} at
 * @param {number} from
 * @param {number} to
 */
export const placeMakingRoom = (at, from, to) =>
  at > from && at <= to ? at - 1 : at < from && at >= to ? at + 1 : at;

/**
 * @param {Point} pointer
 * @param {Box} pile
 * @param {Box} hand
 */
export function isOverPile({ x, y }, pile, hand) {
  const [across, down] = [Math.max(pile.left - x, x - pile.right), Math.max(pile.top - y, y - pile.bottom)];
  return Math.max(across, down) < PILE_MARGIN && y < hand.top;
}

/**
 * In the hand or a little above it, but clear of the piles.
 * @param {Point} pointer
 * @param {Box} pile
 * @param {Box} hand
 */
export function isNearHand({ y }, pile, hand) {
  const reach = Math.min((hand.bottom - hand.top) * 0.6, Math.max(0, hand.top - pile.bottom));
  return y > hand.top - reach;
}
