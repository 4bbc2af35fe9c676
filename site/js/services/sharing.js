// The one way to send anything to a chat: the phone's share sheet, or else the clipboard.
import { html, nothing } from "lit-html";
import { copyText } from "../components/clipboard.js";
import { button, icon } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { redraw } from "./redraw.js";

/**
 * @typedef {object} Message
 * @property {string} text all of it, with its link
 * @property {() => File | Promise<File>} [file] goes in place of the text, where the browser sends its kind
 */

const SAID_FOR = 6000;

/**
 * @param {Message} message
 * @returns {Promise<string>} the key of the string that says how copying went, or "" if the share sheet opened
 */
export async function share({ text, file }) {
  try {
    const files = file && "canShare" in navigator ? [await file()] : undefined;
    await navigator.share(files && navigator.canShare({ files }) ? { files } : { text });
    return "";
  } catch (error) {
    // Closing the sheet unused rejects too, and is no fault.
    return Object(error).name === "AbortError" ? "" : copyText(text);
  }
}

/** @type {{id: string, text: string, outcome: string} | undefined} */
let last;

/**
 * A button, and a line under it for when the message had to be copied instead.
 * @param {string} label
 * @param {Message} message
 * @param {{id: string, kind?: string}} options
 */
export function shareButton(label, message, { id, kind }) {
  const { text } = message;
  async function send() {
    const sent = { id, text, outcome: await share(message) };
    last = sent;
    redraw();
    if (sent.outcome !== "share.copied") return;
    setTimeout(() => {
      sent.outcome = "";
      redraw();
    }, SAID_FOR);
  }
  const outcome = last?.id === id && last.text === text ? last.outcome : "";
  return html`${button([icon("share"), label], send, { id, kind })}
    <p class="share-outcome" role="status">${outcome ? t(outcome === "share.copied" ? "share.paste" : outcome) : nothing}</p>
    ${outcome === "share.not-copied" ? html`<p class="share-text" data-testid="share-text">${text}</p>` : nothing}`;
}
