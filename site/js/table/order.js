// The order of the cards in the hand, which belongs to the player. Python only says which cards they are.
import { savePreferences } from "../game/saving.js";
import { preferences } from "../preferences.js";
import { state, update } from "../state.js";
import { RANKS, rankOf, SUITS, suitOf } from "../words.js";

/** @import { View } from "../protocol.js" */
/** @typedef {{key: number, card: string}} Held The key tells twins apart. */

export const hand = {
  /** @type {Held[]} */
  cards: [],
  /** @type {number | null} The key of the card just drawn. */
  drawn: null,
  /** @type {number | null} The key of the card on its way to the pile, so that the right twin leaves. */
  leaving: null,
  /** @type {number | null} Where the next card drawn goes, if it was dragged to a place. */
  arrivingAt: null,
};

let nextKey = 0;
let owner = "";
/** @type {View | null} */
let followed = null;

/** @param {string} card @returns {Held} */
const hold = (card) => ({ key: nextKey++, card });

/** @param {Held[]} from @param {string} card */
function takeFrom(from, card) {
  const at = from.findIndex((held) => held.card === card);
  return at < 0 ? [] : from.splice(at, 1);
}

/** @param {View} view @param {string} by */
function sorted(view, by) {
  const rank = (/** @type {Held} */ { card }) => RANKS.indexOf(rankOf(card));
  const suit = (/** @type {Held} */ { card }) => SUITS.indexOf(suitOf(card));
  const wild = (/** @type {Held} */ { card }) => Number(view.wilds.includes(card));
  const [first, second] = by === "rank" ? [rank, suit] : [suit, rank];
  const cards = [...hand.cards].sort(
    (a, b) => wild(a) - wild(b) || first(a) - first(b) || second(a) - second(b),
  );
  if (by !== "melds") return cards;
  const grouped = view.arranged?.groups.flatMap((group) =>
    group.cards.flatMap((card) => takeFrom(cards, card)),
  );
  return [...(grouped ?? []), ...cards];
}

function remember() {
  const view = followed;
  if (!view || view.me === null) return;
  const kept = preferences.orders[view.kind];
  const order = kept?.round === view.id ? kept : { round: view.id, hands: {} };
  order.hands[view.me] = {
    cards: hand.cards.map(({ card }) => card),
    drawn: hand.cards.findIndex(({ key }) => key === hand.drawn),
  };
  preferences.orders[view.kind] = order;
  savePreferences();
}

/** @param {View} view @returns {boolean} whether this person had an order for this round */
function recall(view) {
  const order = preferences.orders[view.kind];
  const kept = order?.round === view.id ? order.hands[String(view.me)] : undefined;
  hand.cards = kept?.cards.map(hold) ?? [];
  hand.drawn = hand.cards[kept?.drawn ?? -1]?.key ?? null;
  return Boolean(kept);
}

/** Makes the next view start from the stored order, after that has been replaced. */
export function forgetOrder() {
  owner = "";
  followed = null;
}

/** Brings the order up to date with the view, moving no card that stays. @param {View | null} view */
export function followView(view) {
  if (view === followed) return;
  if (hand.leaving !== null && view?.id === followed?.id && view?.me === null) {
    // The cover comes down with the discard, so this is the only chance to note which twin went.
    hand.cards = hand.cards.filter(({ key }) => key !== hand.leaving);
    remember();
  }
  followed = view;
  if (!view) {
    owner = "";
    hand.cards = [];
    return;
  }
  const isNewHand = owner !== `${view.id} ${view.me}`;
  const isFirstSight = isNewHand && !recall(view);
  owner = `${view.id} ${view.me}`;

  const unclaimed = [...hand.cards].sort(
    (a, b) => Number(a.key === hand.leaving) - Number(b.key === hand.leaving),
  );
  const arrivals = view.hand.filter((card) => !takeFrom(unclaimed, card).length).map(hold);
  if (!isNewHand && !arrivals.length && !unclaimed.length) return;

  hand.cards = hand.cards.filter((held) => !unclaimed.includes(held));
  hand.cards.splice(hand.arrivingAt ?? hand.cards.length, 0, ...arrivals);
  const drawn = [...arrivals, ...hand.cards.filter(({ key }) => key === hand.drawn), ...hand.cards];
  hand.drawn = drawn.find(({ card }) => card === view.drawn)?.key ?? null;
  hand.leaving = hand.arrivingAt = state.selected = null;
  const autoSort = view.kind === "lesson" ? "melds" : preferences.settings.autoSort;
  if (isFirstSight) hand.cards = sorted(view, "suit");
  if (autoSort !== "off" && (arrivals.length || unclaimed.length)) hand.cards = sorted(view, autoSort);
  remember();
}

/** @param {string} by "suit", "rank" or "melds" */
export function sortHand(by) {
  if (!state.view) return;
  hand.cards = sorted(state.view, by);
  remember();
  update();
}

/** @param {number | null} key */
export const placeOf = (key) => hand.cards.findIndex((held) => held.key === key);

/** @param {number} key @param {number} to */
export function moveCard(key, to) {
  const from = placeOf(key);
  if (from >= 0 && to >= 0 && to < hand.cards.length) {
    hand.cards.splice(to, 0, ...hand.cards.splice(from, 1));
    remember();
  }
  update();
}

/** For each key, which whole meld its card is in. Of twins, the one beside the meld counts. @param {View} view */
export function meldMarks(view) {
  /** @type {Map<number, number>} */
  const marks = new Map();
  view.arranged?.groups.forEach((group, meld) => {
    if (!group.whole) return;
    const spread = (/** @type {Held} */ held) =>
      group.cards.reduce((sum, card) => {
        const gaps = hand.cards.map((other, at) =>
          other.card === card ? Math.abs(at - placeOf(held.key)) : Infinity,
        );
        return sum + Math.min(...gaps);
      }, 0);
    for (const card of group.cards) {
      const copies = hand.cards.filter((held) => held.card === card && !marks.has(held.key));
      const [nearest] = copies.sort((a, b) => spread(a) - spread(b));
      if (nearest) marks.set(nearest.key, meld);
    }
  });
  return marks;
}
