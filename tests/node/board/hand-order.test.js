import assert from "node:assert/strict";
import { test } from "node:test";
import { HandOrder } from "../../../site/js/board/hand-order.js";
import { cards, view } from "../support.js";

const NINE = "5S 9S 9S 2D 3D 4D 7D 9D 3C";
const UNSORTED = { autoSort: "off", markMelds: true };
const shown = (hand) => hand.cards.map(({ card }) => card).join(" ");

function holding(text, options, stored) {
  const hand = new HandOrder();
  hand.follow(view(text, options), UNSORTED, stored);
  return hand;
}

test("a hand is first seen by suit, black and red alternating, with wild cards last", () => {
  assert.equal(shown(holding(NINE)), "5S 9S 9S 3C 2D 3D 4D 7D 9D");
  assert.equal(shown(holding(NINE, { wilds: ["5S"] })), "9S 9S 3C 2D 3D 4D 7D 9D 5S");
});

test("sorting happens on request, or after every move if that is set", () => {
  const hand = holding(NINE, { melds: ["2D 3D 4D"] });
  hand.sort("melds");
  assert.equal(shown(hand), "2D 3D 4D 5S 9S 9S 3C 7D 9D");
  hand.follow(view(`${NINE} AH`, { drawn: "AH" }), UNSORTED);
  assert.equal(shown(hand), "2D 3D 4D 5S 9S 9S 3C 7D 9D AH");
  hand.follow(view(`${NINE.slice(3)} AH`), { ...UNSORTED, autoSort: "rank" });
  assert.equal(shown(hand), "AH 2D 3C 3D 4D 7D 9S 9S 9D");
});

test("twins move and leave independently", () => {
  for (const [place, left] of [
    [0, "5S 9S 3C"],
    [2, "9S 5S 3C"],
  ]) {
    const hand = holding("5S 9S 9S 3C");
    hand.move(hand.cards[1].key, 0);
    hand.leaving = hand.cards[place].key;
    hand.follow(view("5S 9S 3C"), UNSORTED);
    assert.equal(shown(hand), left);
  }
});

test("a drawn twin is the new copy, and goes where it was dragged", () => {
  const hand = holding("5S 9S 3C");
  hand.arrivingAt = 0;
  hand.follow(view("5S 9S 9S 3C", { drawn: "9S" }), UNSORTED);
  assert.deepEqual([shown(hand), hand.placeOf(hand.drawn)], ["9S 5S 9S 3C", 0]);
});

test("a stored order comes back with its drawn card, but not in another round", () => {
  const stored = { round: "t-1", hands: { 0: { cards: cards("3C 9S 5S 9S"), drawn: 3, placed: true } } };
  const hand = holding("5S 9S 9S 3C", { drawn: "9S" }, stored);
  assert.deepEqual(hand.kept, stored);
  assert.equal(shown(holding("5S 9S 9S 3C", { roundId: "t-2" }, stored)), "5S 9S 9S 3C");
});

test("each person gets their own order back, less the twin that they threw as the cover came down", () => {
  const hand = holding("5S 9S 9S 3C");
  hand.move(hand.cards[1].key, 0);
  hand.leaving = hand.cards[0].key;
  hand.follow(view("", { me: null }), UNSORTED);
  assert.deepEqual(hand.cards, []);
  hand.follow(view("KD AS", { me: 1 }), UNSORTED);
  assert.equal(shown(hand), "AS KD");
  hand.follow(view("5S 9S 3C"), UNSORTED);
  assert.equal(shown(hand), "5S 9S 3C");
});

test("whatever is drawn, moved and thrown, the hand is the view's and no other card changes place", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const hand = holding(NINE);
  for (let turn = 0; turn < 500; turn++) {
    const drawn = cards(NINE)[below(9)];
    hand.follow(view(`${shown(hand)} ${drawn}`, { drawn }), UNSORTED);
    hand.move(hand.cards[below(10)].key, below(10));
    hand.leaving = hand.cards[below(10)].key;
    const staying = hand.cards.filter(({ key }) => key !== hand.leaving);
    const sent = staying.map(({ card }) => card).sort();
    hand.follow(view(sent.join(" ")), UNSORTED);
    assert.deepEqual(hand.cards, staying);
  }
});

