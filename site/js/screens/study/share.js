// Shows the player a link or a text, to send to a chat.
import { html } from "lit-html";
import { fieldValue, selectAll } from "../../components/controls.js";
import { dailyText } from "../../i18n/daily.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { siteAddress } from "../../services/language.js";
import { shareButton } from "../../services/sharing.js";

/** @param {string} text */
const sendButton = (text) => shareButton(t("share.send"), { text }, { id: "send", kind: "main" });

/**
 * @param {"table" | "round" | "puzzle"} kind
 * @param {string} ending the query or the fragment
 */
export function shareLink(kind, ending) {
  const url = siteAddress() + ending;
  openScreen({
    id: "share",
    title: () => t(`share.${kind}`),
    body: () => html`<p>${t(`share.${kind}.text`)}</p>
      <input readonly data-testid="link" aria-label=${t("share.link")} .value=${url} @focus=${selectAll}>`,
    footer: () => sendButton(url),
  });
}

/**
 * @param {string} rules
 * @param {number} seats
 */
export const shareTable = (rules, seats) => shareLink("table", `?rules=${rules}&seats=${seats}`);

export function shareDaily() {
  /** @type {string | undefined} */
  let name;
  openScreen({
    id: "share",
    title: () => t("share.daily"),
    inputs: () => name,
    load: () => device.update("daily-code", { name }),
    body: (_, message) => html`<p>${t("share.daily.text")}</p>
      <label class="signature">${t("daily.your-name")}
        <input data-testid="daily-name" autocomplete="given-name" value=${name ?? message.name}
          @input=${(/** @type {Event} */ event) => (name = fieldValue(event))}></label>
      <p class="daily-text" data-testid="daily-text">${dailyText(message, siteAddress())}</p>`,
    footer: (_, message) => sendButton(dailyText(message, siteAddress())),
  });
}
