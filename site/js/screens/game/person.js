// The one editor of a person, on this device or in a group. Every change in it can be undone there.
import { html, nothing } from "lit-html";
import { button, select } from "../../components/controls.js";
import { isTooLong } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { personName } from "../../i18n/names.js";
import { attempt, confirm, openScreen } from "../../services/dialogs.js";
import { personFields } from "./person-fields.js";

/** @import { PersonSheet, Relative } from "../../protocol/messages.js" */
/**
 * @typedef {object} Editor
 * @property {() => Promise<PersonSheet>} load
 * @property {(profile: {name: string, face: number | null}) => Promise<unknown>} save
 * @property {(into: string) => Promise<unknown>} merge
 * @property {(merged: string) => Promise<unknown>} split
 * @property {(hidden: boolean) => Promise<unknown>} hide
 * @property {(other: Relative) => string} [describe] so that namesakes can be told apart
 */

const NOBODY = "-";

/** @param {Relative} other */
const withRounds = (other) => `${personName(other)} · ${t("people.rounds", { count: other.rounds })}`;

/** @param {Editor} editor */
export function editPerson({ load, save, merge, split, hide, describe = withRounds }) {
  /** @type {{name: string, face: number | null} | undefined} Once something has been typed or picked. */
  let edited;
  const profile = (/** @type {PersonSheet} */ { name, face }) => edited ?? { name, face };

  /**
   * @param {PersonSheet} person
   * @param {() => void} close
   */
  function merging(person, close) {
    const choose = async (/** @type {string} */ id) => {
      const other = person.others.find((one) => one.id === id);
      if (!other) return;
      const names = { one: personName(person), other: personName(other) };
      const text = `${other.met ? t("merge.met", names) : ""} ${t("merge.text", names)}`;
      if (await confirm("merge", {}, text)) await attempt(() => merge(id).then(close));
    };
    const others = person.others.map((other) => [other.id, describe(other)]);
    const label = t("merge.label");
    return html`<fieldset>
      <legend>${label}</legend>
      ${select({ name: "merge", label, options: [[NOBODY, t("merge.choose")], ...others], value: NOBODY, choose })}
      <p class="note">${t("merge.help")}</p>
    </fieldset>`;
  }

  /** @param {Relative} other */
  const splitting = (other) =>
    html`<p class="with-buttons"><span>${t("merge.includes", { name: describe(other) })}</span>
      ${button(t("merge.split"), () => attempt(() => split(other.id)), { id: "split-person" })}</p>`;

  /** @param {PersonSheet} person */
  const hiding = ({ hidden }) =>
    html`<p class="with-buttons note"><span>${t(hidden ? "people.is-hidden" : "people.hide-help")}</span>
      ${button(t(hidden ? "people.show" : "people.hide"), () => attempt(() => hide(!hidden)), { id: "hide-person" })}</p>`;

  openScreen({
    id: "person",
    load,
    title: (person) => (person ? personName(person) : ""),
    body(close, person) {
      const draft = profile(person);
      const label = t(person.isMe ? "people.your-name" : "people.name");
      return html`<div class="person-fields">
          ${personFields(draft, { id: "person-name", label, onChange: () => (edited = draft) })}
        </div>
        <p class="note">${t("people.tap-face")}</p>
        ${person.merged.map(splitting)}
        ${person.others.length ? merging(person, close) : nothing}
        ${person.mayHide ? hiding(person) : nothing}`;
    },
    footer: (close, person) =>
      button(t("people.save"), () => attempt(() => save(profile(person)).then(close)), {
        id: "save-person",
        kind: "main",
        off: isTooLong(profile(person).name),
      }),
  });
}