const MELDED = { melds: ["2D 3D 4D"] };
const WITH_NINES = { melds: ["9S 9D 9H", "2D 3D 4D"], drawn: "9H" };

test("finished melds gather on the left, the older first, and the other cards keep their order", () => {
  const hand = holding(NINE, MELDED);
  assert.equal(shown(hand), "2D 3D 4D 5S 9S 9S 3C 7D 9D");
  hand.follow(view(`${NINE} 9H`, WITH_NINES), UNSORTED);
  assert.equal(shown(hand), "2D 3D 4D 9S 9D 9H 5S 9S 3C 7D");
});

test("nothing gathers once the player has placed a card, even after a reload, or with melds unmarked", () => {
  const placed = holding(NINE, MELDED);
  placed.move(placed.cards[3].key, 0);
  const reloaded = holding(NINE, MELDED, placed.kept);
  for (const hand of [placed, reloaded]) {
    hand.follow(view(`${NINE} 9H`, WITH_NINES), UNSORTED);
    assert.equal(shown(hand), "5S 2D 3D 4D 9S 9S 3C 7D 9D 9H");
  }
  placed.follow(view(NINE, { ...MELDED, roundId: "t-2" }), UNSORTED);
  assert.equal(shown(placed), "2D 3D 4D 5S 9S 9S 3C 7D 9D");
  const unmarked = new HandOrder();
  unmarked.follow(view(NINE, MELDED), { ...UNSORTED, markMelds: false });
  assert.equal(shown(unmarked), "5S 9S 9S 3C 2D 3D 4D 7D 9D");
});

test("a reload changes nothing, whether or not the placed cards happen to lie as gathered ones would", () => {
  for (const isPlaced of [true, false]) {
    const hand = holding(NINE, MELDED);
    if (isPlaced) hand.move(hand.cards[8].key, 3);
    const reloaded = holding(NINE, MELDED, structuredClone(hand.kept));
    const visited = holding(NINE, MELDED, hand.kept);
    visited.follow(view("AS KD", { roundId: "lesson-1" }), UNSORTED);
    visited.follow(view(NINE, MELDED), UNSORTED, hand.kept);
    for (const one of [hand, reloaded, visited]) {
      one.follow(view(`${NINE} 9H`, WITH_NINES), UNSORTED);
      assert.equal(shown(one), isPlaced ? "2D 3D 4D 9D 5S 9S 9S 3C 7D 9H" : "2D 3D 4D 9S 9D 9H 5S 9S 3C 7D");
    }
  }
});

test("an order that was stored without saying who laid it is left as it lies", () => {
  const stored = { round: "t-1", hands: { 0: { cards: cards("2D 3D 4D 9D 5S 9S 9S 3C 7D"), drawn: -1 } } };
  const hand = holding(NINE, MELDED, stored);
  hand.follow(view(`${NINE} 9H`, WITH_NINES), UNSORTED);
  assert.equal(shown(hand), "2D 3D 4D 9D 5S 9S 9S 3C 7D 9H");
});

test("arranging can be undone until a card comes, and melds then gather again", () => {
  const hand = holding(NINE, MELDED);
  hand.move(hand.cards[0].key, 8);
  const own = shown(hand);
  hand.arrange();
  assert.deepEqual([shown(hand), hand.isArranged], ["2D 3D 4D 5S 9S 9S 3C 7D 9D", true]);
  hand.follow(view(NINE, MELDED), UNSORTED); // another seat moves
  hand.undoArranging();
  assert.deepEqual([shown(hand), hand.canUndo], [own, false]);
  hand.arrange();
  hand.follow(view(`${NINE} 9H`, WITH_NINES), UNSORTED);
  assert.deepEqual([shown(hand), hand.canUndo], ["2D 3D 4D 9S 9D 9H 5S 9S 3C 7D", false]);
});
