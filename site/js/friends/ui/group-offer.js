// Naming a table, which makes it a group. Once it is one, the way to its standings.
import { html, nothing } from "lit-html";
import { button, problem } from "../../components/controls.js";
import { isTooLong, nameField } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { go } from "../../services/navigation.js";
import { failureText } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";

/** @import { Host } from "../session/host.js" */
/** @import { Party } from "./party.js" */

const draft = { name: "", failure: "" };

/** @param {Host} host */
function namingForm(host) {
  const type = (/** @type {string} */ name) => {
    Object.assign(draft, { name, failure: "" });
    redraw();
  };
  async function keep(/** @type {Event} */ event) {
    event.preventDefault();
    if (isTooLong(draft.name)) return;
    await host.nameGroup(draft.name.trim()).then(
      () => type(""),
      (error) => (draft.failure = t("notice.refused", { cause: failureText(error) })),
    );
    redraw();
  }
  return html`<form class="sitting-down" @submit=${keep}>
    <p class="note">${t("group.offer")}</p>
    ${nameField({ id: "group-name", value: draft.name, label: t("group.name"), onInput: type })}
    <button class="button" data-testid="keep-group">${t("group.keep")}</button>
    ${problem(draft.failure)}
  </form>`;
}

/** @param {Party} party */
export function groupOffer({ host, visit: { group } }) {
  if (!group) return host ? namingForm(host) : nothing;
  return html`<div class="lobby-rules">
    <p class="note">${t("group.kept")}</p>
    ${button(t("group.standings"), () => go("group", group), { id: "open-group" })}
  </div>`;
}
