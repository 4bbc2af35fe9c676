import assert from "node:assert/strict";
import { test } from "node:test";
import { predict } from "../../../site/js/relay/prediction.js";
import { fromPython } from "./support/python.js";

test("the cards that a move is shown to move at once are the ones that Python then moves", () => {
  const cards = ({ hand, discards, log, seats }) => [hand.toSorted(), discards, log, seats[1].cards];
  for (const { move, before, after } of fromPython("moves")) {
    assert.deepEqual(cards(predict(before, move)), cards(move === "stock" ? before : after));
  }
});
