// What taps, drags and keys come down to. They all share one selection.
import { change, reportFailure } from "../game/python.js";
import { t } from "../i18n.js";
import { phase, state, update } from "../state.js";
import { cardName } from "../words.js";
import { announce } from "./announce.js";
import { hand, moveCard, placeOf } from "./order.js";

/** @param {string} key @param {Record<string, string>} values */
function nudge(key, values = {}) {
  update({ nudge: () => t(key, values) });
  announce(t(key, values));
}

/** @param {string} move @returns {boolean} whether it was sent */
export function play(move) {
  const { view } = state;
  if (!view || phase() !== view.phase) return false;
  if (view.legal.includes(move)) {
    change("act", { move }).catch(reportFailure);
    return true;
  }
  const [kind, card = ""] = move.split(" ");
  if (view.phase === "fold") nudge("nudge.fold");
  else if (view.phase === "draw" && kind === "discard") nudge("nudge.draw");
  else if (view.phase === "discard" && kind !== "discard") nudge("nudge.discard");
  else if (view.legal.length && view.kind === "lesson") nudge("error.off-lesson");
  else if (view.phase === "discard") nudge("error.just-taken", { card: cardName(card) });
  return false;
}

/** @param {number | null} key @returns {boolean} whether it was sent */
export function discard(key) {
  const held = hand.cards[placeOf(key)];
  if (!held) {
    if (phase() === "discard") nudge("nudge.choose");
    return false;
  }
  const sent = play(`discard ${held.card}`);
  if (sent) hand.leaving = key;
  return sent;
}

export const pressDiscardPile = () =>
  state.view?.phase === "discard" ? discard(state.selected) : play("take");

/** @param {number} key */
export function toggleSelected(key) {
  update({ selected: state.selected === key ? null : key, nudge: null });
}

/** @param {number} key @param {number} by */
export function shiftCard(key, by) {
  moveCard(key, placeOf(key) + by);
  const card = hand.cards[placeOf(key)]?.card;
  if (card)
    announce(t("hand.moved", { card: cardName(card), place: placeOf(key) + 1, count: hand.cards.length }));
}

/** Sends a request that belongs to one phase, and so at most once. @param {string} op @param {string} due */
export function proceed(op, due) {
  if (phase() === due) change(op).catch(reportFailure);
}
