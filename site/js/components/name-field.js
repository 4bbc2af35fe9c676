// The field in which anyone types a name. It needs no Python, which tidies the name later.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../i18n/i18n.js";
import { fieldValue } from "./controls.js";

/** `LONGEST_NAME` in pife_core/names.py. */
const LONGEST_NAME = 24;

/**
 * Typed text without the stray spaces and split accents that would count toward the limit.
 * @param {string} text
 */
export const typedName = (text) => text.normalize("NFC").replace(/\s+/g, " ").trim();

/** @param {string} text */
export const isTooLong = (text) => [...typedName(text)].length > LONGEST_NAME;

/** @param {string} text */
export const isName = (text) => typedName(text) !== "" && !isTooLong(text);

/**
 * Nothing that is typed is cut off. `onInput` must keep the text as the next `value`, and redraw.
 * @param {object} field
 * @param {string} field.id the test hook, and the field's name
 * @param {string} field.value
 * @param {string} field.label
 * @param {string} [field.placeholder]
 * @param {(text: string) => void} field.onInput
 */
export function nameField({ id, value, label, placeholder = label, onInput }) {
  const isInvalid = isTooLong(value);
  return html`<span class="name-field">
    <input data-testid=${id} name=${id} autocomplete="off" autocapitalize="words" spellcheck="false"
      aria-label=${label} placeholder=${placeholder} aria-invalid=${isInvalid || nothing} .value=${live(value)}
      @input=${(/** @type {Event} */ event) => onInput(fieldValue(event))}>
    <small class="problem" role="alert">${isInvalid ? t("name.too-long", { most: LONGEST_NAME }) : nothing}</small>
  </span>`;
}
