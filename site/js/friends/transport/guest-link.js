// A guest's end of the wire: notes out, and bulletins in, each proven to be the host's.

import { verifyEvent } from "nostr-tools/pure";
import { Timer, TokenBucket } from "../../timing/clock.js";
import { isEventOfKind, openBulletin, openEnvelope, PROTOCOL_VERSION, sealNote } from "./envelopes.js";
import { publicKeyOf, roomKeys, sharedKey } from "./keys.js";
import { KINDS, Pool } from "./pool.js";

/** @import { Envelope } from "./envelopes.js" */
/** @import { Invitation } from "./invitation.js" */
/** @import { Network } from "./pool.js" */

const BULLETINS = { burst: 40, interval: 50 };

export class GuestLink {
  /** @type {(number: number, shared: unknown, own: unknown) => void} */
  onBulletin = () => {};
  /** @type {(version: number) => void} */
  onOtherVersion = () => {};
  /** Settles when all that has arrived has been opened. */
  opening = Promise.resolve();

  #host;
  #guest;
  #roomKey;
  #pairKey;
  #number = 0;
  #bucket;
  #putOff;

  /**
   * @param {Network} network
   * @param {Invitation} invitation
   * @param {string} guestSecret
   */
  constructor(network, invitation, guestSecret) {
    const { topic, key } = roomKeys(invitation);
    this.#host = invitation.host;
    this.#guest = publicKeyOf(guestSecret);
    this.#roomKey = key;
    this.#pairKey = sharedKey(guestSecret, invitation.host);
    this.#bucket = new TokenBucket(network.clock, BULLETINS);
    this.#putOff = new Timer(network.clock);
    const listenTo = { kinds: [KINDS.fromHost], authors: [invitation.host] };
    this.pool = new Pool(network, { relays: invitation.relays, topic, secret: guestSecret, listenTo });
    this.pool.onEvent = (event) => this.#receive(event);
  }

  /**
   * @param {number} number
   * @param {unknown} note
   */
  send(number, note) {
    this.pool.publish(KINDS.fromGuest, sealNote(this.#roomKey, this.#guest, this.#pairKey, number, note));
  }

  /**
   * @param {unknown} event
   * @returns {boolean} false if its signature is forged
   */
  #receive(event) {
    if (!isEventOfKind(event, KINDS.fromHost) || event.pubkey !== this.#host) return true;
    const envelope = openEnvelope(event, this.#roomKey);
    if (!envelope || envelope.number <= this.#number) return true;
    if (!verifyEvent(event)) return false;
    this.#number = envelope.number;
    if (envelope.version === PROTOCOL_VERSION) this.#open(envelope);
    else this.onOtherVersion(envelope.version);
    return true;
  }

  /**
   * In a flood only the newest is opened, a little later.
   * @param {Envelope} envelope
   */
  #open(envelope) {
    this.#putOff.clear();
    if (!this.#bucket.take()) return this.#putOff.set(BULLETINS.interval, () => this.#open(envelope));
    const opened = openBulletin(envelope, this.#guest, this.#pairKey).catch(() => null);
    this.opening = Promise.allSettled([this.opening]).then(async () => {
      const bulletin = await opened;
      if (bulletin) this.onBulletin(envelope.number, bulletin.shared, bulletin.own);
    });
  }
}
