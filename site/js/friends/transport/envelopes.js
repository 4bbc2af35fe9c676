// What is inside an event. Every event is encrypted to the room, so a relay reads nothing and a stranger's
// noise costs one MAC. Inside that, whatever is one guest's own is encrypted between that guest and the host.
//
//   host to guests   room( {version, number, shared, boxes: {guest: pair(own)}} )
//   guest to host    room( {version, number, from, box: pair([number, note])} )
//
// `version`, `number`, `from` and the outer layer stay as they are in every release, so that any two can tell who is older.

import { decrypt, encrypt } from "nostr-tools/nip44";
import { validateEvent } from "nostr-tools/pure";
import { pack, unpack } from "./packing.js";

/** @import { Event } from "nostr-tools/pure" */

/** Raise this whenever an older page could misread a message, a view included. */
export const PROTOCOL_VERSION = 1;
export const LONGEST_GUEST_CONTENT = 2048;

/**
 * @typedef {{version: number, number: number} & Record<string, unknown>} Envelope
 * `number` rises with each message from one sender, so that anything repeated or overtaken can be dropped.
 */

/**
 * Boxes are labelled by the start of a guest's public key.
 * @param {string} publicKey
 */
export const labelOf = (publicKey) => publicKey.slice(0, 24);

/**
 * @param {Uint8Array} roomKey
 * @param {number} number
 * @param {unknown} shared
 * @param {{guest: string, pairKey: Uint8Array, own: unknown}[]} parts
 */
export async function sealBulletin(roomKey, number, shared, parts) {
  const [packedShared, ...packed] = await Promise.all([shared, ...parts.map(({ own }) => own)].map(pack));
  // Boxes are all one size, or a long one would tell the table whose hand is full of melds.
  const size = Math.max(0, ...packed.map((text) => text.length));
  const boxes = Object.fromEntries(
    parts.map(({ guest, pairKey }, index) => [labelOf(guest), encrypt(packed[index].padEnd(size), pairKey)]),
  );
  return encrypt(JSON.stringify({ version: PROTOCOL_VERSION, number, shared: packedShared, boxes }), roomKey);
}

/**
 * Rejects if the envelope is malformed. `own` is null when it has no box for this guest.
 * @param {Envelope} envelope
 * @param {string} guest
 * @param {Uint8Array} pairKey
 */
export async function openBulletin({ shared, boxes }, guest, pairKey) {
  const box = Object(boxes)[labelOf(guest)];
  const opened = await Promise.all([unpack(String(shared)), box ? unpack(decrypt(box, pairKey)) : null]);
  return { shared: opened[0], own: opened[1] };
}

/**
 * Notes are not deflated, so that one can still be sent while the page is closing.
 * @param {Uint8Array} roomKey
 * @param {string} guest
 * @param {Uint8Array} pairKey
 * @param {number} number
 * @param {unknown} note
 */
export function sealNote(roomKey, guest, pairKey, number, note) {
  const box = encrypt(JSON.stringify([number, note]), pairKey);
  return encrypt(JSON.stringify({ version: PROTOCOL_VERSION, number, from: labelOf(guest), box }), roomKey);
}

/**
 * Undefined unless the owner of `pairKey` wrote this note under this number. Any guest can write the outer layer.
 * @param {Envelope} envelope
 * @param {Uint8Array} pairKey
 * @returns {unknown}
 */
export function openNote({ number, box }, pairKey) {
  const opened = decryptJson(box, pairKey);
  return Array.isArray(opened) && opened[0] === number ? opened[1] : undefined;
}

/**
 * @param {unknown} event
 * @param {number} kind
 * @returns {event is Event}
 */
export const isEventOfKind = (event, kind) =>
  validateEvent(event) && /** @type {Event} */ (event).kind === kind;

/**
 * Null unless someone who holds the invitation wrote this.
 * @param {Event} event
 * @param {Uint8Array} roomKey
 * @returns {Envelope | null}
 */
export function openEnvelope(event, roomKey) {
  const envelope = Object(decryptJson(event.content, roomKey));
  return Number.isSafeInteger(envelope.version) && Number.isSafeInteger(envelope.number) ? envelope : null;
}

/**
 * @param {unknown} text
 * @param {Uint8Array} key
 * @returns {unknown}
 */
function decryptJson(text, key) {
  try {
    return JSON.parse(decrypt(/** @type {string} */ (text), key));
  } catch {
    return undefined;
  }
}
