// Someone's name and face, as fields. They need no Python, so a guest can fill them in while it downloads.
import { html } from "lit-html";
import { nameField } from "../../components/name-field.js";
import { FACES, personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { redraw } from "../../services/redraw.js";

/** @typedef {{name: string, face?: number | null}} Profile */

/**
 * Someone's face as a button that opens all the faces.
 * @param {Profile} person
 * @param {(face: number) => unknown} onPick
 * @param {number} index as for `personPortrait`
 */
export function faceButton(person, onPick, index = 0) {
  const option = (/** @type {number} */ face, /** @type {() => void} */ close) => {
    const choose = () => {
      close();
      onPick(face);
    };
    return html`<button type="button" class="face-button" data-testid="face" aria-pressed=${face === person.face}
      aria-label=${t("face.number", { number: face + 1 })} @click=${choose}>${personPortrait({ name: "", face })}</button>`;
  };
  const open = () =>
    openScreen({
      id: "faces",
      title: () => t("face.choose"),
      body: (close) =>
        html`<div class="face-grid">${Array.from({ length: FACES }, (_, face) => option(face, close))}</div>`,
    });
  const label = person.name ? t("face.choose-for", { name: person.name }) : t("face.choose");
  return html`<button type="button" class="face-button" data-testid="choose-face" aria-label=${label} title=${label}
    @click=${open}>${personPortrait(person, index)}</button>`;
}

/**
 * @param {Profile} draft which they change in place
 * @param {{id: string, label: string, onChange?: () => void}} field `id` is the name's test hook
 */
export function personFields(draft, { id, label, onChange }) {
  const edit = (/** @type {Partial<Profile>} */ changes) => {
    Object.assign(draft, changes);
    onChange?.();
    redraw();
  };
  return [
    faceButton(draft, (face) => edit({ face })),
    nameField({ id, value: draft.name, label, onInput: (name) => edit({ name }) }),
  ];
}
