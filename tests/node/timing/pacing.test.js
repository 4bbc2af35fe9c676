import assert from "node:assert/strict";
import { test } from "node:test";
import { Pacer } from "../../../site/js/platform/timing/pacing.js";

function paced(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const [pacer, runs] = [new Pacer(), []];
  const ask = (purpose, pause) => pacer.schedule(purpose, pause, () => runs.push(purpose));
  return { pacer, runs, ask, tick: (time) => context.mock.timers.tick(time) };
}

test("a redraw neither restarts a pause nor plays a move twice", (context) => {
  const { runs, ask, tick } = paced(context);
  for (let redraws = 0; redraws < 8; redraws++) {
    assert.deepEqual(runs, []);
    ask("step 1", 800);
    tick(100);
  }
  ask("step 1", 800);
  tick(5000);
  assert.deepEqual(runs, ["step 1"]);
});

test("another purpose replaces the first, and a cancelled one never runs", (context) => {
  const { pacer, runs, ask, tick } = paced(context);
  ask("slow", 1400);
  ask("quick", 0);
  tick(2000);
  ask("covered", 800);
  pacer.cancel();
  tick(2000);
  assert.deepEqual(runs, ["quick"]);
});

test("bots wait for a storm of taps to end, even at the instant pace", (context) => {
  const { pacer, runs, ask, tick } = paced(context);
  ask("step", 0);
  for (let taps = 0; taps < 10; taps++) {
    pacer.waitOutDoubleTap();
    tick(349);
  }
  assert.deepEqual(runs, []);
  tick(1);
  assert.deepEqual(runs, ["step"]);
});
