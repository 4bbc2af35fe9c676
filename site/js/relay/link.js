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
import { roomKeys, sharedKey } from "./keys.js";
import { KINDS, Pool } from "./pool.js";

/** @import { Event } from "nostr-tools/pure" */
/** @import { Letter, Outgoing, Received, RoomChannel } from "../protocol/messages.js" */
/** @import { Envelope } from "./envelopes.js" */
/** @import { Network } from "./pool.js" */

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

export class Link {
  /** @type {(message: Received) => void} */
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
  #roomKey;
  #others;
  /** @type {Map<string, Sender>} */
  #senders = new Map();

  /**
   * @param {Network} network
   * @param {RoomChannel} channel with the relays to dial
   */
  constructor(network, { room, roomSecret, relays, secret, key: ownKey }) {
    const { topic, key } = roomKeys({ secret: roomSecret, host: room });
    this.key = ownKey;
    this.#clock = network.clock;
    this.#secret = secret;
    this.#roomKey = key;
    this.#others = new TokenBucket(network.clock, ALL_OTHERS);
    this.pool = new Pool(network, { relays, topic, secret });
    this.pool.onEvent = (event) => this.#receive(event);
  }

  /**
   * Resolves once the event has been handed to the relays.
   * @param {Outgoing} outgoing
   */
  async sendBulletin({ number, term, bulletin: shared, parts, handover }) {
    const boxes = Object.entries(parts).map(([guest, own]) => ({
      guest,
      own,
      pairKey: this.#pairKey(guest),
    }));
    const { successor } = shared;
    const whole = handover && successor ? { document: handover, pairKey: this.#pairKey(successor) } : null;
    this.#publish(KINDS.fromHost, number, { term, ...(await packBulletin(shared, boxes, whole)) });
  }

  /** @param {Letter} letter */
  sendLetter({ to, number, note }) {
    this.#publish(KINDS.fromGuest, number, to ? { to, box: boxNote(this.#pairKey(to), number, note) } : {});
  }

  /**
   * @param {number} kind
   * @param {number} number
   * @param {object} contents
   */
  #publish(kind, number, contents) {
    this.pool.publish(kind, sealEnvelope(this.#roomKey, this.key, number, contents));
  }

  /**
   * @param {unknown} unchecked
   * @returns {boolean} false if its signature is forged
   */
  #receive(unchecked) {
    const event = /** @type {Event} */ (unchecked);
    const isWanted = event?.kind === KINDS.fromHost || (event?.kind === KINDS.fromGuest && this.isHosting());
    const envelope = isWanted && event.pubkey !== this.key && openEnvelope(event, this.#roomKey);
    // It names its sender, or someone with no invitation could copy it under new keys, and crowd out newcomers.
    if (!envelope || envelope.from !== labelOf(event.pubkey)) return true;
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
   * Rejects if the envelope is malformed.
   * @param {Event} event
   * @param {Envelope} envelope
   * @returns {Promise<Received | null>}
   */
  async #open({ pubkey: sender }, envelope) {
    const { version, number, term, to } = envelope;
    if (version !== PROTOCOL_VERSION)
      return { kind: version > PROTOCOL_VERSION ? "newer" : "older", sender, number };
    const kind = typeOf(envelope);
    if (kind === "hello") return { kind, sender, number };
    if (kind === "bulletin") {
      const opened = await openBulletin(envelope, this.key, this.#pairKey(sender));
      return { kind, sender, number, term: Number(term), ...opened };
    }
    if (to === this.key) return { kind, sender, number, note: openNote(envelope, this.#pairKey(sender)) };
    return { kind: "witness", sender, number, to: String(to) };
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
