// A table's results so far, and naming it, which makes it a group.
import { html, nothing } from "lit-html";
import { button, problem } from "../../components/controls.js";
import { isTooLong, nameField } from "../../components/name-field.js";
import { personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { go } from "../../services/navigation.js";
import { failureText } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { sealedCopyNote } from "../group/home.js";
import { nameOf } from "./words.js";

/** @import { StandingsRow } from "../../protocol/messages.js" */
/** @import { Party } from "./party.js" */

/** @param {StandingsRow} row */
const eveningRow = (row) =>
  html`<tr data-person=${nameOf(row.name)} data-rounds=${row.rounds} data-matches=${row.matches}>
    <th scope="row"><span>${personPortrait(row)}<bdi>${nameOf(row.name)}</bdi></span></th>
    <td>${t("ending.won-of", { matches: row.matches, played: row.played })}</td><td>${row.rounds}</td>
  </tr>`;

/** @param {Party} party */
export const eveningTemplate = ({ view }) =>
  view?.room?.evening.length
    ? html`<table class="evening" data-testid="evening">
        <thead><tr>${["evening", "matches", "rounds"].map((key) => html`<th scope="col">${t(`friends.${key}`)}</th>`)}</tr></thead>
        <tbody>${view.room.evening.map(eveningRow)}</tbody>
      </table>`
    : nothing;

const draft = { name: "", failure: "" };

/** @param {Party} party */
export function groupOffer(party) {
  const { group, offers = [] } = party.view ?? {};
  if (group)
    return html`<div class="lobby-rules"><p class="note">${t("group.kept")}</p>
      ${button(t("group.standings"), () => go("group", group.id), { id: "open-group" })}</div>`;
  if (!offers.includes("name-group")) return nothing;
  const type = (/** @type {string} */ name, failure = "") => {
    Object.assign(draft, { name, failure });
    redraw();
  };
  const keep = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isTooLong(draft.name)) return;
    party.loop.act({ kind: "name-group", name: draft.name }).then(
      () => type(""),
      (error) => type(draft.name, t("notice.refused", { cause: failureText(error) })),
    );
  };
  return html`<form class="sitting-down naming" @submit=${keep}>
    <p class="note">${t("group.offer")}</p>
    ${nameField({ id: "group-name", value: draft.name, label: t("group.name"), onInput: type })}
    <button class="button" data-testid="keep-group">${t("group.keep")}</button>
    ${problem(draft.failure)}${sealedCopyNote()}
  </form>`;
}
