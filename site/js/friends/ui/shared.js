// What every part of the friends' screens needs: storage, the relays in use, and Python when it is wanted.

import { t } from "../../i18n/i18n.js";
import { Refusal } from "../../protocol/refusal.js";
import { device, events, store } from "../../services/instances.js";
import { notify } from "../../services/notices.js";
import SHIPPED from "../relays.json" with { type: "json" };
import { Stored } from "../stored.js";
import { parseRelays } from "../transport/relay-addresses.js";

export const stored = new Stored(store);

/** The address's relays, or else the player's own. Empty for the shipped ones. Throws a `Refusal`. */
export function chosenRelays() {
  const named = new URLSearchParams(location.search).get("relays");
  const relays = parseRelays(named ?? stored.choices.relays.join(), location.hostname);
  if (named !== null && relays.length === 0) throw new Refusal("bad-relay", { address: named });
  return relays;
}

/** @param {string[]} relays */
export const orShipped = (relays) => (relays.length > 0 ? relays : SHIPPED);

/**
 * Anything but a refusal is a bug, and is thrown on.
 * @param {unknown} error
 */
export function refusalText(error) {
  if (!(error instanceof Refusal)) throw error;
  return t(`error.${error.code}`, error.values);
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
export function reportRefusal(error) {
  refusalText(error);
  notify({ code: /** @type {Refusal} */ (error).code, sticky: true, text: () => refusalText(error) });
}

/** @returns {Promise<unknown>} */
export const whenPythonIsReady = () =>
  device.status === "ready"
    ? Promise.resolve()
    : new Promise((resolve) => events.addEventListener("opened", resolve, { once: true }));

/**
 * Whether Python said no for good, as against being unable to answer just now.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export const isRefused = (error) => error instanceof Refusal && error.code !== "not-ready";
