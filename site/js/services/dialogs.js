// Everything that opens over the table is a native modal dialog, which handles Escape and returns the focus.
import { html, nothing } from "lit-html";
import { button, iconButton, problem } from "../components/controls.js";
import { isFresh } from "../components/guard.js";
import { render } from "../components/render.js";
import { t } from "../i18n/i18n.js";
import { Answer } from "./answers.js";
import { failureText, reportFailure } from "./notices.js";
import { progressTemplate } from "./python.js";
import { redraw } from "./redraw.js";
import { board } from "./table.js";

/**
 * A screen redraws itself after any press or typing in it.
 * @template [T=undefined]
 * @typedef {object} Screen
 * @property {string} id the test hook, and a class
 * @property {(answer: T | undefined) => string} title
 * @property {() => Promise<T>} [load] asks Python for what it shows, and again whenever that may have changed
 * @property {() => unknown} [inputs] what `load` depends on, besides what Python has stored
 * @property {(close: () => void, answer: T) => unknown} body
 * @property {(close: () => void, answer: T) => unknown} [footer]
 * @property {() => void} [onClose]
 */

/** @type {Map<HTMLDialogElement, Screen<any> & {answer?: Answer<unknown>, failure?: string}>} */
const open = new Map();

/** The page must not scroll behind a screen, nor jump sideways as its scrollbar goes. */
function lockScrolling() {
  const page = document.documentElement;
  if (!page.matches(".behind-screen"))
    page.style.setProperty("--scrollbar", `${innerWidth - page.clientWidth}px`);
  page.classList.toggle("behind-screen", open.size > 0);
}

/** @param {HTMLDialogElement} dialog */
function close(dialog) {
  const screen = open.get(dialog);
  if (!screen) return;
  open.delete(dialog);
  dialog.close();
  dialog.remove();
  lockScrolling();
  redraw();
  if (document.activeElement === document.body) board.focus();
  screen.onClose?.();
}

/** @param {string} id */
function closeScreen(id) {
  for (const [dialog, screen] of open) if (screen.id === id) close(dialog);
}

export const isScreenOpen = () => open.size > 0;

/** A way to close each open screen, topmost last. */
export const screenClosers = () => [...open.keys()].map((dialog) => () => close(dialog));

export function closeScreens() {
  for (const closeOne of screenClosers().reverse()) closeOne();
}

/**
 * A handler for a button that leads away from the open screens.
 * @param {() => unknown} run
 */
export const afterClosingScreens = (run) => () => {
  closeScreens();
  run();
};

/**
 * Does what a press asks of Python. A refusal shows at the foot of the top screen, or else as a notice.
 * @param {() => unknown} work
 * @param {string} key a string with a `{cause}`
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function attempt(work, key = "notice.refused") {
  const screen = [...open.values()].at(-1);
  if (screen) screen.failure = "";
  try {
    const working = work();
    redraw();
    await working;
    return true;
  } catch (error) {
    if (!screen || ![...open.values()].includes(screen)) reportFailure(error, key);
    else screen.failure = t(key, { cause: failureText(error) });
    return false;
  } finally {
    redraw();
  }
}

export function drawScreens() {
  for (const [dialog, { title, body, footer, answer, failure }] of open) {
    const value = answer?.value;
    const isLoading = answer !== undefined && value === undefined;
    const waiting = answer?.failure ? nothing : progressTemplate();
    const fault = failure || (answer?.failure && t("notice.refused", { cause: answer.failure }));
    const done = () => close(dialog);
    const hadFocus = dialog.contains(document.activeElement);
    dialog.setAttribute("aria-label", title(value));
    render(
      html`<div class="screen-top fresh"><h2>${title(value)}</h2>${iconButton("close", t("close"), done, { id: "close" })}</div>
        <div class="screen-body fresh" tabindex="0">${isLoading ? waiting : body(done, value)}</div>
        <div class="screen-foot fresh">${fault ? problem(fault) : nothing}${isLoading ? nothing : footer?.(done, value)}</div>`,
      dialog,
    );
    if (hadFocus && !dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
  }
}

/**
 * Only until something in it has been typed or picked, which a stray tap must not lose.
 * @param {HTMLDialogElement} dialog
 */
function closeOnOutsideTap(dialog) {
  let isUsed = false;
  let pressedOutside = false;
  dialog.addEventListener("input", () => (isUsed = true));
  dialog.addEventListener("pointerdown", ({ target }) => {
    // While the screen is fresh, a press anywhere falls through to the dialog itself.
    pressedOutside = target === dialog && !isFresh(dialog.children[0] ?? dialog);
  });
  const onClick = (/** @type {Event} */ { target }) => {
    if (target instanceof Element && target.closest("button")) isUsed = true;
    else if (pressedOutside && target === dialog && !isUsed) close(dialog);
  };
  // Before the button's own listener, which may redraw it away.
  dialog.addEventListener("click", onClick, { capture: true });
}

/**
 * @template [T=undefined]
 * @param {Screen<T>} screen
 */
export function openScreen(screen) {
  closeScreen(screen.id);
  const dialog = Object.assign(document.createElement("dialog"), { className: `screen ${screen.id}` });
  dialog.dataset.testid = `${screen.id}-screen`;
  dialog.addEventListener("close", () => close(dialog));
  closeOnOutsideTap(dialog);
  // A choice is taken at its `change`. A redraw at the `click` or the `input` before that would undo it.
  const afterUse = (/** @type {Event} */ { type, target }) => {
    const isChoice = target instanceof Element && target.matches("select, [type=radio], [type=checkbox]");
    if (type === "change" || !isChoice) redraw();
  };
  for (const name of ["click", "input", "change", "submit"]) dialog.addEventListener(name, afterUse);
  document.body.append(dialog);
  open.set(dialog, { ...screen, answer: screen.load && new Answer(screen.load, screen.inputs) });
  lockScrolling();
  redraw();
  dialog.showModal();
}

/**
 * A screen whose buttons each close it with an answer.
 * @template T
 * @param {(answer: (value: T) => void) => Screen} screenFor
 * @returns {Promise<T | null>} null if it is closed unanswered
 */
export function ask(screenFor) {
  return new Promise((resolve) => {
    const screen = screenFor((value) => {
      resolve(value);
      closeScreen(screen.id);
    });
    openScreen({ ...screen, onClose: () => resolve(null) });
  });
}

/**
 * Resolves to true, false, or null if it is closed unanswered.
 * @param {string} key of the strings `.title`, `.text`, `.yes` and `.no`
 * @param {Record<string, string | number>} values for the title and the text
 * @param {unknown} text another sentence, or a template
 * @returns {Promise<boolean | null>}
 */
export const confirm = (key, values = {}, text = t(`${key}.text`, values)) =>
  ask((answer) => ({
    id: "confirm",
    title: () => t(`${key}.title`, values),
    body: () => (typeof text === "string" ? html`<p>${text}</p>` : text),
    footer: () => [
      button(t(`${key}.no`), () => answer(false), { id: "no" }),
      button(t(`${key}.yes`), () => answer(true), { id: "yes", kind: "main" }),
    ],
  }));
