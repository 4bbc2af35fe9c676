// The list of keys.
import { html } from "lit-html";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";

const KEYS =
  "tab arrows shift enter escape stock take discard call pass sort next hint read-hand read-pile read-table help";

export function openKeys() {
  const row = (/** @type {string} */ name) =>
    html`<dt><kbd>${t(`key.${name}`)}</kbd></dt><dd>${t(`key.${name}.help`)}</dd>`;
  openScreen({
    id: "keys",
    title: () => t("menu.keys"),
    body: () => html`<dl class="terms">${KEYS.split(" ").map(row)}</dl>`,
  });
}
