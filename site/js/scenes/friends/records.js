// A table's results so far, and naming it, which makes it a group.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { isTooLong, nameField } from "../../components/name-field.js";
import { standingsTable } from "../../components/standings.js";
import { t } from "../../i18n/i18n.js";
import { attempt } from "../../services/dialogs.js";
import { go } from "../../services/navigation.js";

/** @import { Party } from "./party.js" */

/** @param {Party} party */
export function eveningTemplate({ view }) {
  const rows = view?.room?.evening ?? [];
  return rows.length > 0 ? standingsTable(rows, { id: "evening", title: t("friends.evening") }) : nothing;
}

let typed = "";

/** @param {Party} party */
export function groupOffer(party) {
  const { group, offers = [] } = party.view ?? {};
  if (group)
    return html`<div class="lobby-rules"><p class="note">${t("group.kept")}</p>
      ${button(t("group.standings"), () => go("group", group.id), { id: "open-group" })}</div>`;
  if (!offers.includes("name-group")) return nothing;
  const keep = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!isTooLong(typed) && (await party.act({ kind: "name-group", name: typed }))) typed = "";
  };
  const onInput = (/** @type {string} */ name) => attempt(() => (typed = name));
  return html`<form class="sitting-down naming" @submit=${keep}>
    <p class="note">${t("group.offer")}</p>
    ${nameField({ id: "group-name", value: typed, label: t("group.name"), onInput })}
    <button class="button" data-testid="keep-group">${t("group.keep")}</button>
    <p class="note">${t("group.sealed")}</p>
  </form>`;
}
