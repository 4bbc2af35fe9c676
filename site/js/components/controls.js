// Buttons and form controls that several screens share.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  "shift-left": "M14 5h7v14h-7zM10 12H2M5 9l-3 3 3 3",
  "shift-right": "M3 5h7v14H3zM14 12h8M19 9l3 3-3 3",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  pile: "M10 4h10v15H10zM7 6 3 7.5l4 12.5",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  say: "M4 5h16v11H11l-4 4v-4H4z",
  people: "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 20c0-8 12-8 12 0M15 5a3 3 0 0 1 0 6M18 15c2 1 3 2.5 3 5",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  sort: "M4 7h16M4 12h11M4 17h6",
  round: "M4.5 13a7.5 7.5 0 1 0 1.5-5.5M5.5 3v5h5",
};

/** Their buttons are pressed several times in a row, so components/guard.js lets every tap through. */
const STEPPERS = ["minus", "plus", "left", "right", "shift-left", "shift-right"];

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}/></svg>`;

/**
 * @typedef {object} ButtonOptions
 * @property {string} [id] the test hook
 * @property {string} [kind] its classes
 * @property {boolean} [off]
 * @property {boolean} [pressed] for a button that stays on or off
 */

/**
 * A button that is `off` stays focusable, so that the keyboard never loses its place.
 * @param {unknown} content
 * @param {() => unknown} run
 * @param {ButtonOptions & {label?: string}} options
 */
export const button = (content, run, { id, kind = "", off = false, pressed, label } = {}) =>
  html`<button type="button" class="button ${kind}" data-testid=${id ?? nothing} aria-disabled=${off || nothing}
    aria-pressed=${pressed ?? nothing} aria-label=${label ?? nothing} title=${label ?? nothing} @click=${() => off || run()}>${content}</button>`;

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} run
 * @param {ButtonOptions} options
 */
export const iconButton = (name, label, run, options = {}) =>
  button(icon(name), run, {
    ...options,
    kind: `plain square ${STEPPERS.includes(name) ? "repeats" : ""}`,
    label,
  });

/** @type {(title: string, detail: string | undefined, run: () => unknown, options: ButtonOptions) => unknown} */
export const entryButton = (title, detail, run, options) =>
  button(html`<b><bdi>${title}</bdi></b> ${detail ? html`<small>${detail}</small>` : nothing}`, run, options);

/** @param {Event} event */
export const selectAll = (event) => /** @type {HTMLInputElement} */ (event.target).select();

/** @param {Event} event */
export const fieldValue = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @typedef {{name: string, label: string, options: unknown[][], value: string, choose: (value: string) => void}} Choice An option is a value and what it shows. */

/**
 * @param {Choice} choice
 * @param {unknown} more shown under the options
 * @param {string} kind
 */
export const radios = ({ name, label, options, value, choose }, more = nothing, kind = "segments") =>
  html`<fieldset>
    <legend>${label}</legend>
    <div class=${kind}>
      ${options.map(
        ([option, text]) => html`<label>
          <input type="radio" name=${name} value=${option} .checked=${live(option === value)} @change=${() => choose(String(option))}>
          <span>${text}</span>
        </label>`,
      )}
    </div>
    ${more}
  </fieldset>`;

/** @param {Choice} choice */
export const select = ({ name, label, options, value, choose }) =>
  html`<select name=${name} aria-label=${label} @change=${(/** @type {Event} */ event) => choose(fieldValue(event))}>
    ${options.map(([option, text]) => html`<option value=${option} .selected=${live(option === value)}>${text}</option>`)}
  </select>`;

/** @param {{name: string, label: string, isOn: boolean, flip: () => unknown}} choice */
export const toggle = ({ name, label, isOn, flip }) =>
  html`<label class="toggle">${label}<input type="checkbox" name=${name} .checked=${isOn} @change=${flip}></label>`;

/** @param {string} text empty for none */
export const problem = (text) => html`<p class="problem" role="alert" data-testid="problem">${text}</p>`;
