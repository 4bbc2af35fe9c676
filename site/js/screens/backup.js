// Exporting and importing everything, and getting back what was set aside as unreadable.
import { html, nothing } from "lit-html";
import { ensureGame } from "../game/address.js";
import { ask, change, failureText, Refusal } from "../game/python.js";
import { savePreferences } from "../game/saving.js";
import { t } from "../i18n.js";
import { notify } from "../notices.js";
import { button, problem } from "../parts/controls.js";
import { applySettings, loadPreferences, preferencesText } from "../preferences.js";
import { state, update } from "../state.js";
import { deleteSetAside, keysSetAside, readStored } from "../storage.js";
import { forgetOrder } from "../table/order.js";
import { closeScreens, confirm, openScreen } from "./screen.js";

// Python holds the same limit. Checking here too keeps a huge file from being read at all.
const LARGEST_FILE = 5_000_000;
const DOWNLOAD_TIME = 60_000;

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** @param {File} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal({ code: "unreadable-file", values: {} }));
    reader.readAsDataURL(file.slice());
  });
}

async function exportAll() {
  const { file } = await ask("export", { page: preferencesText() });
  download(`pife-${new Date().toISOString().slice(0, 10)}`, file);
}

/** @param {File} chosen */
async function importAll(chosen) {
  if (chosen.size > LARGEST_FILE)
    throw new Refusal({ code: "too-large", values: { kilobytes: LARGEST_FILE / 1000 } });
  const file = await base64Of(chosen);
  const { rounds, replays } = await ask("inspect", { file });
  if (!(await confirm("import", () => t("import.text", { rounds, replays })))) return;
  loadPreferences((await change("import", { file })).page);
  applySettings();
  forgetOrder();
  savePreferences();
  closeScreens();
  notify({ code: "imported", text: () => t("import.done") });
  await ensureGame();
}

/** @param {string} key */
function setAsideRow(key) {
  const name = `pife-${key.replace(":", "-")}`;
  const remove = async () => {
    if (await confirm("delete", () => t("delete.text"))) deleteSetAside(key);
    update();
  };
  return html`<li><code>${name}</code>
    ${button(t("backup.download"), () => download(name, readStored(key) ?? ""), { id: "download-set-aside" })}
    ${button(t("delete.yes"), remove)}
  </li>`;
}

export function openBackup() {
  let failure = "";
  /** @param {string} key a string with a `{cause}` @param {Promise<void>} work */
  const attempt = async (key, work) => {
    failure = "";
    await work.catch((error) => (failure = t(key, { cause: failureText(error) })));
    update();
  };
  const onFile = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) attempt("import.refused", importAll(file)).then(() => (input.value = ""));
  };
  const chooseFile = () => document.getElementById("import-file")?.click();
  openScreen({
    id: "backup",
    title: () => t("menu.backup"),
    body: () => {
      const off = state.status !== "ready";
      const aside = keysSetAside();
      return html`<p>${t("backup.text")}</p>
        <div class="more">
          ${button(t("backup.export"), () => attempt("notice.refused", exportAll()), { id: "export", kind: "main", off })}
          ${button(t("backup.import"), chooseFile, { off })}
          <input type="file" id="import-file" data-testid="import" hidden @change=${onFile}>
        </div>
        ${problem(failure)}
        <p class="note">${t("backup.safari")}</p>
        ${aside.length ? html`<h3>${t("backup.set-aside")}</h3><ul class="set-aside">${aside.map(setAsideRow)}</ul>` : nothing}`;
    },
  });
}
