// Hands the player a link or a text, to copy or to send.
import { html, nothing } from "lit-html";
import { copyText } from "../../components/clipboard.js";
import { button, fieldValue, problem } from "../../components/controls.js";
import { dailyText } from "../../i18n/daily.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { siteAddress } from "../../services/language.js";
import { failureText } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";

/** @param {Event} event */
const selectAll = (event) => /** @type {HTMLInputElement} */ (event.target).select();

/**
 * @param {string} kind
 * @param {() => {text: string, data: ShareData}} content to copy, and to send
 * @param {() => unknown} field shows the text
 */
function offer(kind, content, field) {
  let outcome = "";
  const report = (/** @type {string} */ key) => {
    outcome = key;
    redraw();
  };
  const copy = async () =>
    report(await copyText(content().text, document.querySelector(".share :is([readonly], .daily-text)")));
  // Closing the system's share sheet rejects too, and is no fault.
  const send = () =>
    navigator.share(content().data).catch(({ name }) => name === "AbortError" || report("share.not-sent"));
  openScreen({
    id: "share",
    title: () => t(`share.${kind}`),
    body: () => html`<p>${t(`share.${kind}.text`)}</p>
      ${field()}
      <p class="note" role="status">${outcome && t(outcome)}</p>`,
    footer: () => [
      "share" in navigator ? button(t("share.send"), send, { id: "send" }) : nothing,
      button(t("share.copy"), copy, { id: "copy", kind: "main" }),
    ],
  });
}

/**
 * @param {string} kind
 * @param {string} ending the query or the fragment
 */
function shareLink(kind, ending) {
  const url = siteAddress() + ending;
  const field = () =>
    html`<input readonly data-testid="link" aria-label=${t("share.link")} .value=${url} @focus=${selectAll}>`;
  offer(kind, () => ({ text: url, data: { url } }), field);
}

/**
 * @param {string} rules
 * @param {number} seats
 */
export const shareTable = (rules, seats) => shareLink("table", `?rules=${rules}&seats=${seats}`);

/** @param {string} round */
export const shareRound = (round) =>
  device.ask("link", { round }).then((link) => shareLink("round", `#round=${link}`));

/** @param {string} id */
export const sharePuzzle = (id) => shareLink("puzzle", `?puzzle=${id}`);

/** @param {import("../../protocol/messages.js").DailyResult} result */
export async function shareDaily(result) {
  let code = await device.update("daily-code", { name: result.signature });
  let failure = "";
  const text = () => dailyText(result, siteAddress(), code);
  const sign = async (/** @type {Event} */ event) => {
    const name = fieldValue(event);
    try {
      code = await device.update("daily-code", { name });
      [result.signature, failure] = [name, ""];
    } catch (error) {
      failure = t("notice.refused", { cause: failureText(error) });
    }
    redraw();
  };
  const { signature } = result;
  const fields = () => html`<label class="signature">${t("daily.your-name")}
      <input data-testid="daily-name" autocomplete="given-name" value=${signature} @input=${sign}></label>
    ${failure ? problem(failure) : nothing}
    <p class="daily-text" data-testid="daily-text">${text()}</p>`;
  offer("daily", () => ({ text: text(), data: { text: text() } }), fields);
}

/**
 * For browsers that download nothing.
 * @param {string} name without an ending
 * @param {string} text
 */
export function shareDocument(name, text) {
  // Chrome shares only the kinds of file on its list, which has text but not JSON.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  const field = () =>
    html`<textarea readonly data-testid="export-text" aria-label=${t("share.data")} .value=${text} @focus=${selectAll}></textarea>`;
  offer("data", () => ({ text, data: navigator.canShare?.({ files }) ? { files } : { text } }), field);
}
