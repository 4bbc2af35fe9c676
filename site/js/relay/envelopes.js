// What is inside an event. Every event is encrypted to the room, so a relay reads nothing and a stranger's
// noise costs one MAC. Inside that, whatever is one person's own is encrypted between them and the host.
//
//   bulletin   room( {version, number, from, term, shared, boxes: {guest: pair(own)}, handover: pair(document)} )
//   note       room( {version, number, from, to, box: pair([number, note])} )
//   hello      room( {version, number, from} )
//
// `version`, `number`, `from` and the outer layer stay as they are in every release, so that any two can tell who is older.

import { decrypt, encrypt } from "nostr-tools/nip44";
import { validateEvent } from "nostr-tools/pure";
import { orNull } from "../platform/or-null.js";
import { pack, unpack } from "./packing.js";

/** @import { OwnPart } from "../protocol/messages.js" */

/** Raise this whenever an older page could misread a message, a view included. */
export const PROTOCOL_VERSION = 3;

/**
 * `number` rises with each message of a type from one sender, so that anything repeated or overtaken can be dropped.
 * @typedef {{version: number, number: number} & Record<string, unknown>} Envelope
 */

/**
 * Senders and boxes are labelled by the start of a public key.
 * @param {string} publicKey
 */
export const labelOf = (publicKey) => publicKey.slice(0, 24);

/** @param {Envelope} envelope */
export function typeOf(envelope) {
  if ("shared" in envelope) return "bulletin";
  return "box" in envelope ? "note" : "hello";
}

/**
 * @param {Uint8Array} roomKey
 * @param {string} sender
 * @param {number} number
 * @param {object} contents
 */
export const sealEnvelope = (roomKey, sender, number, contents) =>
  encrypt(JSON.stringify({ version: PROTOCOL_VERSION, number, from: labelOf(sender), ...contents }), roomKey);

/**
 * @param {unknown} shared
 * @param {{guest: string, pairKey: Uint8Array, own: OwnPart}[]} parts
 * @param {{pairKey: Uint8Array, document: string} | null} handover
 */
export async function packBulletin(shared, parts, handover) {
  const [packedShared, ...packed] = await Promise.all([shared, ...parts.map(({ own }) => own)].map(pack));
  // Boxes with cards are all one size, or a long one would tell the table whose hand is full of melds.
  const size = Math.max(0, ...packed.map((text) => text.length));
  const boxes = Object.fromEntries(
    parts.map(({ guest, pairKey, own }, index) => {
      const hasCards = own.before || Object.keys(own.now).length;
      return [labelOf(guest), encrypt(packed[index].padEnd(hasCards ? size : 0), pairKey)];
    }),
  );
  const sealed = handover && encrypt(await pack(handover.document), handover.pairKey);
  return { shared: packedShared, boxes, handover: sealed };
}

/**
 * Rejects if the envelope is malformed. `own` is null when it has no box for this guest, and `handover` unless
 * this guest is the successor.
 * @param {Envelope} envelope
 * @param {string} guest
 * @param {Uint8Array} pairKey
 */
export async function openBulletin(envelope, guest, pairKey) {
  const open = (/** @type {unknown} */ box) => (box ? unpack(decrypt(String(box), pairKey)) : null);
  const [shared, own] = await Promise.all([
    unpack(String(envelope.shared)),
    open(Object(envelope.boxes)[labelOf(guest)]),
  ]);
  const handover = Object(shared).successor === guest ? await open(envelope.handover) : null;
  return { shared, own, handover: typeof handover === "string" ? handover : null };
}

/**
 * Notes are not deflated, so that one can still be sent while the page is closing.
 * @param {Uint8Array} pairKey
 * @param {number} number
 * @param {unknown} note
 */
export const boxNote = (pairKey, number, note) => encrypt(JSON.stringify([number, note]), pairKey);

/**
 * Undefined unless the owner of `pairKey` wrote this note under this number. Any guest can write the outer layer.
 * @param {Envelope} envelope
 * @param {Uint8Array} pairKey
 * @returns {unknown}
 */
export function openNote({ number, box }, pairKey) {
  const opened = orNull(() => JSON.parse(decrypt(String(box), pairKey)));
  return Array.isArray(opened) && opened[0] === number ? opened[1] : undefined;
}

/**
 * Null unless this is an event, and someone who holds the invitation wrote it.
 * @param {unknown} event
 * @param {Uint8Array} roomKey
 * @returns {Envelope | null}
 */
export function openEnvelope(event, roomKey) {
  if (!validateEvent(event)) return null;
  const envelope = Object(orNull(() => JSON.parse(decrypt(event.content, roomKey))));
  return Number.isSafeInteger(envelope.version) && Number.isSafeInteger(envelope.number) ? envelope : null;
}
