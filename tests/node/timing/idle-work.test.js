import assert from "node:assert/strict";
import { test } from "node:test";
import { IdleWork } from "../../../site/js/platform/timing/idle-work.js";

function job(context, steps) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const state = { done: 0 };
  const work = new IdleWork(async () => ++state.done < steps);
  const pass = async (ms) => {
    for (let left = ms; left > 0; left -= 10) {
      context.mock.timers.tick(10);
      await new Promise(setImmediate);
    }
  };
  return { work, state, pass };
}

test("work waits for quiet, and stops at once when something happens", async (context) => {
  const { work, state, pass } = job(context, 50);
  work.expectWork();
  for (let press = 0; press < 5; press++) {
    work.interrupt(1000);
    await pass(900);
  }
  assert.equal(state.done, 0);
  await pass(300);
  const begun = state.done;
  assert.ok(begun > 0);
  work.interrupt(null);
  await pass(5000);
  assert.equal(state.done, begun);
  work.interrupt(1000);
  await pass(9000);
  assert.equal(state.done, 50);
});

test("nothing is asked when no work is expected", async (context) => {
  const { work, state, pass } = job(context, 1);
  work.expectWork();
  for (let spell = 0; spell < 3; spell++) {
    work.interrupt(10);
    await pass(100);
  }
  assert.equal(state.done, 1);
});

test("a backlog does not keep an untouched phone busy", async (context) => {
  const { work, state, pass } = job(context, 100_000);
  work.expectWork();
  work.interrupt(10);
  await pass(30_000);
  assert.equal(state.done, 150);
});
