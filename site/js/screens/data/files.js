// Files on their way out of this browser and into it. Python decides what an import does.
import { html } from "lit-html";
import { selectAll } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { MAX_SAVED_RULES, preferencesText, readPreferences } from "../../platform/storage/preferences.js";
import { Refusal } from "../../protocol/refusal.js";
import { closeScreens, openScreen } from "../../services/dialogs.js";
import { askToKeepStorage, device, preferences } from "../../services/instances.js";
import { notify } from "../../services/notices.js";
import { ensureGame } from "../../services/own-game.js";
import { leaveScene } from "../../services/scenes.js";
import { applySettings } from "../../services/settings.js";
import { shareButton } from "../../services/sharing.js";
import { askToImport } from "./import-question.js";

// Python holds the same limit. Checking here too keeps a huge file from being read at all.
const LARGEST_EXPORT = 50_000_000;
const DOWNLOAD_TIME = 60_000;

/** @typedef {(name: string, text: string) => void} Deliver `name` has no ending. */

/** @type {Deliver} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** @type {Deliver} For browsers that download nothing. */
export function showAsText(name, text) {
  // Chrome shares only the kinds of file on its list, which has text but not JSON.
  const file = () => new File([text], `${name}.txt`, { type: "text/plain" });
  openScreen({
    id: "share",
    title: () => t("backup.text-title"),
    body: () => html`<p>${t("backup.text-help")}</p>
      <textarea readonly data-testid="export-text" aria-label=${t("backup.text-title")} .value=${text} @focus=${selectAll}></textarea>`,
    footer: () => [
      shareButton(t("share.send"), { text, file, isShown: true }, { id: "send" }),
      shareButton(t("share.copy"), { text, isShown: true }, { id: "copy", kind: "main", onlyCopies: true }),
    ],
  });
}

export const exportText = () => device.exportText({ page: preferencesText(preferences) });

const pagePreferences = () => ({
  current: preferencesText(preferences),
  defaults: preferencesText(readPreferences(null).preferences),
  mostSavedRules: MAX_SAVED_RULES,
});

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal("unreadable-file"));
    reader.readAsDataURL(file.slice());
  });
}

/**
 * Nothing changes until the whole file is checked and the player has agreed.
 * @param {Blob} file
 * @param {(fraction: number) => void} onProgress
 * @param {string} [setAside] the key under which it is set aside, which it leaves once it is back
 */
export async function importFile(file, onProgress, setAside) {
  if (file.size > LARGEST_EXPORT) throw new Refusal("too-large", { kilobytes: LARGEST_EXPORT / 1000 });
  let inspection = await device.update("inspect", { file: await base64Of(file), page: pagePreferences() });
  while (inspection.checked < inspection.pieces) {
    onProgress(inspection.checked / inspection.pieces);
    inspection = await device.update("inspect", { page: pagePreferences() });
  }
  onProgress(1);
  if (!(await askToImport(inspection))) return;
  await device.change("import", { page: pagePreferences(), setAside });
  askToKeepStorage();
  closeScreens();
  leaveScene();
  await applySettings();
  notify({ code: "imported", text: () => t("import.done") });
  await ensureGame();
}
