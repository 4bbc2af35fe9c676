// One relay's stored events under one key (NIP-78). It has a socket of its own, so that storing cannot disturb play.

import { decrypt, encrypt } from "nostr-tools/nip44";
import { orNull } from "../platform/or-null.js";
import { publicKeyOf, sharedKey } from "./keys.js";
import { objectionIn } from "./relay.js";
import { RelaySocket } from "./relay-socket.js";
import { signerOf } from "./signing.js";

/** @import { RelayNews, SlotEvent } from "../protocol/messages.js" */

const KIND = 30078;
/** Looking events up takes a relay longer than passing one on. */
const PATIENCE = 4;

export class Shelf {
  /** @type {(type: RelayNews["type"], event?: SlotEvent) => void} */
  onNews = () => {};

  #signer;
  #cipher;
  #filter;
  /** The request whose stored events are arriving, if any. */
  #reading = "";
  #reads = 0;
  #hasServed = false;
  #written = "";

  /**
   * @param {import("./pool.js").Network} network
   * @param {string} address
   * @param {string} secret it signs, and encrypts to itself
   * @param {import("./signing.js").Calendar} calendar
   */
  constructor(network, address, secret, calendar) {
    const author = publicKeyOf(secret);
    this.#signer = signerOf(secret, calendar);
    this.#cipher = sharedKey(secret, author);
    this.#filter = { kinds: [KIND], authors: [author], limit: 500 };
    const use = { filter: this.#filter, signer: this.#signer, patience: PATIENCE };
    this.socket = new RelaySocket(network, address, use);
    this.socket.onFrame = (frame) => this.#hear(frame);
    this.socket.onChange = () => {
      const { state, subscription } = this.socket;
      [this.#reading, this.#hasServed] = [subscription, false];
      this.onNews(state === "listening" ? "up" : state);
    };
  }

  /** @param {number | null} until null to read everything afresh */
  read(until) {
    if (this.socket.state !== "listening") return;
    this.#stopReading();
    if (until === null) this.socket.resubscribe();
    this.#reading = until === null ? this.socket.subscription : `older-${++this.#reads}`;
    if (until !== null) this.socket.send("REQ", this.#reading, { ...this.#filter, until });
  }

  /**
   * @param {{name: string, date: number, text: string}} slot
   * @param {string[][]} [tags]
   */
  write({ name, date, text }, tags = []) {
    if (this.socket.state !== "listening") return;
    const content = encrypt(text, this.#cipher);
    const event = this.#signer.sign({ kind: KIND, created_at: date, tags: [["d", name], ...tags], content });
    this.#written = event.id;
    this.socket.publish(event);
  }

  #stopReading() {
    if (this.#reading && this.#reading !== this.socket.subscription) this.socket.send("CLOSE", this.#reading);
    this.#reading = "";
  }

  /** @param {unknown[]} frame */
  #hear([type, subject, detail, reason]) {
    const isRead = this.#reading !== "" && subject === this.#reading;
    if (type === "EVENT" && (isRead || subject === this.socket.subscription)) {
      this.#hasServed = true;
      const event = orNull(() => this.#open(detail));
      if (event) this.onNews(isRead ? "stored" : "live", event);
    } else if (type === "EOSE" && isRead) {
      // An empty reply may only mean that the relay does not know us yet. It will be asked again.
      if (this.socket.verdict.isSet && !this.#hasServed) return;
      this.#stopReading();
      this.onNews("end");
    } else if (type === "CLOSED" && isRead) this.socket.hangUp();
    else if (type === "OK" && subject === this.#written && detail !== true) {
      if (objectionIn(String(reason)) === "clock") this.#signer.calendar.correct();
      this.onNews("refused");
    }
  }

  /**
   * It throws unless the event is a slot of ours. Whoever can encrypt one can sign it, so that is not checked.
   * @param {any} event
   * @returns {SlotEvent | undefined}
   */
  #open({ id, created_at: date, tags, content }) {
    const [, name] = tags.find((/** @type {string[]} */ [key]) => key === "d");
    if (!Number.isSafeInteger(date) || date < 0) return;
    return {
      id: id.substring(0, 64),
      name: name.substring(0, 64),
      date,
      text: decrypt(content, this.#cipher),
    };
  }
}
