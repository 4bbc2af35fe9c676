// Saying who someone is in a group: a face to tap, or else a typed name, which may turn out to be a member's.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { isName } from "../../components/name-field.js";
import { personPortrait } from "../../components/people.js";
import { shortDay } from "../../i18n/days.js";
import { rich, t } from "../../i18n/i18n.js";
import { personFields } from "../../screens/game/person-fields.js";
import { ask, attempt, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";

/** @import { Introduction, MemberRecord } from "../../protocol/messages.js" */
/** @typedef {{id: string | null, name: string, face: number | null}} Person With no id, they are new to the group. */

/** @param {MemberRecord} record */
const recordText = ({ matches, played, lastPlayed }) =>
  lastPlayed === null
    ? t("group.never-played")
    : t("group.record", { matches, played, day: shortDay(lastPlayed) });

/**
 * @template {Person & {record?: MemberRecord | null}} P
 * @param {string} hook
 * @param {P[]} people
 * @param {(person: P) => unknown} choose
 * @param {(person: P) => boolean} [isPressed]
 */
export function faceGrid(hook, people, choose, isPressed) {
  const face = (/** @type {P} */ person) =>
    html`<button type="button" class="button ${person.record ? "with-record" : ""}" data-testid=${hook} data-person=${person.name}
      aria-pressed=${isPressed?.(person) ?? nothing} @click=${() => choose(person)}>
      ${personPortrait(person)}
      <span><bdi>${person.name}</bdi> ${person.record ? html`<small>${recordText(person.record)}</small>` : nothing}</span>
    </button>`;
  return html`<div class="member-faces">${people.map(face)}</div>`;
}

/**
 * Whom a typed name means. It asks if that could be a member, and gives null if the question is closed.
 * @param {string} id the group's
 * @param {Omit<Person, "id">} typed
 * @param {"me" | "other"} whose
 * @returns {Promise<Person | null>}
 */
export async function resolveName(id, { name, face }, whose) {
  const [stranger, namesakes] = [{ id: null, name, face }, await device.ask("group-namesakes", { id, name })];
  if (namesakes.length === 0) return stranger;
  const key = `group.namesake.${whose}`;
  return ask((answer) => ({
    id: "namesakes",
    title: () => t(key),
    body: () => html`<p>${t(`${key}.text`)}</p>${faceGrid("namesake", namesakes, answer)}`,
    footer: () => button(t(`${key}.no`), () => answer(stranger), { id: "someone-else" }),
  }));
}

/**
 * A sheet that takes a name: a person's, if the draft has a face, or else a group's.
 * @template {{name: string, face?: number | null}} Draft
 * @param {{title: string, label: string, note: string}} words by their keys
 * @param {Draft} draft
 * @param {(draft: Draft) => Promise<unknown>} save the sheet stays open if this gives false
 */
export function askName({ title, label, note }, draft, save) {
  const submit = (/** @type {() => void} */ close) =>
    isName(draft.name) && attempt(async () => (await save(draft)) === false || close());
  const fields = () =>
    personFields(draft, { id: "new-name", label: t(label) }).slice("face" in draft ? 0 : 1);
  openScreen({
    id: "ask-name",
    title: () => t(title),
    body: (close) => html`<div class="person-fields"
        @keydown=${(/** @type {KeyboardEvent} */ { key, target }) => key === "Enter" && target instanceof HTMLInputElement && submit(close)}
      >${fields()}</div><p class="note">${t(note)}</p>`,
    footer: (close) =>
      button(t("group.done"), () => submit(close), {
        id: "save-name",
        kind: "main",
        off: !isName(draft.name),
      }),
  });
}

/**
 * @param {string} id the group's
 * @param {Person | null} me
 */
async function claim(id, me) {
  if (me) await device.update("group-claim", { id, person: me.id, name: me.name, face: me.face });
  return me !== null;
}

/**
 * Resolves to whether this browser is now somebody.
 * @param {string} id the group's
 * @param {Omit<Person, "id">} typed
 */
export const introduce = async (id, typed) => claim(id, await resolveName(id, typed, "me"));

/**
 * @param {string} id the group's
 * @param {Introduction} who
 * @param {{hasForm?: boolean, done?: () => unknown}} options `hasForm`: a field for a name follows
 */
export function whoChoices(id, { faces, ownerName: name, ownerFace: face }, { hasForm, done } = {}) {
  if (hasForm && faces.length === 0) return nothing;
  const words = { title: "group.newcomer.me", label: "people.your-name", note: "people.tap-face" };
  const arrive = () =>
    askName(words, { name, face }, async (typed) => (await introduce(id, typed)) && done?.());
  const [label, kind] = faces.length > 0 ? ["not-listed", ""] : ["first", "main"];
  return html`<div class="group-who"><h3>${t("group.who")}</h3>
    ${faceGrid("who", faces, (me) => attempt(() => claim(id, me).then(done)))}
    ${hasForm ? html`<p>${t("group.who.or-type")}</p>` : button(t(`group.who.${label}`), arrive, { id: "who-new", kind })}
  </div>`;
}

/**
 * @param {string} id the group's
 * @param {Person} me
 */
export function meLine(id, me) {
  const disclaim = () =>
    device.update("group-disclaim", { id }).then(() => document.querySelector(".group-body")?.scrollTo(0, 0));
  return html`<p class="group-me" data-testid="me"><span>${rich("group.me", { name: html`<bdi>${me.name}</bdi>` })}</span>
    ${button(t("group.not-me"), () => attempt(disclaim), { id: "not-me", kind: "plain" })}</p>`;
}

/**
 * For whatever is done in a member's name. A browser that is nobody is asked first.
 * @param {string} id the group's
 * @param {() => unknown} run
 */
export async function asMember(id, run) {
  const who = await device.ask("group-who", { id });
  if (who.me) return run();
  const body = (/** @type {() => void} */ close) => whoChoices(id, who, { done: () => [close(), run()] });
  openScreen({ id: "introduction", title: () => t("group.who"), body });
}
