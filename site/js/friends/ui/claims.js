// Who someone is: their name and face, or that they are a person whom the table knows, in a new browser.
import { html, nothing } from "lit-html";
import { button, problem } from "../../components/controls.js";
import { isTooLong, nameField, typedName } from "../../components/name-field.js";
import { personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { faceButton } from "../../screens/face-picker.js";
import { confirm, openScreen } from "../../services/dialogs.js";
import { redraw } from "../../services/redraw.js";
import { stored } from "../instances.js";

/** @import { OpenClaim, Profile } from "../../protocol/messages.js" */
/** @import { Party } from "./party.js" */

/** @typedef {{name: string, face: number | null, isNameMissing?: boolean}} Draft as it stands in the form, which a redraw must not undo */

/**
 * @param {string} id the field's test hook
 * @param {Draft} draft
 * @param {() => void} [onChange]
 */
export function profileFields(id, draft, onChange) {
  const edit = (/** @type {Partial<Draft>} */ changes) => {
    Object.assign(draft, changes, { isNameMissing: false });
    onChange?.();
    redraw();
  };
  return [
    faceButton(draft, (face) => edit({ face })),
    nameField({ id, value: draft.name, label: t("friends.your-name"), onInput: (name) => edit({ name }) }),
  ];
}

/**
 * A name and a face, with a button that hands them to `save` if there is a name.
 * @param {Draft} draft
 * @param {{field: string, button: string, label: string, refusal?: string}} form the first two are test hooks
 * @param {(name: string, face: number | null) => void} save
 */
export function profileForm(draft, { field, button: id, label, refusal = "" }, save) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    draft.isNameMissing = !typedName(draft.name);
    if (!draft.isNameMissing && !isTooLong(draft.name)) save(typedName(draft.name), draft.face);
    redraw();
  };
  return html`<form class="sitting-down" @submit=${submit}>
    ${profileFields(field, draft)}
    <button class="button main" data-testid=${id}>${label}</button>
    ${problem(draft.isNameMissing ? t("friends.name-missing") : refusal)}
  </form>`;
}

/**
 * @param {Party} party
 * @param {string} name
 * @param {number | null} face
 */
export function introduce({ client }, name, face) {
  stored.choose({ name, face });
  client.describe(name, face);
}

/** @param {Party} party */
export function openOwnProfile(party) {
  const draft = { name: party.visit.name, face: party.visit.face };
  openScreen({
    id: "own-profile",
    title: () => t("friends.profile"),
    body: (close) =>
      profileForm(
        draft,
        { field: "own-name", button: "save-name", label: t("friends.done") },
        (name, face) => {
          introduce(party, name, face);
          close();
        },
      ),
  });
}

/**
 * The host's browser runs the table, so nobody can be the host from another.
 * @param {Party} party
 * @returns {Profile[]}
 */
function claimable({ news }) {
  const others = news?.people.filter(({ id }) => id !== news.host && id !== news.me) ?? [];
  return [...others, ...(news?.group?.absent ?? [])];
}

/** @param {Party} party */
function openClaim(party) {
  const option = (/** @type {Profile} */ person, /** @type {() => void} */ close) => {
    const claim = () => {
      party.client.claim(person);
      close();
    };
    return button([personPortrait(person), html`<bdi>${person.name}</bdi>`], claim, { id: "claim-person" });
  };
  openScreen({
    id: "identity",
    title: () => t("friends.claim"),
    body: (close) =>
      html`<p>${t("friends.claim.text")}</p>
        <div class="claimable">${claimable(party).map((person) => option(person, close))}</div>`,
  });
}

/** @param {Party} party */
export function claimButton(party) {
  const { client, host } = party;
  if (client.wanted.claim)
    return button(t("friends.claim.withdraw"), () => client.withdrawClaim(), { id: "withdraw-claim" });
  if (host || claimable(party).length === 0) return nothing;
  return button(t("friends.claim.open"), () => openClaim(party), { id: "open-claim", kind: "plain claim" });
}

/**
 * The host confirms a claim, and the person who is claimed agrees to it.
 * @param {Party} party
 * @param {OpenClaim} claim
 */
export async function answerClaim({ host, client }, { id, person: { name } }) {
  const key = host ? "friends.confirm" : "friends.consent";
  const isTrue = await confirm(key, () => t(`${key}.text`, { name }));
  if (host) await host.command(isTrue ? "confirm-claim" : "refuse-claim", id);
  else client.consent(id, isTrue);
}
