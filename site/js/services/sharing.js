// The one way to send anything to a chat: the phone's share sheet, or else the clipboard.
import { html, nothing } from "lit-html";
import { button, icon } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { redraw } from "./redraw.js";

/**
 * @typedef {object} Message
 * @property {string} text all of it, with its link
 * @property {boolean} [isShown] whether it is on the screen already, to be copied by hand
 * @property {() => File | Promise<File>} [file] goes in place of the text, where the browser sends its kind
 */

const SAID_FOR = 6000;

/**
 * @param {Message} message
 * @returns {Promise<string>} the key of the string that says how it went
 */
async function copy({ text }) {
  try {
    await navigator.clipboard.writeText(text);
    return "share.copied";
  } catch {
    // A browser inside another app often refuses the clipboard, yet copies a selection.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    field.className = "unseen";
    // Whatever lies outside the top dialog is inert.
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return isCopied ? "share.copied" : "share.not-copied";
  }
}

/**
 * @param {Message} message
 * @returns {Promise<string>} the key of the string that says how copying went, or "" if the share sheet opened
 */
async function share({ text, file }) {
  try {
    const files = file && "canShare" in navigator ? [await file()] : undefined;
    await navigator.share(files && navigator.canShare({ files }) ? { files } : { text });
    return "";
  } catch (error) {
    // Closing the sheet unused rejects too, and is no fault.
    return Object(error).name === "AbortError" ? "" : copy({ text });
  }
}

/** @type {{id: string, text: string, outcome: string} | undefined} */
let last;

/**
 * A button, and a line under it for when the message had to be copied instead.
 * @param {string} label
 * @param {Message} message
 * @param {{id: string, kind?: string, onlyCopies?: boolean}} options
 */
export function shareButton(label, message, { id, kind, onlyCopies }) {
  const { text, isShown } = message;
  async function send() {
    const sent = { id, text, outcome: await (onlyCopies ? copy : share)(message) };
    last = sent;
    redraw();
    if (sent.outcome !== "share.copied") return;
    setTimeout(() => {
      sent.outcome = "";
      redraw();
    }, SAID_FOR);
  }
  const outcome = last?.id === id && last.text === text ? last.outcome : "";
  return html`${button(onlyCopies ? label : [icon("share"), label], send, { id, kind })}
    <p class="share-outcome" role="status">${outcome ? t(outcome === "share.copied" && !isShown ? "share.paste" : outcome) : nothing}</p>
    ${outcome === "share.not-copied" && !isShown ? html`<p class="share-text" data-testid="share-text">${text}</p>` : nothing}`;
}
