// What stands in the board's place while this device has no table to show.
import { html, nothing } from "lit-html";
import { back } from "../components/cards.js";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { device, earlyLesson, isNewHere, persistence, tabs } from "../services/instances.js";
import { faultText, progressTemplate, retryButton } from "../services/python.js";
import { applySettings } from "../services/settings.js";
import { canStartLesson, startLesson } from "../services/side-games.js";

/**
 * @param {string} id
 * @param {string} title
 * @param {unknown} text
 * @param {unknown} action
 */
export const panel = (id, title, text, action) =>
  html`<section class="panel" data-testid=${id}>
    <span class="fan" aria-hidden="true">${back()}${back()}${back()}</span>
    <h2>${title}</h2>
    <p role=${id === "failure" ? "alert" : nothing}>${text}</p>
    ${action}
  </section>`;

async function playHere() {
  await tabs.claim();
  persistence.restorePreferences();
  earlyLesson.prepare(!persistence.hasSave);
  await device.open();
  applySettings();
}

export function devicePanel() {
  if (device.status === "failed") return panel("failure", t("fault"), faultText(), retryButton());
  if (device.status === "elsewhere") {
    const action = button(t("tabs.play-here"), playHere, { id: "play-here", kind: "main" });
    return panel("elsewhere", t("tabs.title"), t("tabs.text"), action);
  }
  const learn = button(t("loading.learn"), startLesson, { id: "newcomer", kind: "main" });
  return panel(
    "loading",
    t("loading"),
    t("loading.text"),
    html`${progressTemplate()}${isNewHere() && canStartLesson() ? learn : nothing}<a href="#how-to-play">${t("loading.read")}</a>`,
  );
}
