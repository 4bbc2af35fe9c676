// The one-tap way to large cards and text. It needs no Python.
import { html } from "lit-html";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { preferences } from "./instances.js";
import { changeSetting } from "./settings.js";

/** @param {unknown} sign before its words */
export function largeTextButton(id = "large-text", sign = html`<b aria-hidden="true">Aa</b>`) {
  const pressed = preferences.settings.largeIndex === "on";
  const flip = () => changeSetting("largeIndex", pressed ? "off" : "on");
  return button([sign, t("links.large")], flip, { id, kind: id, pressed });
}
