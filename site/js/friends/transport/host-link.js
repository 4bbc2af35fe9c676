// The host's end of the wire: one event out for the whole table, and guests' notes in, each proven to be its
// sender's. The cheap checks come first, so that a flood costs little and uses up nobody else's bucket.

import { verifyEvent } from "nostr-tools/pure";
import { TokenBucket } from "../../timing/clock.js";
import {
  isEventOfKind,
  LONGEST_GUEST_CONTENT,
  labelOf,
  openEnvelope,
  openNote,
  PROTOCOL_VERSION,
  sealBulletin,
} from "./envelopes.js";
import { publicKeyOf, roomKeys, sharedKey } from "./keys.js";
import { KINDS, Pool } from "./pool.js";

/** @import { Network } from "./pool.js" */

const EACH_SEAT = { burst: 20, interval: 100 };
/** A new key costs a key exchange and a signature, some 50 ms on a cheap phone. */
const ALL_OTHERS = { burst: 24, interval: 250 };
const MOST_SENDERS = 128;

export class HostLink {
  /** @type {(guest: string, number: number, note: unknown) => void} */
  onNote = () => {};
  /** @type {(version: number) => void} */
  onOtherVersion = () => {};
  /**
   * Those in a seat have an bucket each. Everyone else shares one.
   * @type {(guest: string) => boolean}
   */
  isSeated = () => false;

  #clock;
  #hostSecret;
  #roomKey;
  #others;
  /** @type {Map<string, {pairKey: Uint8Array, number: number, bucket: TokenBucket}>} */
  #senders = new Map();
  #sending = Promise.resolve();

  /**
   * @param {Network} network
   * @param {{secret: string, hostSecret: string, relays: string[]}} room
   */
  constructor(network, { secret, hostSecret, relays }) {
    const { topic, key } = roomKeys({ secret, host: publicKeyOf(hostSecret) });
    this.#clock = network.clock;
    this.#hostSecret = hostSecret;
    this.#roomKey = key;
    this.#others = new TokenBucket(network.clock, ALL_OTHERS);
    this.pool = new Pool(network, {
      relays,
      topic,
      secret: hostSecret,
      listenTo: { kinds: [KINDS.fromGuest] },
    });
    this.pool.onEvent = (event) => this.#receive(event);
  }

  /**
   * Resolves once the event has been handed to the relays.
   * @param {number} number
   * @param {unknown} shared
   * @param {Map<string, unknown>} own by guest
   */
  send(number, shared, own) {
    const parts = [...own].map(([guest, own]) => ({ guest, own, pairKey: this.#sender(guest).pairKey }));
    const sealed = sealBulletin(this.#roomKey, number, shared, parts);
    this.#sending = Promise.all([sealed, this.#sending]).then(([content]) =>
      this.pool.publish(KINDS.fromHost, content),
    );
    return this.#sending;
  }

  /**
   * @param {unknown} event
   * @returns {boolean} false if its signature is forged
   */
  #receive(event) {
    if (!isEventOfKind(event, KINDS.fromGuest) || event.content.length > LONGEST_GUEST_CONTENT) return true;
    const envelope = openEnvelope(event, this.#roomKey);
    // Without `from`, someone with no invitation could copy a note under ever new keys, and crowd out newcomers.
    if (envelope?.from !== labelOf(event.pubkey)) return true;
    if (envelope.version !== PROTOCOL_VERSION) {
      this.onOtherVersion(envelope.version);
      return true;
    }
    const isSeated = this.isSeated(event.pubkey);
    const isNew = !isSeated && !this.#senders.has(event.pubkey);
    if (isNew && !this.#others.take()) return true;
    if (isNew && !verifyEvent(event)) return false;
    const sender = this.#sender(event.pubkey);
    const note = envelope.number > sender.number ? openNote(envelope, sender.pairKey) : undefined;
    if (note === undefined) return true;
    if (!isNew && !(isSeated ? sender.bucket : this.#others).take()) return true;
    if (!verifyEvent(event)) return false;
    sender.number = envelope.number;
    this.onNote(event.pubkey, envelope.number, note);
    return true;
  }

  /** @param {string} guest */
  #sender(guest) {
    let sender = this.#senders.get(guest);
    if (sender) return sender;
    if (this.#senders.size >= MOST_SENDERS) {
      this.#senders.delete([...this.#senders.keys()].find((key) => !this.isSeated(key)) ?? "");
    }
    sender = {
      pairKey: sharedKey(this.#hostSecret, guest),
      number: 0,
      bucket: new TokenBucket(this.#clock, EACH_SEAT),
    };
    this.#senders.set(guest, sender);
    return sender;
  }
}
