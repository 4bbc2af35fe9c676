// One browser's connection to a room, as host or guest: messages out, and messages in, each proven to be its
// sender's. The cheap checks come first, so that a flood costs little and uses up nobody else's allowance.

import { verifyEvent } from "nostr-tools/pure";
import { TokenBucket } from "../platform/timing/clock.js";
import {
  boxNote,
  labelOf,
  openBulletin,
  openEnvelope,
  openNote,
  PROTOCOL_VERSION,
  packBulletin,
  sealEnvelope,
  typeOf,
} from "./envelopes.js";
import { publicKeyOf, roomKeys, sharedKey } from "./keys.js";
import { pack, unpack } from "./packing.js";
import { KINDS, Pool } from "./pool.js";

/** @import { Event } from "nostr-tools/pure" */
/** @import { Envelope } from "./envelopes.js" */
/** @import { Invitation } from "./invitation.js" */
/** @import { Network } from "./pool.js" */

/**
 * What arrives is proven to be `from` that key, and is otherwise unchecked.
 * @typedef {{type: "bulletin", from: string, number: number, term: number, shared: unknown, own: unknown, handover: string | null}} BulletinMessage
 * @typedef {{type: "note", from: string, number: number, note: unknown}} NoteMessage
 * @typedef {{type: "witness", from: string, to: string}} WitnessMessage a note to another host
 * @typedef {{type: "hello", from: string}} HelloMessage
 * @typedef {{type: "sync", from: string, sync: unknown}} SyncMessage
 * @typedef {{type: "other-version", from: string, isHost: boolean, isNewer: boolean}} VersionMessage
 * @typedef {BulletinMessage | NoteMessage | WitnessMessage | HelloMessage | SyncMessage | VersionMessage} Message
 */

/**
 * @typedef {object} Sender
 * @property {Record<string, number>} numbers that of its last message of each type
 * @property {TokenBucket} bucket
 * @property {Uint8Array} [pairKey]
 */

const EACH_TRUSTED = { burst: 40, interval: 100 };
/** A new key costs a key exchange and a signature, some 50 ms on a cheap phone. */
const ALL_OTHERS = { burst: 24, interval: 250 };
const MOST_SENDERS = 128;
const PUBLIC_KEY = /^[\da-f]{64}$/;

export class Link {
  /** @type {(message: Message) => void} */
  onMessage = () => {};
  /**
   * These senders have a token bucket each. Everyone else shares one.
   * @type {(key: string) => boolean}
   */
  isTrusted = () => false;
  /** A guest drops what other guests send, unopened. */
  isHosting = () => false;
  /** Settles when all that has arrived has been opened. */
  opening = Promise.resolve();

  #clock;
  #secret;
  #founder;
  #roomKey;
  #others;
  /** @type {Map<string, Sender>} */
  #senders = new Map();

  /**
   * @param {Network} network
   * @param {Invitation} invitation
   * @param {string} secret this browser's own, for this room
   */
  constructor(network, invitation, secret) {
    const { topic, key } = roomKeys(invitation);
    this.key = publicKeyOf(secret);
    this.#clock = network.clock;
    this.#secret = secret;
    this.#founder = invitation.host;
    this.#roomKey = key;
    this.#others = new TokenBucket(network.clock, ALL_OTHERS);
    const listenTo = { kinds: Object.values(KINDS) };
    this.pool = new Pool(network, { relays: invitation.relays, topic, secret, listenTo });
    this.pool.onEvent = (event) => this.#receive(event);
  }

