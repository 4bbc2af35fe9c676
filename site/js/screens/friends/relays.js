// The relays' sheet: how each is doing at the table in play, the connection check, and the player's own list.

import { html, nothing } from "lit-html";
import { button, fieldValue, problem } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { browserNetwork } from "../../relay/browser.js";
import { checkRelay } from "../../relay/check.js";
import { parseRelays, relayName } from "../../relay/relay-addresses.js";
import { openScreen } from "../../services/dialogs.js";
import { choices, choose } from "../../services/friends.js";
import { failureText, notify } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { addressNamesRelays, chosenRelays, orShipped } from "../../services/relay-choice.js";

/** @import { Finding } from "../../relay/check.js" */
/** @import { Pool } from "../../relay/pool.js" */

/**
 * @param {string} hook
 * @param {string} address
 * @param {{verdict: string, milliseconds?: number, stores?: boolean}} finding
 */
const relayRow = (hook, address, { verdict, milliseconds = 0, stores }) =>
  html`<li data-testid=${hook} data-verdict=${verdict} data-stores=${stores ?? nothing}>
    <bdi>${relayName(address)}</bdi> <span>${t(`friends.relay.${verdict}`, { milliseconds })}</span>
    ${stores === undefined || verdict === "unreachable" ? nothing : html`<small>${t(`friends.relay.stores-${stores}`)}</small>`}
  </li>`;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0);

/** For when no relay can be reached. Private Relay is reported to break WebSockets (WebKit bugs 298616 and 302561). */
export const unreachableHint = () =>
  isIos()
    ? html`<p class="note" data-testid="private-relay">${t("friends.relays.private-relay")}</p>`
    : nothing;

/** @param {Map<string, Finding | null>} findings null while one is being checked */
function checkTemplate(findings) {
  const verdicts = [...findings.values()].map((finding) => finding?.verdict ?? "checking");
  const count = verdicts.filter((verdict) => verdict === "works").length;
  const outcome = count > 0 ? "working" : "none";
  const storing = [...findings.values()].some((finding) => finding?.stores) ? "stored" : "not-stored";
  const keys = verdicts.includes("checking") ? ["slow"] : [outcome, storing];
  const summary =
    findings.size > 0 ? keys.map((key) => t(`friends.relays.${key}`, { count })).join(" ") : nothing;
  return html`<ul class="relay-list">
      ${[...findings].map(([address, finding]) => relayRow("relay", address, finding ?? { verdict: "checking" }))}
    </ul>
    <p role="status" data-testid="check-summary">${summary}</p>`;
}

/** @param {Pool} [pool] that of the table in play, if there is one */
export function openRelays(pool) {
  let text = choices().relays.join("\n");
  let failure = "";
  /** @type {Map<string, Finding | null>} */
  let findings = new Map();
  const reachesNone = () =>
    pool
      ? pool.connection === "unreachable"
      : findings.size > 0 && [...findings.values()].every((finding) => finding?.verdict === "unreachable");

  /** Saves the list if it is sound, and returns the relays that a new table would use. */
  function save() {
    failure = "";
    try {
      choose({ relays: parseRelays(text, location.hostname) });
      return orShipped(chosenRelays());
    } catch (error) {
      failure = failureText(error);
      return [];
    }
  }
  function check() {
    findings = new Map(save().map((address) => [address, null]));
    for (const address of findings.keys()) {
      checkRelay(browserNetwork, address).then((finding) => {
        findings.set(address, finding);
        redraw();
      });
    }
  }
  /** @param {Event} event */
  function type(event) {
    text = fieldValue(event);
    failure = "";
  }
  if (pool) pool.onRelayChange = redraw;
  openScreen({
    id: "relays",
    title: () => t("friends.relays.title"),
    body: () => html`<p>${t("friends.relays.text")}</p>
      ${
        pool
          ? html`<section><h3>${t("friends.relays.now")}</h3>
        <ul class="relay-list">${pool.relays.map(({ address, status }) => relayRow("relay-state", address, { verdict: status }))}</ul></section>`
          : nothing
      }
      ${pool && reachesNone() ? unreachableHint() : nothing}
      ${button(t("friends.check"), check, { id: "check-connection", kind: pool ? "" : "main", off: [...findings.values()].includes(null) })}
      ${checkTemplate(findings)}
      ${!pool && reachesNone() ? unreachableHint() : nothing}
      <label class="own-relays">${t("friends.relays.own")}
        <textarea name="relays" rows="4" spellcheck="false" autocapitalize="none" placeholder=${orShipped([]).join("\n")}
          .value=${text} @input=${type}></textarea>
      </label>
      ${problem(failure)}
      <p class="note">${t("friends.relays.note")} ${addressNamesRelays() ? t("friends.relays.address") : nothing}</p>`,
    onClose() {
      save();
      if (failure) notify({ code: "bad-relay", sticky: true, text: () => failure });
    },
  });
}
