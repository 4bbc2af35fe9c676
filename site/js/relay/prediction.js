// What a player's own move will look like, to show while it travels. The host's answer replaces it.

/** @import { TableView } from "../protocol/messages.js" */

/**
 * The view itself if the move shows nothing that this seat can know, as a card from the stock does not.
 * @param {TableView} view
 * @param {string} move
 * @returns {TableView}
 */
export function predict(view, move) {
  const [kind, thrown] = move.split(" ");
  const { me, hand, discards } = view;
  const card = kind === "take" ? discards.at(-1) : thrown;
  if (me === null || !card || (kind !== "take" && kind !== "discard")) return view;
  const place = hand.indexOf(card);
  const held = kind === "take" ? [...hand, card] : hand.filter((_, index) => index !== place);
  return {
    ...view,
    hand: held,
    drawn: kind === "take" ? card : null,
    discards: kind === "take" ? discards.slice(0, -1) : [...discards, card],
    seats: view.seats.map((seat, index) => (index === me ? { ...seat, cards: held.length } : seat)),
    log: [...view.log, { kind, seat: me, card }],
    legal: [],
    winning: [],
  };
}
