// A table's results so far, and naming it, which makes it a group.
import { html, nothing } from "lit-html";
import { button, problem } from "../../components/controls.js";
import { isTooLong, nameField } from "../../components/name-field.js";
import { standingsTable } from "../../components/standings.js";
import { t } from "../../i18n/i18n.js";
import { go } from "../../services/navigation.js";
import { failureText } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { sealedCopyNote } from "../group/home.js";

/** @import { Party } from "./party.js" */

/** @param {Party} party */
export function eveningTemplate({ view }) {
  const rows = view?.room?.evening ?? [];
  return rows.length > 0 ? standingsTable(rows, { id: "evening", title: t("friends.evening") }) : nothing;
}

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
