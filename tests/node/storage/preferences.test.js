import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { preferencesText, readPreferences } from "../../../site/js/platform/storage/preferences.js";

test("someone who stored their settings before there was a choice calls their own wins", () => {
  const stored = readFileSync(new URL("../../data/formats/page-1.json", import.meta.url), "utf8");
  const { call, savedRules } = readPreferences(stored).preferences;
  assert.deepEqual([call, savedRules], ["asked", []]);
});

test("saved rules are kept, and a damaged entry takes no other with it", () => {
  const family = { name: "Vó Lu", rules: "cacheta,lives=7" };
  const text = preferencesText({ call: "auto", savedRules: [null, { name: 3 }, family] });
  const { call, savedRules } = readPreferences(text).preferences;
  assert.deepEqual([call, savedRules], ["auto", [family]]);
});
