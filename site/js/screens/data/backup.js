// Exporting and importing everything, and getting back what was set aside.
import { html, nothing } from "lit-html";
import { button, fieldValue, problem } from "../../components/controls.js";
import { isoDate, today } from "../../i18n/days.js";
import { language, t } from "../../i18n/i18n.js";
import { importFile } from "../../platform/python/importing.js";
import { documentIn } from "../../platform/storage/pasted.js";
import { preferencesText } from "../../platform/storage/preferences.js";
import { Refusal } from "../../protocol/refusal.js";
import { closeScreens, confirm, openScreen } from "../../services/dialogs.js";
import { hasGroups } from "../../services/friends.js";
import { askToKeepStorage, device, persistence, preferences, store } from "../../services/instances.js";
import { failureText, notify } from "../../services/notices.js";
import { ensureGame } from "../../services/own-game.js";
import { redraw } from "../../services/redraw.js";
import { leaveScene } from "../../services/scenes.js";
import { applySettings } from "../../services/settings.js";
import { board } from "../../services/table.js";
import { shareDocument } from "../study/share.js";
import { askToImport } from "./import-question.js";

/** @import { Inspection } from "../../protocol/messages.js" */
/** @import { GroupRecords } from "../../platform/python/importing.js" */

// Python holds the same limit. Checking here too keeps a huge file from being read at all.
const LARGEST_FILE = 5_000_000;
const DOWNLOAD_TIME = 60_000;

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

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
 * @param {GroupRecords} groups
 * @param {(name: string, text: string) => void} deliver
 */
async function exportAll(groups, deliver) {
  const stored = { page: preferencesText(preferences), groups: groups.exportGroups() };
  deliver(`pife-${isoDate(today())}`, await device.exportText(stored));
}

/**
 * @param {Blob} file
 * @param {GroupRecords} groups
 * @param {(inspection: Inspection | null) => void} onProgress
 * @param {string} [asideKey] where it was set aside, which it leaves once it is back
 */
async function importAll(file, groups, onProgress, asideKey) {
  if (file.size > LARGEST_FILE) throw new Refusal("too-large", { kilobytes: LARGEST_FILE / 1000 });
  const agree = (/** @type {Inspection} */ inspection) => {
    onProgress(null);
    return askToImport(inspection);
  };
  const imported = await importFile(device, await base64Of(file), { preferences, groups, onProgress, agree });
  if (!imported) return;
  if (asideKey) await device.update("delete-set-aside", { key: asideKey });
  Object.assign(preferences, imported.preferences);
  askToKeepStorage();
  persistence.savePreferences();
  // The board lets go of its own order, to take up the imported one.
  board.show(null);
  closeScreens();
  leaveScene();
  await applySettings();
  notify({ code: "imported", text: () => t("import.done") });
  await ensureGame();
}

/** @param {string} key such as `unreadable:save-1767000000000` */
function setAsideTitle(key) {
  const kind = /\b(save|journal|score|group|page)\b/.exec(key)?.[0] ?? "other";
  const time = /\d{13}$/.exec(key)?.[0];
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" });
  return [t(`backup.kind-${kind}`), ...(time ? [dates.format(Number(time))] : [])].join(" · ");
}

/**
 * @param {{key: string, text: string}} document
 * @param {(file: Blob, key: string) => unknown} bringBack
 */
function setAsideRow({ key, text }, bringBack) {
  const name = `pife-${key.replace(":", "-")}`;
  const remove = async () => {
    if (await confirm("delete", () => t("delete.text"))) await device.update("delete-set-aside", { key });
    redraw();
  };
  return html`<li><b>${setAsideTitle(key)}</b>
    ${button(t("backup.bring-back"), () => bringBack(new Blob([text]), key), { id: "bring-back", off: device.status !== "ready" })}
    ${button(t("backup.download"), () => download(name, text), { id: "download-set-aside" })}
    ${button(t("backup.as-text"), () => shareDocument(name, text))}
    ${button(t("delete.yes"), remove)}
  </li>`;
}

export function openBackup() {
  /** @type {GroupRecords} */
  const groups = { exportGroups: () => [], validateLink() {}, async importGroup() {} };
  let failure = "";
  /** @type {string | null} null until the player asks to paste */
  let pasted = null;
  /** @type {Inspection | null} */
  let checking = null;
  const onProgress = (/** @type {Inspection | null} */ inspection) => {
    checking = inspection;
    redraw();
  };
  /**
   * @param {string} key a string with a `{cause}`
   * @param {Promise<void>} work
   */
  const attempt = async (key, work) => {
    failure = "";
    await work.catch((error) => (failure = t(key, { cause: failureText(error) })));
    onProgress(null);
  };
  const bringIn = (/** @type {Blob} */ file, asideKey = "") =>
    attempt("import.refused", importAll(file, groups, onProgress, asideKey));
  const onFile = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) bringIn(file).then(() => (input.value = ""));
  };
  const chooseFile = () => document.getElementById("import-file")?.click();
  const showPasting = () => {
    pasted ??= "";
    redraw();
    const field = document.getElementById("import-text");
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "center" });
  };
  const onPaste = (/** @type {Event} */ event) => {
    pasted = fieldValue(event);
    redraw();
  };
  /**
   * @param {string} text
   * @param {boolean} off
   */
  const pasting = (text, off) =>
    html`<textarea id="import-text" data-testid="import-text" aria-label=${t("backup.paste-here")} placeholder=${t("backup.paste-here")}
        autocapitalize="off" autocomplete="off" spellcheck="false" @input=${onPaste}></textarea>
      <div class="more">
        ${button(t("import.yes"), () => bringIn(new Blob([documentIn(text)])), { id: "import-pasted", kind: "main", off: off || !text.trim() })}
      </div>`;
  openScreen({
    id: "backup",
    title: () => t("menu.backup"),
    body: () => {
      const aside = Object.entries(store.readAll())
        .sort()
        .flatMap(([key, text]) => (key.startsWith("unreadable:") ? [{ key, text }] : []));
      const canExport = device.status === "ready" || device.status === "elsewhere";
      const cannotImport = device.status !== "ready" || checking !== null;
      return html`<p>${t("backup.text")}</p>
        ${hasGroups() ? html`<p data-testid="groups-warning">${t("backup.groups")}</p>` : nothing}
        <div class="more">
          ${button(t("backup.export"), () => attempt("notice.refused", exportAll(groups, download)), { id: "export", kind: "main", off: !canExport })}
          ${button(t("backup.import"), chooseFile, { off: cannotImport })}
          <input type="file" id="import-file" data-testid="import" hidden @change=${onFile}>
        </div>
        <p class="note">${t("backup.in-app")}</p>
        <div class="more">
          ${button(t("backup.as-text"), () => attempt("notice.refused", exportAll(groups, shareDocument)), { id: "export-as-text", off: !canExport })}
          ${button(t("backup.paste"), showPasting, { id: "paste" })}
        </div>
        ${pasted === null ? nothing : pasting(pasted, cannotImport)}
        ${checking ? html`<label class="loading" data-testid="import-progress">${t("import.checking")}<progress max=${checking.replays} .value=${checking.checked}></progress></label>` : nothing}
        ${problem(failure)}
        <p class="note">${t("backup.safari")}</p>
        ${aside.length ? html`<h3>${t("backup.set-aside")}</h3><ul class="set-aside">${aside.map((one) => setAsideRow(one, bringIn))}</ul>` : nothing}`;
    },
  });
}
