// Your data: exporting and importing everything, and getting back what was set aside.
// It loads nothing from Python, so that it also opens in a tab that another has covered.
import { html, nothing } from "lit-html";
import { button, fieldValue } from "../../components/controls.js";
import { isoDate, today } from "../../i18n/days.js";
import { language, t } from "../../i18n/i18n.js";
import { SET_ASIDE } from "../../platform/storage/store.js";
import { attempt, confirm, openScreen } from "../../services/dialogs.js";
import { device, kindOf, store } from "../../services/instances.js";
import { redraw } from "../../services/redraw.js";
import { download, exportText, importFile, showAsText } from "./files.js";

/** @type {number | null} How far the check of a file has come. */
let checked = null;

const cannotImport = () => device.status !== "ready" || checked !== null;

/**
 * @param {Blob} file
 * @param {string} [setAside]
 */
function bringIn(file, setAside) {
  const onProgress = (/** @type {number} */ fraction) => {
    checked = fraction;
    redraw();
  };
  checked = 0;
  attempt(() => importFile(file, onProgress, setAside).finally(() => (checked = null)), "import.refused");
}

/** @param {Event} event */
function onFile(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.files?.[0]) bringIn(input.files[0]);
  input.value = "";
}

/** @param {import("./files.js").Deliver} deliver */
const exportBy = (deliver) => () =>
  attempt(async () => deliver(`pife-${isoDate(today())}`, await exportText()));

/** @param {[key: string, text: string]} document a key is such as `unreadable:save-1767000000000` */
function setAsideRow([key, text]) {
  const name = `pife-${key.replaceAll(":", "-")}`;
  const time = /\d{13}$/.exec(key)?.[0];
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" });
  const remove = async () => (await confirm("delete")) && device.update("delete-set-aside", { key });
  return html`<li><b>${t(`backup.kind-${kindOf(key)}`)}${time ? ` · ${dates.format(Number(time))}` : nothing}</b>
    ${button(t("backup.bring-back"), () => bringIn(new Blob([text]), key), { id: "bring-back", off: cannotImport() })}
    ${button(t("backup.download"), () => download(name, text), { id: "download-set-aside" })}
    ${button(t("backup.as-text"), () => showAsText(name, text))}
    ${button(t("delete.yes"), () => attempt(remove), { id: "delete-set-aside", off: cannotImport() })}
  </li>`;
}

export function openBackup() {
  /** @type {string | null} null until the player asks to paste */
  let pasted = null;
  const showPasting = () => {
    pasted ??= "";
    redraw();
    const field = document.getElementById("import-text");
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "center" });
  };
  const pasting = (/** @type {string} */ text) =>
    html`<textarea id="import-text" data-testid="import-text" aria-label=${t("backup.paste-here")} placeholder=${t("backup.paste-here")}
        autocapitalize="off" autocomplete="off" spellcheck="false" @input=${(/** @type {Event} */ event) => (pasted = fieldValue(event))}></textarea>
      <div class="more">
        ${button(t("import.yes"), () => bringIn(new Blob([text])), { id: "import-pasted", kind: "main", off: cannotImport() || !text.trim() })}
      </div>`;
  const body = () => {
    const documents = Object.entries(store.readAll());
    const aside = documents.filter(([key]) => key.startsWith(SET_ASIDE)).sort();
    const off = device.status !== "ready" && device.status !== "elsewhere";
    return html`<p>${t("backup.text")}</p>
      ${documents.some(([key]) => key.startsWith("group:")) ? html`<p data-testid="groups-warning">${t("backup.groups")}</p>` : nothing}
      <div class="more">
        ${button(t("backup.export"), exportBy(download), { id: "export", kind: "main", off })}
        ${button(t("backup.import"), () => document.getElementById("import-file")?.click(), { off: cannotImport() })}
        <input type="file" id="import-file" data-testid="import" hidden @change=${onFile}>
      </div>
      <p class="note">${t("backup.in-app")}</p>
      <div class="more">
        ${button(t("backup.as-text"), exportBy(showAsText), { id: "export-as-text", off })}
        ${button(t("backup.paste"), showPasting, { id: "paste" })}
      </div>
      ${pasted === null ? nothing : pasting(pasted)}
      <p class="note">${t("backup.safari")}</p>
      ${aside.length ? html`<h3>${t("backup.set-aside")}</h3><ul class="set-aside">${aside.map(setAsideRow)}</ul>` : nothing}`;
  };
  const footer = () =>
    checked === null || checked === 1
      ? nothing
      : html`<label class="loading" data-testid="import-progress">${t("import.checking")}<progress .value=${checked}></progress></label>`;
  openScreen({ id: "backup", title: () => t("menu.backup"), body, footer });
}
