// Settings for relays: the player's own list, and the connection check.
import { html, nothing } from "lit-html";
import { button, fieldValue, problem } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { notify } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { browserNetwork } from "../transport/browser.js";
import { checkRelay } from "../transport/check.js";
import { parseRelays, relayName } from "../transport/relay-addresses.js";
import { chosenRelays, orShipped, refusalText, stored } from "./shared.js";
import { choiceToggle } from "./talk.js";

/** @import { Finding } from "../transport/check.js" */

/** @param {[string, Finding | null]} entry null while it is being checked */
const findingRow = ([address, finding]) =>
  html`<li data-testid="relay" data-verdict=${finding?.verdict ?? "checking"}>
    <bdi>${relayName(address)}</bdi>
    <span>${t(`friends.relay.${finding?.verdict ?? "checking"}`, { milliseconds: Object(finding).milliseconds })}</span>
  </li>`;

export function openRelays() {
  let text = stored.choices.relays.join("\n");
  let failure = "";
  /** @type {Map<string, Finding | null>} */
  let findings = new Map();
  const isChecking = () => [...findings.values()].includes(null);

  /** Keeps the list if it is sound, and returns the relays that a new table would use. */
  function keep() {
    failure = "";
    try {
      stored.choose({ relays: parseRelays(text, location.hostname) });
      return orShipped(chosenRelays());
    } catch (error) {
      failure = refusalText(error);
      return [];
    } finally {
      redraw();
    }
  }
  function check() {
    findings = new Map(keep().map((address) => [address, null]));
    for (const address of findings.keys()) {
      checkRelay(browserNetwork, address).then((finding) => {
        findings.set(address, finding);
        redraw();
      });
    }
    redraw();
  }
  function summary() {
    if (findings.size === 0 || isChecking()) return "";
    const count = [...findings.values()].filter((finding) => finding?.verdict === "works").length;
    return t(count > 0 ? "friends.relays.working" : "friends.relays.none", { count });
  }
  const type = (/** @type {Event} */ event) => {
    text = fieldValue(event);
    failure = "";
    redraw();
  };
  openScreen({
    id: "relays",
    title: () => t("setting.relays"),
    body: () => html`<p>${t("friends.relays.text")}</p>
      ${button(t("friends.check"), check, { id: "check-connection", kind: "main", off: isChecking() })}
      <ul class="relay-list">${[...findings].map(findingRow)}</ul>
      <p role="status" data-testid="check-summary">${summary()}</p>
      <label class="own-relays">${t("friends.relays.own")}
        <textarea name="relays" rows="4" spellcheck="false" autocapitalize="none" placeholder=${orShipped([]).join("\n")}
          .value=${text} @input=${type}></textarea>
      </label>
      ${problem(failure)}
      <p class="note">${t("friends.relays.note")} ${new URLSearchParams(location.search).has("relays") ? t("friends.relays.address") : nothing}</p>
      ${choiceToggle("signals")}${choiceToggle("muted")}`,
    onClose() {
      keep();
      if (failure) notify({ code: "bad-relay", sticky: true, text: () => failure });
    },
  });
}
