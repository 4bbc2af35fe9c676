import assert from "node:assert/strict";
import { test } from "node:test";
import { RulesDraft } from "../../../site/js/python/rules-draft.js";

const PRESETS = {
  base: { scoring: "wins", lives: "10", call: "auto" },
  cacheta: { scoring: "fold", lives: "10", call: "auto" },
};

/** Python's part, for three options. */
function described(text) {
  const options = Object.fromEntries(text.split(",").map((setting) => setting.split("=")));
  if (options.scoring === "wins")
    return { text: "base", preset: "base", changed: false, options: PRESETS.base, idle: ["lives", "call"] };
  return { text, preset: "cacheta", changed: options.lives !== "10", options, idle: [] };
}

const draftOf = (text) =>
  new RulesDraft({ rules: described(text), presets: PRESETS, limits: { lives: 99 } }, async (rules) =>
    described(rules),
  );

test("a preset is lit only with its own lives, and choosing it brings them back", async () => {
  const draft = draftOf("scoring=fold,lives=2,call=asked");
  assert.deepEqual([draft.game, draft.preset], ["cacheta", null]);
  await draft.choosePreset("cacheta");
  assert.deepEqual([draft.preset, draft.livesTyped, draft.options.call], ["cacheta", "10", "asked"]);
});

test("lives are read as people type them", async () => {
  for (const typed of ["7", " 7 ", "07", "7.0"]) {
    const draft = draftOf("scoring=fold,lives=10,call=auto");
    await draft.typeLives(typed);
    assert.deepEqual([draft.rules.options.lives, draft.livesTyped, draft.lacksLives], ["7", typed, false]);
  }
});

test("anything else in the lives field is asked for again, but only while lives matter", async () => {
  for (const typed of ["", " ", "0", "100", "2.5", "-3", "dez", "7,ace=wrap"]) {
    const draft = draftOf("scoring=fold,lives=10,call=auto");
    await draft.typeLives(typed);
    assert.deepEqual([draft.lacksLives, draft.preset, draft.options.lives], [true, null, "10"]);
    await draft.change({ scoring: "wins" });
    assert.equal(draft.lacksLives, false);
  }
});

test("an option keeps its value while it is idle", async () => {
  const draft = draftOf("scoring=fold,lives=3,call=asked");
  draft.change({ scoring: "wins" });
  draft.change({ scoring: "fold" });
  assert.equal((await draft.settled()).text, "scoring=fold,lives=3,call=asked");
});
