// Joins the preferences in an imported file to this browser's, undoing no choice that was made here.
import { MAX_SAVED_RULES, readPreferences } from "./preferences.js";

/** @import { Preferences, SavedRules } from "./preferences.js" */

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The file's value wherever this browser still has the default.
 * @template {object} T
 * @param {T} mine
 * @param {T} theirs
 * @param {T} defaults
 * @returns {T}
 */
function filledIn(mine, theirs, defaults) {
  const filled = { ...mine };
  for (const key in theirs) if (isSame(mine[key], defaults[key])) filled[key] = theirs[key];
  return filled;
}

/**
 * Rules that are saved under any name are not added again. Other rules under a name that is taken get a number.
 * @param {SavedRules[]} mine
 * @param {SavedRules[]} theirs
 */
function allSavedRules(mine, theirs) {
  const all = [...mine];
  const isTaken = (/** @type {string} */ name) =>
    all.some((other) => !other.name.localeCompare(name, undefined, { sensitivity: "base" }));
  for (const saved of theirs) {
    if (all.some(({ rules }) => rules === saved.rules)) continue;
    let { name } = saved;
    for (let number = 2; isTaken(name); number++) name = `${saved.name} ${number}`;
    all.push({ ...saved, name });
  }
  return all;
}

/**
 * `unfitted` counts the saved rules that there is no room for.
 * @param {Preferences} mine
 * @param {Preferences} theirs
 */
export function joinPreferences(mine, theirs) {
  const defaults = readPreferences(null).preferences;
  const settings = filledIn(mine.settings, theirs.settings, defaults.settings);
  const all = allSavedRules(mine.savedRules, theirs.savedRules);
  const savedRules = all.slice(0, MAX_SAVED_RULES);
  return {
    joined: { ...filledIn(mine, theirs, defaults), settings, savedRules },
    gained: {
      "saved-rules": savedRules.length - mine.savedRules.length,
      settings: Number(!isSame(settings, mine.settings)),
    },
    unfitted: all.length - savedRules.length,
  };
}
