// Renaming the people whom this device knows, giving them faces, and merging two who are one.
import { html, nothing } from "lit-html";
import { button, problem, select } from "../../components/controls.js";
import { isTooLong, nameField } from "../../components/name-field.js";
import { personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { confirm, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { knownPeople, loadPeople, OWNER, personName, savePerson } from "../../services/people.js";
import { redraw } from "../../services/redraw.js";
import { faceButton } from "./person-fields.js";
import { Submission } from "./submission.js";

/** @import { KnownPerson } from "../../protocol/messages.js" */

const NOBODY = "-";

/** @param {KnownPerson} person */
const roundsText = ({ rounds }) => t("people.rounds", { count: rounds });

/**
 * @param {KnownPerson} person
 * @param {KnownPerson} into
 */
async function merge(person, into) {
  const names = {
    one: personName(person),
    other: personName(into),
    name: into.name || person.name || personName(into),
  };
  if (!(await confirm("merge", () => t("merge.text", names)))) return false;
  await device.change("merge-people", { person: person.id, into: into.id });
  await loadPeople();
  return true;
}

/** @param {KnownPerson} person */
function openPerson(person) {
  const draft = { ...person };
  const submission = new Submission();
  const edit = (/** @type {Partial<KnownPerson>} */ changes) => {
    Object.assign(draft, changes);
    redraw();
  };
  const others = knownPeople.filter(({ id }) => id !== person.id);
  const merging = (/** @type {() => void} */ close) =>
    html`<fieldset>
      <legend>${t("merge.label")}</legend>
      ${select({
        name: "merge",
        label: t("merge.label"),
        options: [
          [NOBODY, t("merge.choose")],
          ...others.map(
            (one) => /** @type {[string, string]} */ ([one.id, `${personName(one)} · ${roundsText(one)}`]),
          ),
        ],
        value: NOBODY,
        choose(id) {
          const into = others.find((one) => one.id === id);
          if (into) submission.run(async () => (await merge(person, into)) && close());
        },
      })}
      <p class="note">${t("merge.help")}</p>
    </fieldset>`;
  openScreen({
    id: "person",
    title: () => personName(person),
    body: (close) =>
      html`<div class="person-fields">
        ${faceButton(draft, (face) => edit({ face }))}
        ${nameField({ id: "person-name", value: draft.name, label: t("people.name"), onInput: (name) => edit({ name }) })}
      </div>
      <p class="note">${t("people.tap-face")}</p>
      ${others.length ? merging(close) : nothing}`,
    footer: (close) => [
      problem(submission.failure),
      button(t("people.save"), () => submission.run(() => savePerson(draft).then(close)), {
        id: "save-person",
        kind: "main",
        off: isTooLong(draft.name),
      }),
    ],
  });
}

/** @param {() => unknown} [onClose] */
export async function openPeople(onClose) {
  await loadPeople();
  const row = (/** @type {KnownPerson} */ person) =>
    button(
      html`${personPortrait(person)}<span><b><bdi>${personName(person)}</bdi></b>
        <small>${person.id === OWNER && person.name ? `${t("seat.you")} · ` : ""}${roundsText(person)}</small></span>`,
      () => openPerson(person),
      { id: "known-person" },
    );
  openScreen({
    id: "known-people",
    title: () => t("people.title"),
    body: () =>
      html`<p class="note">${t("people.help")}</p><div class="person-list">${knownPeople.map(row)}</div>`,
    onClose,
  });
}
