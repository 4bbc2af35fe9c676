// Changing a setting, and showing the ones that the style sheet and the language act on.

import { persistence, preferences } from "./instances.js";
import { languages, preferredLanguage, setLanguage } from "./language.js";
import { reportNotLoaded } from "./navigation.js";
import { redraw } from "./redraw.js";

/** Resolves once the language is in place. */
export async function applySettings() {
  const { language, theme, fourColour, largeIndex } = preferences.settings;
  Object.assign(document.documentElement.dataset, { theme, fourColour, largeIndex });
  await setLanguage(languages.includes(language) ? language : preferredLanguage()).catch(reportNotLoaded);
  redraw();
}

/**
 * @param {import("../platform/storage/preferences.js").Setting} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  preferences.settings[name] = value;
  persistence.savePreferences();
  return applySettings();
}
