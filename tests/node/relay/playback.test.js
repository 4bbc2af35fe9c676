import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../../site/js/relay/playback.js";
import { TestClock } from "./support/clock.js";

const viewAt = (round, step, rest = {}) => ({
  at: { table: "t", round, step },
  roundId: `t-${round}`,
  log: Array.from({ length: step }, (_, index) => index),
  me: 1,
  hand: ["AS"],
  arranged: null,
  result: null,
  ...rest,
});
const byPerson = (...view) => ({ view: viewAt(...view), run: [] });
const byBots = (round, steps, rest) => ({
  view: viewAt(round, steps.at(-1), rest),
  run: steps.map((step) => ({ view: viewAt(round, step, { log: [], me: null, hand: [] }), logged: step })),
});
const OVER = { result: {} };

function screen(putAway = "") {
  const clock = new TestClock();
  const start = clock.now();
  const shown = [];
  const playback = new Playback(
    clock,
    putAway,
    () => 800,
    () =>
      shown.push([
        clock.now() - start,
        playback.view && `${playback.view.at.round}.${playback.view.at.step}`,
      ]),
  );
  return { clock, shown, playback, follow: (now, before = null) => playback.follow({ now, before }) };
}

test("a run of bot moves is shown one at a time, with the reader's own hand, however often it arrives", async () => {
  const { clock, shown, playback, follow } = screen();
  follow(byPerson(1, 2));
  follow(byBots(1, [3, 4, 5]));
  await clock.run(900);
  assert.deepEqual(playback.view, viewAt(1, 3));
  follow(byBots(1, [3, 4, 5]));
  await clock.run(9000);
  assert.deepEqual(shown.flat(), [0, "1.2", 800, "1.3", 1600, "1.4", 2400, "1.5"]);
});

test("bots hurry when a person has already played after them", async () => {
  const { clock, shown, follow } = screen();
  follow(byPerson(1, 2));
  follow(byBots(1, [3, 4]));
  follow(byPerson(1, 5));
  await clock.run(9000);
  assert.deepEqual(shown.flat(), [0, "1.2", 200, "1.3", 400, "1.4", 400, "1.5"]);
});

test("a page that has just opened shows the table as it is", () => {
  const { shown, follow } = screen();
  follow(byBots(1, [3, 4, 5]));
  assert.deepEqual(shown.flat(), [0, "1.5"]);
});

test("a result stays until it is put away, through new rounds and a return to the lobby", async () => {
  const { clock, playback, follow } = screen();
  const ended = byPerson(1, 9, OVER);
  follow(ended);
  assert.ok(!playback.isHolding);
  for (let step = 0; step < 100; step++) follow(byPerson(2, step), ended);
  follow(null, ended);
  await clock.run(600_000);
  assert.deepEqual([playback.view, playback.isHolding], [ended.view, true]);
  playback.putResultAway();
  assert.equal(playback.view, null);
});

test("a result that was missed is shown first, unless it was put away before a reload", () => {
  for (const [putAway, first] of [
    ["", "1.9"],
    ["t-1", "2.3"],
  ]) {
    const { shown, follow } = screen(putAway);
    follow(byPerson(2, 3), byPerson(1, 9, OVER));
    assert.deepEqual(shown.flat(), [0, first]);
  }
});

test("a result that was put away early gives way as soon as the next round is dealt", () => {
  const { playback, follow } = screen();
  const ended = byPerson(1, 9, OVER);
  follow(ended);
  playback.putResultAway();
  assert.equal(playback.view, ended.view);
  follow(byPerson(2, 0), ended);
  assert.equal(playback.view.at.round, 2);
});

test("a table that has gone back some moves is followed, and its result is shown when it comes again", () => {
  const { playback, follow } = screen();
  follow(byPerson(1, 9, OVER));
  playback.putResultAway();
  follow(byPerson(1, 4));
  assert.equal(playback.view.at.step, 4);
  follow(byPerson(1, 7, OVER));
  assert.deepEqual([playback.view.at.step, playback.isResultPutAway], [7, false]);
});
