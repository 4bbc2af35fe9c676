// Saying who someone is in a group: a face to tap, or else a typed name, which may turn out to be a member's.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { isName } from "../../components/name-field.js";
import { personPortrait } from "../../components/people.js";
import { shortDay } from "../../i18n/days.js";
import { rich, t } from "../../i18n/i18n.js";
import { personFields } from "../../screens/game/person-fields.js";
import { attempt, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";

/** @import { Introduction, MemberRecord } from "../../protocol/messages.js" */
/** @typedef {{id: string | null, name: string, face: number | null}} Person With no id, they are new to the group. */

/** @param {() => unknown} run when Enter is pressed in a field */
export const onEnter = (run) => (/** @type {KeyboardEvent} */ event) =>
  event.key === "Enter" && event.target instanceof HTMLInputElement && run();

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
export const faceGrid = (hook, people, choose, isPressed) =>
  html`<div class="member-faces">${people.map(
    (person) => html`<button type="button" class="button" data-testid=${hook} data-person=${person.name}
      aria-pressed=${isPressed?.(person) ?? nothing} @click=${() => choose(person)}>
      ${personPortrait(person)}
      <span><bdi>${person.name}</bdi> ${person.record ? html`<small>${recordText(person.record)}</small>` : nothing}</span>
    </button>`,
  )}</div>`;

/**
 * Whom a typed name means. It asks if that could be a member, and gives null if the question is closed.
 * @param {string} id the group's
 * @param {{name: string, face?: number | null}} typed
 * @param {"me" | "other"} whose
 * @returns {Promise<Person | null>}
 */
async function resolveName(id, { name, face = null }, whose) {
  const [stranger, namesakes] = [{ id: null, name, face }, await device.ask("group-namesakes", { id, name })];
  if (namesakes.length === 0) return stranger;
  return new Promise((resolve) => {
    const answer = (/** @type {() => void} */ close) => (/** @type {Person} */ person) => {
      resolve(person);
      close();
    };
    openScreen({
      id: "namesakes",
      title: () => t(`group.namesake.${whose}`),
      body: (close) =>
        html`<p>${t(`group.namesake.${whose}.text`)}</p>${faceGrid("namesake", namesakes, answer(close))}`,
      footer: (close) =>
        button(t(`group.namesake.${whose}.no`), () => answer(close)(stranger), { id: "someone-else" }),
      onClose: () => resolve(null),
    });
  });
}

/**
 * A sheet for the name and face of someone who is not in the list.
 * @param {string} id the group's
 * @param {{name: string, face: number | null}} draft
 * @param {"me" | "other"} whose
 * @returns {Promise<Person | null>}
 */
export function askNewcomer(id, draft, whose) {
  return new Promise((resolve) => {
    const label = t(whose === "me" ? "people.your-name" : "people.name");
    const submit = async (/** @type {() => void} */ close) => {
      const person = isName(draft.name) && (await resolveName(id, draft, whose));
      if (!person) return;
      resolve(person);
      close();
    };
    openScreen({
      id: "newcomer",
      title: () => t(`group.newcomer.${whose}`),
      body: (
        close,
      ) => html`<div class="person-fields" @keydown=${onEnter(() => attempt(() => submit(close)))}>
        ${personFields(draft, { id: "newcomer-name", label })}</div><p class="note">${t("people.tap-face")}</p>`,
      footer: (close) =>
        button(t("group.done"), () => attempt(() => submit(close)), {
          id: "save-newcomer",
          kind: "main",
          off: !isName(draft.name),
        }),
      onClose: () => resolve(null),
    });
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
 * For a name that was typed at a group's table. Resolves to whether this browser is now somebody.
 * @param {string} id the group's
 * @param {{name: string, face?: number | null}} typed
 */
export const introduce = async (id, typed) => claim(id, await resolveName(id, typed, "me"));

/**
 * @param {string} id the group's
 * @param {Introduction} who
 * @param {() => unknown} [then]
 */
export function whoChoices(id, { faces, ownerName, ownerFace }, then) {
  const be = (/** @type {Person | null} */ me) => attempt(async () => (await claim(id, me)) && then?.());
  const arrive = async () => be(await askNewcomer(id, { name: ownerName, face: ownerFace }, "me"));
  return html`${faceGrid("who", faces, be)}
    ${button(t(faces.length > 0 ? "group.who.not-listed" : "group.who.first"), arrive, { id: "who-new", kind: faces.length > 0 ? "" : "main" })}`;
}

/**
 * @param {string} id the group's
 * @param {Person} me
 */
export const meLine = (id, me) =>
  html`<p class="group-me" data-testid="me"><span>${rich("group.me", { name: html`<bdi>${me.name}</bdi>` })}</span>
    ${button(t("group.not-me"), () => attempt(() => device.update("group-disclaim", { id })), { id: "not-me", kind: "plain" })}</p>`;

/**
 * For whatever is done in a member's name. A browser that is nobody is asked first.
 * @param {string} id the group's
 * @param {() => unknown} run
 */
export async function asMember(id, run) {
  const who = await device.ask("group-who", { id });
  if (who.me) return run();
  openScreen({
    id: "who",
    title: () => t("group.who"),
    body: (close) =>
      whoChoices(id, who, () => {
        close();
        return run();
      }),
  });
}
