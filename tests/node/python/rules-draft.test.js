import assert from "node:assert/strict";
import { test } from "node:test";
import { RulesDraft } from "../../../site/js/platform/python/rules-draft.js";

const PRESETS = {
  base: { scoring: "wins", lives: "10", call: "auto" },
  cacheta: { scoring: "fold", lives: "10", call: "auto" },
};
const BASE = { preset: "base", options: PRESETS.base, idle: ["lives", "call"] };
const BY_LINK = { preset: "cacheta", options: { ...PRESETS.cacheta, lives: "3" }, idle: [] };

/** Its `rules` are what Python was last asked. */
const draftOf = (rules) => new RulesDraft({ rules, presets: PRESETS }, async (asked) => ({ rules: asked }));

test("choosing a preset brings back its lives, and leaves who calls", async () => {
  const draft = draftOf(BY_LINK);
  draft.change({ call: "asked" });
  draft.choosePreset("cacheta");
  assert.deepEqual(await draft.settled(), {
    options: "scoring=fold,call=asked",
    lives: "10",
    game: "cacheta",
  });
});

test("the players' liking for calling fills in only where the rules say nothing of it", async () => {
  const draft = draftOf(BASE);
  await draft.load(BY_LINK, "asked");
  assert.equal(draft.options.call, "auto");
  await draft.load(BASE, "asked");
  assert.equal(draft.options.call, "asked");
});

test("an option keeps its value while it is idle, and what is typed stays out of the rules' text", async () => {
  const draft = draftOf(BY_LINK);
  draft.change({ scoring: "wins", lives: "7,ace=wrap" });
  draft.change({ scoring: "fold" });
  const { options, lives } = await draft.settled();
  assert.deepEqual([options, lives], ["scoring=fold,call=auto", "7,ace=wrap"]);
});
