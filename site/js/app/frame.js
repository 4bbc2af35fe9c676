// What surrounds the board: the bar, the notices, and any panel in its place.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { render } from "../components/render.js";
import { t } from "../i18n/i18n.js";
import { hasPlayed } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { dismiss, notices } from "../services/notices.js";
import { currentScene } from "../services/scenes.js";
import { board, showScene, table } from "../services/table.js";

const frame = /** @type {HTMLElement} */ (table.querySelector(".frame"));

/** @param {import("../services/notices.js").Notice} notice */
const noticeTemplate = ({ code, text, sticky, action }) =>
  html`<div class="notice ${sticky ? "sticky" : "passing"}" data-testid="notice" data-code=${code}>
    <p>${text()}</p>
    ${action ? button(t(action.label), action.run) : nothing}
    ${sticky ? iconButton("close", t("close"), () => dismiss(code)) : nothing}
  </div>`;

export function drawTable() {
  const scene = currentScene();
  if (!scene) return;
  const hadFocus = frame.contains(document.activeElement);
  document.documentElement.toggleAttribute("data-played", hasPlayed());
  table.dataset.phase = scene.phase();
  table.setAttribute("aria-label", t("table"));
  const links = scene.quickLinks?.() ?? nothing;
  render(
    html`<div class="bar ${links === nothing ? "" : "with-links"}">
        <span class="wordmark" aria-hidden="true">Pife</span>
        ${scene.bar()}
        ${iconButton("menu", t("menu"), () => go("menu"), { id: "menu" })}
      </div>
      ${links}
      <div class="notices" role="status">
        ${notices.filter(({ sticky }) => sticky).map(noticeTemplate)}
        <div class="toasts">${notices.filter(({ sticky }) => !sticky).map(noticeTemplate)}</div>
      </div>
      ${scene.picture() ? nothing : scene.panel?.()}`,
    frame,
  );
  showScene();
  if (hadFocus && !table.contains(document.activeElement)) board.focus();
}
