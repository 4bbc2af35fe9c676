// The parts of the top bar that any table has.
import { html } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { go } from "../services/navigation.js";
import { ownTitle } from "../services/saved-rules.js";

/** @import { TableView } from "../protocol/messages.js" */

/** @param {TableView} view */
export const rulesPill = (view) =>
  button(
    html`<span>${ownTitle(view.rules)}</span> <span class="round">${t("table.round", { number: view.at.round })}</span>`,
    () => go("rules"),
    {
      id: "rules",
      kind: "pill",
    },
  );

/** @param {TableView} view */
export const lookButtons = (view) => [
  iconButton("pile", t("table.look", { count: view.discards.length }), () => go("discards"), { id: "look" }),
  iconButton("log", t("log"), () => go("log"), { id: "log" }),
];