  /**
   * Resolves once the event has been handed to the relays.
   * @param {{number: number, parts: Record<string, unknown>, handover: string | null}} outgoing
   * @param {number} term
   * @param {{successor: string | null}} shared
   */
  async sendBulletin({ number, parts, handover }, term, shared) {
    const boxes = Object.entries(parts).map(([guest, own]) => ({
      guest,
      own,
      pairKey: this.#pairKey(guest),
    }));
    const { successor } = shared;
    const whole = handover && successor ? { document: handover, pairKey: this.#pairKey(successor) } : null;
    this.#publish(KINDS.fromHost, number, { term, ...(await packBulletin(shared, boxes, whole)) });
  }

  /**
   * @param {string} to
   * @param {number} number
   * @param {unknown} note
   */
  sendNote(to, number, note) {
    this.#publish(KINDS.fromGuest, number, { to, box: boxNote(this.#pairKey(to), number, note) });
  }

  /**
   * Asks whoever is hosting for a bulletin.
   * @param {number} number
   */
  sendHello(number) {
    this.#publish(KINDS.fromGuest, number, {});
  }

  /**
   * Sent once, so that a relay which comes back is given the last move and not this.
   * @param {unknown} sync
   */
  async sendSync(sync) {
    const kind = this.isHosting() ? KINDS.fromHost : KINDS.fromGuest;
    this.#publish(kind, this.#clock.now(), { sync: await pack(sync) }, { resend: false });
  }

  /**
   * @param {number} kind
   * @param {number} number
   * @param {object} contents
   * @param {{resend?: boolean}} [options]
   */
  #publish(kind, number, contents, options) {
    this.pool.publish(kind, sealEnvelope(this.#roomKey, this.key, number, contents), options);
  }

  /**
   * @param {unknown} unchecked
   * @returns {boolean} false if its signature is forged
   */
  #receive(unchecked) {
    const event = /** @type {Event} */ (unchecked);
    const isWanted = event?.kind === KINDS.fromHost || (event?.kind === KINDS.fromGuest && this.isHosting());
    const envelope = isWanted && event.pubkey !== this.key && openEnvelope(event, this.#roomKey);
    if (!envelope || !this.#namesItsSender(event, envelope)) return true;
    const type = typeOf(envelope);
    if (envelope.number <= (this.#senders.get(event.pubkey)?.numbers[type] ?? 0)) return true;
    if (!this.#isWithinAllowance(event.pubkey)) return true;
    if (!verifyEvent(event)) return false;
    this.#sender(event.pubkey).numbers[type] = envelope.number;
    const opened = this.#open(event, envelope).catch(() => null);
    this.opening = Promise.allSettled([this.opening]).then(async () => {
      const message = await opened;
      if (message) this.onMessage(message);
    });
    return true;
  }

  /**
   * A guest sets its own host no limit. That carries everyone's moves, and could spoil the game anyway.
   * @param {string} key
   */
  #isWithinAllowance(key) {
    if (!this.isTrusted(key)) return this.#others.take();
    return !this.isHosting() || this.#sender(key).bucket.take();
  }

  /**
   * Or someone with no invitation could copy a message under ever new keys, and crowd out newcomers.
   * A bulletin of version 1 names no sender, and only the room's founder sent those.
   * @param {Event} event
   * @param {Envelope} envelope
   */
  #namesItsSender({ pubkey }, { from, version }) {
    return from === labelOf(pubkey) || (version === 1 && from === undefined && pubkey === this.#founder);
  }

  /**
   * Rejects if the envelope is malformed.
   * @param {Event} event
   * @param {Envelope} envelope
   * @returns {Promise<Message | null>}
   */
  async #open({ pubkey: from, kind }, envelope) {
    const { version, number, term, to } = envelope;
    if (version !== PROTOCOL_VERSION) {
      const isNewer = version > PROTOCOL_VERSION;
      return { type: "other-version", from, isHost: kind === KINDS.fromHost, isNewer };
    }
    const type = typeOf(envelope);
    if (type === "hello") return { type, from };
    if (type === "sync") return { type, from, sync: await unpack(String(envelope.sync)) };
    if (type === "bulletin") {
      if (typeof term !== "number" || !Number.isSafeInteger(term) || term < 1) return null;
      return { type, from, number, term, ...(await openBulletin(envelope, this.key, this.#pairKey(from))) };
    }
    if (to === this.key) return { type, from, number, note: openNote(envelope, this.#pairKey(from)) };
    return typeof to === "string" && PUBLIC_KEY.test(to) ? { type: "witness", from, to } : null;
  }

  /** @param {string} key */
  #pairKey(key) {
    const sender = this.#sender(key);
    sender.pairKey ??= sharedKey(this.#secret, key);
    return sender.pairKey;
  }

  /** @param {string} key */
  #sender(key) {
    let sender = this.#senders.get(key);
    if (sender) return sender;
    if (this.#senders.size >= MOST_SENDERS) {
      this.#senders.delete([...this.#senders.keys()].find((other) => !this.isTrusted(other)) ?? "");
    }
    sender = { numbers: {}, bucket: new TokenBucket(this.#clock, EACH_TRUSTED) };
    this.#senders.set(key, sender);
    return sender;
  }
}
