// Python reads invitations. This only guesses at a clean one, so that its relays can be dialled while Python starts.

import { bytesToHex } from "nostr-tools/utils";
import { fromBase64 } from "./base64.js";

const KEY_BYTES = 32;

/**
 * It throws, or is wrong, for a link that has been damaged.
 * @param {string} text
 */
export function guessInvitation(text) {
  const [link, body] = /#join=1([\w-]+)\w{3}$/.exec(text) ?? [];
  const bytes = fromBase64(body);
  const [roomSecret, room] = [0, KEY_BYTES].map((at) => bytesToHex(bytes.subarray(at, at + KEY_BYTES)));
  const relays = new TextDecoder()
    .decode(bytes.subarray(2 * KEY_BYTES))
    .split(" ")
    .filter(Boolean);
  return { link, roomSecret, room, relays };
}
