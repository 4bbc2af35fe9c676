import assert from "node:assert/strict";
import { after, test } from "node:test";
import { predict } from "../../../site/js/relay/prediction.js";
import { Evening } from "./support/evening.js";
import { Python } from "./support/python.js";

const python = new Python();
after(() => python.stop());

test("the cards that a move is shown to move at once are the ones that Python then moves", async () => {
  const evening = await Evening.dealt(python, ["Ana"], { size: 2 });
  const { Dona, Ana } = evening.browsers;
  const cards = ({ hand, discards, log, seats }) => [hand.toSorted(), discards, log, seats[1].cards];
  for (const kind of ["take", "discard", "stock", "discard"]) {
    await evening.playUntil(() => Ana.view.legal.length > 0, [Dona]);
    const view = Ana.view;
    const move = view.legal.findLast((legal) => legal.startsWith(kind));
    Ana.client.play(view.at, move);
    await evening.settle();
    assert.deepEqual(cards(predict(view, move)), cards(kind === "stock" ? view : Ana.view));
  }
});
