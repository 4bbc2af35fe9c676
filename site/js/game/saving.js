// Stores what Python hands over, and tells the player when that fails.
import { t } from "../i18n.js";
import { dismiss, notify } from "../notices.js";
import { applySettings, loadPreferences, preferences, preferencesText } from "../preferences.js";
import { update } from "../state.js";
import { isSaving, read, readStored, setAside, tryWrite, write } from "../storage.js";
import { problemText } from "../words.js";
import { ownsGame } from "./tabs.js";

/** @import { Problem, View } from "../protocol.js" */

let warned = false;

/** @param {string} key @param {string} text */
function store(key, text) {
  if (!ownsGame()) return;
  write(key, text);
  // The copy of the view is the one thing that can make room.
  if (!isSaving() && tryWrite("view", null)) write(key, text);
  if (warned === !isSaving()) return;
  warned = !warned;
  if (!warned) dismiss("not-saving");
  else notify({ code: "not-saving", sticky: true, text: () => t("notice.not-saving"), offersBackup: true });
}

/** @param {{save?: string, journal?: string, view?: View | null}} reply */
export function storeReply({ save, journal, view }) {
  // The save goes first: the journal's last entry can be made again from it.
  if (save) store("save", save);
  if (journal) store("journal", journal);
  if (!save || !ownsGame()) return;
  const copy = isSaving() && view ? JSON.stringify({ build: window.pifeBoot.version, view }) : null;
  if (!tryWrite("view", copy)) tryWrite("view", null);
}

/** The table as this version last showed it, to draw while Python starts. @returns {View | null} */
export function storedView() {
  try {
    const { build, view } = JSON.parse(readStored("view") ?? "");
    return build === window.pifeBoot.version && readStored("save") ? view : null;
  } catch {
    return null;
  }
}

/** @param {string} key @param {Problem} problem */
export function reportUnreadable(key, problem) {
  setAside(key);
  const text = () => t(`notice.unreadable-${key}`, { cause: problemText(problem) });
  notify({ code: `unreadable-${key}`, sticky: true, text, offersBackup: true });
}

export function restorePreferences() {
  const code = loadPreferences(read("page"));
  applySettings();
  if (code) reportUnreadable("page", { code, values: {} });
}

export const savePreferences = () => store("page", preferencesText());

/** @param {import("../preferences.js").Setting} name @param {string} value */
export function changeSetting(name, value) {
  preferences.settings[name] = value;
  applySettings();
  savePreferences();
  update();
}

let askedToPersist = false;

/** Firefox shows a prompt for this, so it waits until the player has finished a round and has something to lose. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => false);
  askedToPersist = true;
}
