import { html } from "lit-html";
import { changeSetting } from "../game/saving.js";
import { language, languageName, languages, t } from "../i18n.js";
import { fan } from "../parts/cards.js";
import { radios } from "../parts/controls.js";
import { CHOICES, preferences } from "../preferences.js";
import { sortHand } from "../table/order.js";
import { playSound } from "../table/sound.js";
import { openScreen } from "./screen.js";

/** @import { Setting } from "../preferences.js" */

/** @param {Setting} name @param {string} value */
function choose(name, value) {
  changeSetting(name, value);
  if (name === "autoSort" && value !== "off") sortHand(value);
  if (name === "sound") playSound("discard", true);
}

/** @param {Setting} name @param {(value: string) => string} label @param {string[]} values @param {string} value */
const choice = (name, label, values = CHOICES[name], value = preferences.settings[name]) =>
  radios({
    name,
    label: t(`setting.${name}`),
    options: values.map((option) => [option, label(option)]),
    value,
    choose: (option) => choose(name, option),
  });

/** @param {Setting} name */
function toggle(name) {
  const on = preferences.settings[name] === "on";
  return html`<label class="toggle">${t(`setting.${name}`)}
    <input type="checkbox" name=${name} .checked=${on} @change=${() => choose(name, on ? "off" : "on")}>
  </label>`;
}

export function openSettings() {
  openScreen({
    id: "settings",
    title: () => t("menu.settings"),
    body: () => html`
      ${choice("language", languageName, languages, language())}
      ${choice("pace", (value) => t(`pace.${value}`))}
      ${choice("autoSort", (value) => t(`sort.${value}`))}
      ${choice("theme", (value) => t(`theme.${value}`))}
      <div class="sample">${fan(["AS", "10H", "7C", "QD"])}</div>
      ${/** @type {Setting[]} */ (["fourColour", "largeIndex", "markMelds", "sound", "shortcuts"]).map(toggle)}`,
  });
}
