// The parts of the top bar that any table has.
import { html } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { playSound } from "../components/sound.js";
import { t } from "../i18n/i18n.js";
import { preferences } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { ownTitle } from "../services/saved-rules.js";
import { changeSetting } from "../services/settings.js";

/** @import { TableView } from "../protocol/messages.js" */

/** @param {TableView} view */
export function rulesPill({ rules, at }) {
  const round = html`<span class="round">${t("table.round", { number: at.round })}</span>`;
  const lines = html`<span class="two-lines"><span>${ownTitle(rules)}</span> ${round}</span>`;
  return button(lines, () => go("rules"), { id: "rules", kind: "pill" });
}

export function soundButton() {
  const isOn = preferences.settings.sound === "on";
  const toggle = () => {
    changeSetting("sound", isOn ? "off" : "on");
    if (!isOn) playSound("discard", true);
  };
  return iconButton(isOn ? "sound" : "muted", t(isOn ? "bar.sound-off" : "bar.sound-on"), toggle, {
    id: "sound",
  });
}

export const movesButton = () => iconButton("pile", t("bar.moves"), () => go("moves"), { id: "look" });
