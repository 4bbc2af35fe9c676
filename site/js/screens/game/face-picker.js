// Choosing a face. It needs no Python, which a guest at a friend's table may lack.
import { html } from "lit-html";
import { FACES, personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";

/**
 * @param {number | null} current
 * @returns {Promise<number | null>} the face that was tapped, or `current` if the sheet was closed
 */
export function pickFace(current) {
  return new Promise((resolve) => {
    let chosen = current;
    const option = (/** @type {number} */ face, /** @type {() => void} */ close) => {
      const choose = () => {
        chosen = face;
        close();
      };
      return html`<button type="button" class="face-button" data-testid="face" aria-pressed=${face === current}
        aria-label=${t("face.number", { number: face + 1 })} @click=${choose}>${personPortrait({ name: "", face })}</button>`;
    };
    openScreen({
      id: "faces",
      title: () => t("face.choose"),
      body: (close) =>
        html`<div class="face-grid">${Array.from({ length: FACES }, (_, face) => option(face, close))}</div>`,
      onClose: () => resolve(chosen),
    });
  });
}

/**
 * Someone's face as a button that opens the picker.
 * @param {{name: string, face?: number | null}} person
 * @param {(face: number | null) => unknown} onPick
 * @param {number} index as for `personPortrait`
 */
export function faceButton(person, onPick, index = 0) {
  const label = person.name ? t("face.choose-for", { name: person.name }) : t("face.choose");
  return html`<button type="button" class="face-button" data-testid="choose-face" aria-label=${label} title=${label}
    @click=${async () => onPick(await pickFace(person.face ?? null))}>${personPortrait(person, index)}</button>`;
}
