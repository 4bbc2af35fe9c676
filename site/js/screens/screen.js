// Everything that opens over the table is a native modal dialog, which handles Escape and returns the focus.
import { html, render } from "lit-html";
import { t } from "../i18n.js";
import { button, iconButton } from "../parts/controls.js";
import { update } from "../state.js";

/**
 * @typedef {object} Screen
 * @property {string} id the test hook, and a class
 * @property {() => string} title
 * @property {(close: () => void) => unknown} body
 * @property {(close: () => void) => unknown} [footer]
 * @property {() => void} [onClose]
 */

/** @type {Map<HTMLDialogElement, Screen>} */
const open = new Map();

/** @param {HTMLDialogElement} dialog */
function close(dialog) {
  const screen = open.get(dialog);
  if (!screen) return;
  open.delete(dialog);
  dialog.close();
  dialog.remove();
  update({ openScreens: open.size });
  if (document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (document.querySelector(".panel .main, [data-testid=menu]"))?.focus({
      preventScroll: true,
    });
  }
  screen.onClose?.();
}

export function closeScreens() {
  for (const dialog of [...open.keys()].reverse()) close(dialog);
}

export function drawScreens() {
  for (const [dialog, { title, body, footer }] of open) {
    const done = () => close(dialog);
    const hadFocus = dialog.contains(document.activeElement);
    dialog.setAttribute("aria-label", title());
    render(
      html`<div class="screen-top"><h2>${title()}</h2>${iconButton("close", t("close"), done, { id: "close" })}</div>
        <div class="screen-body" tabindex="0">${body(done)}</div>
        <div class="screen-foot">${footer?.(done)}</div>`,
      dialog,
    );
    if (hadFocus && !dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
  }
}

/** @param {Screen} screen */
export function openScreen(screen) {
  for (const [older, { id }] of open) if (id === screen.id) close(older);
  const dialog = Object.assign(document.createElement("dialog"), { className: `screen ${screen.id}` });
  dialog.dataset.testid = `${screen.id}-screen`;
  dialog.addEventListener("close", () => close(dialog));
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close(dialog));
  document.body.append(dialog);
  open.set(dialog, screen);
  update({ openScreens: open.size });
  dialog.showModal();
}

/** @param {string} key of the strings `.title`, `.yes` and `.no` @param {() => string} text @returns {Promise<boolean>} */
export function confirm(key, text) {
  return new Promise((resolve) => {
    let agreed = false;
    openScreen({
      id: "confirm",
      title: () => t(`${key}.title`),
      body: () => html`<p>${text()}</p>`,
      footer: (done) => {
        const agree = () => {
          agreed = true;
          done();
        };
        return [
          button(t(`${key}.no`), done, { id: "no" }),
          button(t(`${key}.yes`), agree, { id: "yes", kind: "main" }),
        ];
      },
      onClose: () => resolve(agreed),
    });
  });
}
