import assert from "node:assert/strict";
import { test } from "node:test";
import { EarlyLesson } from "../../../site/js/platform/python/early-lesson.js";

const VIEWS = [0, 1, 2].map((step) => ({ at: { step }, result: step === 2 ? {} : null }));

function visit(stored = new Map(), fetchViews = async () => VIEWS) {
  const store = {
    readStored: (key) => stored.get(key) ?? null,
    tryWrite: (key, value) => stored.set(key, value),
  };
  const lesson = new EarlyLesson({ store, fetchViews, mayWrite: () => true, onChange() {} });
  const step = () => lesson.state?.shown.view.at.step ?? null;
  return { lesson, stored, step };
}

test("it goes on where it was after a reload, and starts again only once it is over", async () => {
  const first = visit();
  await first.lesson.prepare(true);
  assert.equal(first.step(), null);
  await first.lesson.start();
  await first.lesson.change("act");
  const { lesson, step, stored } = visit(first.stored);
  await lesson.prepare(true);
  await lesson.start();
  assert.equal(step(), 1);
  await lesson.change("step");
  await lesson.start();
  assert.equal(step(), 0);
  await lesson.change("leave");
  assert.deepEqual([step(), stored.get("lesson")], [null, null]);
});

test("asking for it before its views are back loses no step", async () => {
  const { lesson, step } = visit(new Map([["lesson", "1"]]));
  await Promise.all([lesson.prepare(true), lesson.start()]);
  assert.equal(step(), 1);
});

test("a stored step that makes no sense shows nothing, and the guided hand still starts", async () => {
  for (const text of ["", "-1", "1.5", "99", "one"]) {
    const { lesson, step } = visit(new Map([["lesson", text]]));
    await lesson.prepare(true);
    assert.equal(step(), null, text);
    await lesson.start();
    assert.equal(step(), 0, text);
  }
});

test("no move slips in while Python takes over, and none is lost if it fails to", async () => {
  const { lesson, step, stored } = visit();
  await lesson.start();
  await lesson.change("act");
  await assert.rejects(lesson.handTo({ change: () => Promise.reject(new Error("crashed")) }));
  assert.deepEqual([step(), lesson.isFree], [1, true]);

  const told = [];
  await lesson.handTo({
    async change(op, { at }) {
      await lesson.change("act");
      told.push([op, at.step, step()]);
    },
  });
  assert.deepEqual([told, step(), stored.get("lesson")], [[["lesson", 1, 1]], null, null]);
});

test("without its views, the guided hand starts when Python does", async () => {
  const { lesson, step } = visit(new Map(), () => Promise.reject(new TypeError("offline")));
  const told = [];
  const device = { change: async (...request) => told.push(request) };
  await lesson.handTo(device);
  await lesson.start();
  assert.equal(step(), null);
  await lesson.handTo(device);
  assert.deepEqual(told, [["lesson", { at: null }]]);
});

test("a step that Python was never told is handed over after a reload, even with a save", async () => {
  const { lesson } = visit(new Map([["lesson", "1"]]));
  const told = [];
  lesson.prepare(false);
  await lesson.handTo({ change: async (_, { at }) => told.push(at) });
  assert.deepEqual(told, [{ step: 1 }]);
});
