import assert from "node:assert/strict";
import { test } from "node:test";
import { firstRowLength, gapsAfter } from "../../../site/js/board/spacing.js";

/** A digit for a card of that meld, and a dot for any other. */
const melds = (text) => [...text].map((sign) => (sign === "." ? undefined : Number(sign)));

test("a gap sets off each meld whose cards lie together, and no scattered one", () => {
  assert.deepEqual(gapsAfter(melds("000111...")), [2, 5]);
  assert.deepEqual(gapsAfter(melds("..000.111")), [1, 4, 5]);
  assert.deepEqual(gapsAfter(melds("00.0.....")), []);
});

test("two rows split no meld that fits in one", () => {
  for (const [hand, length] of [
    [".........", 5],
    ["000111...", 6],
    ["0000111...", 4],
    ["000111222.", 6],
    ["0000000...", 5],
  ])
    assert.equal(firstRowLength(melds(hand)), length, hand);
});
