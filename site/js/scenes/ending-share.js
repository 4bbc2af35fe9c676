// Sends the end of a match with one tap: as a picture, or else as text, or else to the clipboard.
import { copyText } from "../components/clipboard.js";
import { endingText } from "../i18n/ending.js";
import { language } from "../i18n/i18n.js";
import { siteAddress } from "../services/language.js";
import { redraw } from "../services/redraw.js";

/** @import { Ending } from "./ending.js" */

const MOST_KEPT = 4;
let made = 0;

/** @param {BlobPart[]} parts */
const pictureFile = (parts) => new File(parts, "pife.png", { type: "image/png" });

class Sharing {
  /** Of the element that shows the text, which some browsers can copy only by selecting it. */
  id = `ending-text-${made++}`;
  showsText = false;
  /** The key of the string that says whether the text was copied. */
  outcome = "";
  /** @type {Promise<File | null> | null} */
  #picture = null;
  #isSending = false;

  /** @param {Ending} ending */
  constructor(ending) {
    this.text = endingText(ending, siteAddress());
    if (!navigator.canShare?.({ files: [pictureFile([])] })) return;
    // Drawn ahead, because Safari opens its share sheet only just after a tap.
    this.#picture = import("./ending-picture.js").then(
      async ({ drawEnding }) => pictureFile([await drawEnding(ending, siteAddress())]),
      () => null,
    );
  }

  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    const isHandled = await this.#offer();
    this.#isSending = false;
    if (isHandled) return;
    this.showsText = true;
    redraw();
    const outcome = await copyText(this.text, document.getElementById(this.id));
    this.outcome = outcome === "share.copied" ? "ending.copied" : outcome;
    redraw();
  }

  /** Whether the system's share sheet opened. Closing it unused rejects too, and is no fault. */
  async #offer() {
    if (!("share" in navigator)) return false;
    try {
      const picture = await this.#picture;
      await navigator.share(picture ? { files: [picture] } : { text: this.text });
      return true;
    } catch (error) {
      return Object(error).name === "AbortError";
    }
  }
}

/** @type {Map<string, Sharing>} */
const kept = new Map();

/**
 * The same one at every redraw, for as long as the ending says the same.
 * @param {Ending} ending
 */
export function sharing(ending) {
  const key = JSON.stringify([language(), ending]);
  const found = kept.get(key) ?? new Sharing(ending);
  kept.set(key, found);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return found;
}
