import { html } from "lit-html";
import { fan } from "../../components/cards.js";
import { button, radios, toggle } from "../../components/controls.js";
import { playSound } from "../../components/sound.js";
import { language, t } from "../../i18n/i18n.js";
import { CHOICES } from "../../platform/storage/preferences.js";
import { openScreen } from "../../services/dialogs.js";
import { device, preferences } from "../../services/instances.js";
import { languageName, languages } from "../../services/language.js";
import { go } from "../../services/navigation.js";
import { changeSetting } from "../../services/settings.js";
import { board } from "../../services/table.js";

/** @import { Setting } from "../../platform/storage/preferences.js" */

/**
 * @param {Setting} name
 * @param {string} value
 */
function choose(name, value) {
  changeSetting(name, value);
  if (name === "autoSort" && value !== "off")
    board.moves.sort(/** @type {import("../../board/types.js").SortBy} */ (value));
  if (name === "sound" && value === "on") playSound("discard", true);
}

/**
 * @param {Setting} name
 * @param {(value: string) => string} label
 * @param {string[]} values
 * @param {string} value
 */
const choice = (name, label, values, value = preferences.settings[name]) =>
  radios({
    name,
    label: t(`setting.${name}`),
    options: values.map((option) => [option, label(option)]),
    value,
    choose: (option) => choose(name, option),
  });

/** @type {(name: Setting) => unknown} */
const onOff = (name) => {
  const isOn = preferences.settings[name] === "on";
  return toggle({ name, label: t(`setting.${name}`), isOn, flip: () => choose(name, isOn ? "off" : "on") });
};

export function openSettings() {
  openScreen({
    id: "settings",
    title: () => t("menu.settings"),
    body: () => html`
      ${/** @type {Setting[]} */ (["largeIndex", "fourColour"]).map(onOff)}
      <div class="sample">${fan(["AS", "10H", "7C", "QD"])}</div>
      ${choice("language", languageName, languages, preferences.settings.language || language())}
      ${choice("pace", (value) => t(`pace.${value}`), CHOICES.pace)}
      ${choice("autoSort", (value) => t(`sort.${value}`), CHOICES.autoSort)}
      ${choice("direction", (value) => t(`direction.${value}`), CHOICES.direction)}
      ${choice("theme", (value) => t(`theme.${value}`), CHOICES.theme)}
      ${/** @type {Setting[]} */ (["markMelds", "sound", "shortcuts"]).map(onOff)}
      <div class="more">
        ${button(t("menu.people"), () => go("people"), { id: "open-device-people", off: device.status !== "ready" })}
        ${button(t("menu.groups"), () => go("groups"), { id: "open-groups" })}
        ${button(t("setting.relays"), () => go("relays"), { id: "open-relays" })}
        ${button(t("menu.keys"), () => go("keys"), { id: "open-keys", kind: "needs-keyboard" })}
      </div>`,
  });
}
