// Which relays a new table uses: those in the page's address, or else the player's own, or else the shipped ones.

import { Refusal } from "../protocol/refusal.js";
import { parseRelays } from "../relay/relay-addresses.js";
import SHIPPED from "../relay/relays.json" with { type: "json" };
import { choices } from "./friends.js";

const namedInAddress = () => new URLSearchParams(location.search).get("relays");

export const addressNamesRelays = () => namedInAddress() !== null;

/** The address's relays, or else the player's own. Empty for the shipped ones. Throws a `Refusal`. */
export function chosenRelays() {
  const named = namedInAddress();
  const relays = parseRelays(named ?? choices().relays.join(), location.hostname);
  if (named !== null && relays.length === 0) throw new Refusal("bad-relay", { address: named });
  return relays;
}

/** @param {string[]} relays */
export const orShipped = (relays) => (relays.length > 0 ? relays : SHIPPED);

/**
 * Everyone at a table must meet on the same relays, so a player's own list has no say here.
 * Anyone can write a link, so this throws a `Refusal` if it names a relay that must not be dialled.
 * @param {{relays: string[]}} invitation
 */
export const relaysFor = ({ relays }) =>
  orShipped(
    relays.length === 0 && addressNamesRelays()
      ? chosenRelays()
      : parseRelays(relays.join(), location.hostname),
  );
