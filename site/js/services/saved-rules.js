// Rules that a family has saved under a name.

import { rulesTitle } from "../i18n/phrases.js";
import { MAX_SAVED_RULES } from "../platform/storage/preferences.js";
import { Refusal } from "../protocol/refusal.js";
import { persistence, preferences } from "./instances.js";

/** @import { SavedRules } from "../platform/storage/preferences.js" */
/** @import { RulesView } from "../protocol/messages.js" */

/** @param {RulesView} rules */
export const savedRulesLike = ({ text }) => preferences.savedRules.find(({ rules }) => rules === text);

/**
 * The name that these rules go by on this device.
 * @param {RulesView} rules
 */
export const ownTitle = (rules) => savedRulesLike(rules)?.name ?? rulesTitle(rules);

/** @param {SavedRules[]} savedRules */
function keep(savedRules) {
  preferences.savedRules = savedRules;
  persistence.savePreferences();
}

/** @param {string} name */
export const savedRulesNamed = (name) =>
  preferences.savedRules.find((other) => !other.name.localeCompare(name, undefined, { sensitivity: "base" }));

/**
 * It replaces any of the same name.
 * @param {SavedRules} saved
 */
export function saveRules(saved) {
  const others = preferences.savedRules.filter((other) => other !== savedRulesNamed(saved.name));
  if (others.length >= MAX_SAVED_RULES) throw new Refusal("rules-full", { most: MAX_SAVED_RULES });
  keep([...others, saved]);
}

/** @param {SavedRules} saved */
export const forgetRules = (saved) => keep(preferences.savedRules.filter((other) => other !== saved));
