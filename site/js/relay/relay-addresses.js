// Which relays a page may dial. The list can come from an invitation, which anyone can write.

import { orNull } from "../platform/or-null.js";
import { Refusal } from "../protocol/refusal.js";

const MOST_RELAYS = 8;
const LONGEST_ADDRESS = 120;

/** This machine or its own network. `URL` has already rewritten every other spelling of an IPv4 address. */
const LOCAL_HOST = new RegExp(
  [
    /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/,
    /^\[(::|f[c-e])/,
    /^([^.[]+|.*\.(localhost|local|lan|internal|home\.arpa))\.?$/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
);

/**
 * Reads a list as people type or paste it: parted by commas, spaces or lines, with or without `wss://`.
 * @param {string} text
 * @param {string} pageHost the host name that this page came from
 * @returns {string[]}
 */
export function parseRelays(text, pageHost) {
  const words = text
    .replace(/\p{Cf}/gu, "")
    .split(/[\s,;"'<>“”]+/)
    .filter((word) => /[\p{L}\d]/u.test(word));
  const relays = [...new Set(words.map((word) => parseRelay(word, pageHost)))];
  if (relays.length > MOST_RELAYS) throw new Refusal("too-many-relays", { most: MOST_RELAYS });
  return relays;
}

/**
 * @param {string} word
 * @param {string} pageHost
 */
function parseRelay(word, pageHost) {
  const values = { address: word.slice(0, LONGEST_ADDRESS) };
  const hasScheme = word.includes("://");
  const url = orNull(() => new URL(hasScheme ? word.replace(/^http/i, "ws") : `wss://${word}`));
  const isBareWord = !hasScheme && !/[.:]/.test(word);
  if (!url || !/^wss?:$/.test(url.protocol) || url.username || url.password || url.hash || isBareWord) {
    throw new Refusal("bad-relay", values);
  }
  if (url.href.length > LONGEST_ADDRESS) throw new Refusal("bad-relay", values);
  // A stranger's link must not turn the browser on its owner's network, nor send anything in the clear.
  const allowed = LOCAL_HOST.test(url.hostname) ? LOCAL_HOST.test(pageHost) : url.protocol === "wss:";
  if (!allowed) throw new Refusal("unsafe-relay", values);
  return url.href.replace(/\/$/, "");
}

/**
 * A relay as people know it.
 * @param {string} address
 */
export const relayName = (address) => address.replace(/^wss:\/\//, "");
