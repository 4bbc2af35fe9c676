// Where the hand has gaps, and where it breaks into two rows. A hand is given as each card's meld, if any.

/** @typedef {(number | undefined)[]} Melds */

/**
 * The places after which a gap sets off a meld whose cards lie together.
 * @param {Melds} melds
 */
export function gapsAfter(melds) {
  const liesTogether = (/** @type {number | undefined} */ meld) =>
    meld !== undefined &&
    melds.slice(melds.indexOf(meld), melds.lastIndexOf(meld)).every((other) => other === meld);
  return [...melds.keys()]
    .slice(0, -1)
    .filter((at) => melds[at] !== melds[at + 1] && [melds[at], melds[at + 1]].some(liesTogether));
}

/**
 * How many cards the first row has: about half, and so that no meld is split if that can be helped.
 * @param {Melds} melds
 */
export const firstRowLength = (melds) =>
  [5, 6, 4].find((length) => melds[length] === undefined || melds[length] !== melds[length - 1]) ?? 5;
