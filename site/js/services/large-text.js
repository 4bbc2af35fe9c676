// The one-tap way to large cards and text. It needs no Python.
import { html } from "lit-html";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { preferences } from "./instances.js";
import { changeSetting } from "./settings.js";

export function largeTextButton() {
  const isLarge = preferences.settings.largeIndex === "on";
  return button(
    html`<b aria-hidden="true">Aa</b>${t("links.large")}`,
    () => changeSetting("largeIndex", isLarge ? "off" : "on"),
    { id: "large-text", kind: "large-text", pressed: isLarge },
  );
}
