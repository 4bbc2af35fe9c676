// The link that a host sends: `#join=`, a format digit, the room in base 64, and three check characters.
// A fragment never reaches a web server.

import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { Refusal } from "../protocol/refusal.js";
import { fromBase64, toBase64 } from "./base64.js";
import { roomKeys } from "./keys.js";
import { parseRelays } from "./relay-addresses.js";

/**
 * @typedef {object} Invitation
 * @property {string} secret the room's, which every guest holds
 * @property {string} host the public key of its first host, which names the room whoever hosts it now
 * @property {string[]} relays empty for the shipped ones
 */

const FORMAT = 1;
const KEY_BYTES = 32;
const CHECK_LENGTH = 3;
const LONGEST_TOKEN = 1500;

/**
 * @param {Invitation} invitation
 * @param {string} page the address of the page that will open it
 */
export function invitationLink({ secret, host, relays }, page) {
  const bytes = [...hexToBytes(secret + host), ...new TextEncoder().encode(relays.join(" "))];
  const body = FORMAT + toBase64(Uint8Array.from(bytes));
  return `${page.replace(/[?#].*/s, "")}#join=${body}${checkCharacters(body)}`;
}

/**
 * Reads a link, even in the middle of a message, broken over lines, escaped or with something stuck to its end.
 * @param {string} text
 * @param {string} pageHost the host name that this page came from
 * @returns {Invitation}
 */
export function parseInvitation(text, pageHost) {
  const body = checkedBody(text);
  if (Number(body[0]) > FORMAT) throw new Refusal("newer-invitation");
  let secret, host, relays;
  try {
    const bytes = fromBase64(body.slice(1));
    secret = bytesToHex(bytes.subarray(0, KEY_BYTES));
    host = bytesToHex(bytes.subarray(KEY_BYTES, 2 * KEY_BYTES));
    relays = new TextDecoder().decode(bytes.subarray(2 * KEY_BYTES));
    roomKeys({ secret, host });
  } catch {
    throw new Refusal("bad-invitation");
  }
  return { secret, host, relays: parseRelays(relays, pageHost) };
}

/** @param {string} text */
function checkedBody(text) {
  const plain = text
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/%e2%80%[\da-f]{2}|%c2%a0/gi, "");
  const afterMark = /#\s*join=(\d.*)/is.exec(plain)?.[1] ?? "";
  const run = /^[\w-]*/.exec(afterMark.replace(/[\s\p{Cf}]/gu, "").slice(0, LONGEST_TOKEN))?.[0] ?? "";
  // Words that followed the link are now part of the run, so the check characters say where it ends.
  for (let end = run.length - CHECK_LENGTH; end > 2 * KEY_BYTES; end--) {
    const body = run.slice(0, end);
    if (run.startsWith(checkCharacters(body), end)) return body;
  }
  throw new Refusal("bad-invitation");
}

/**
 * Shows up a link that was cut short, and ends it on a character that no chat app trims.
 * @param {string} body
 */
function checkCharacters(body) {
  const PRIME = 46649; // the largest with three digits in base 36
  let sum = 0;
  for (let index = 0; index < body.length; index++) sum = (sum * 131 + body.charCodeAt(index)) % PRIME;
  return sum.toString(36).padStart(CHECK_LENGTH, "0");
}
