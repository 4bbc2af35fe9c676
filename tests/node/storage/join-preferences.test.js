import assert from "node:assert/strict";
import test from "node:test";
import { joinPreferences } from "../../../site/js/platform/storage/join-preferences.js";
import { MAX_SAVED_RULES, readPreferences } from "../../../site/js/platform/storage/preferences.js";

const stored = (values) => readPreferences(JSON.stringify(values)).preferences;

test("an import adds saved rules and settings, and undoes no choice that was made here", () => {
  const mine = stored({ settings: { theme: "light" }, families: [{ name: "Casa", rules: "cacheta" }] });
  const theirs = stored({
    settings: { theme: "dark", sound: "on" },
    families: [
      { name: "casa", rules: "pifpaf" },
      { name: "Vó", rules: "cacheta" },
    ],
  });
  const { joined, gained } = joinPreferences(mine, theirs);
  assert.deepEqual([joined.settings.theme, joined.settings.sound], ["light", "on"]);
  assert.deepEqual(joined.savedRules, [...mine.savedRules, { name: "casa 2", rules: "pifpaf" }]);
  assert.deepEqual(gained, { "saved-rules": 1, settings: 1 });
  assert.deepEqual(joinPreferences(joined, theirs), {
    joined,
    gained: { "saved-rules": 0, settings: 0 },
    unfitted: 0,
  });
});

test("saved rules that do not fit are counted, and none of this browser's gives way", () => {
  const families = Array.from({ length: MAX_SAVED_RULES }, (_, at) => ({
    name: `${at}`,
    rules: `lives=${at}`,
  }));
  const theirs = stored({ families: [{ name: "Praia", rules: "pifpaf" }] });
  const { joined, unfitted } = joinPreferences(stored({ families }), theirs);
  assert.deepEqual([joined.savedRules, unfitted], [families, 1]);
});
