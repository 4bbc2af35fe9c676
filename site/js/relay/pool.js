// Several relays used as one. An event goes to all that will take it, and may come back from any.

import { SECOND } from "../platform/timing/clock.js";
import { Relay } from "./relay.js";
import { Calendar, signerOf } from "./signing.js";

/** @import { Event } from "nostr-tools/pure" */
/** @import { Socket } from "./relay-socket.js" */
/** @import { Clock } from "../platform/timing/clock.js" */

/**
 * @typedef {import("./relay.js").Connection} Connection
 *
 * @typedef {object} Network what a pool needs of the browser
 * @property {Clock} clock
 * @property {(address: string) => Socket} dial
 * @property {() => number} random from 0 to 1
 * @property {() => number} date what this device believes the time to be, in milliseconds
 * @property {() => Promise<number>} trueDate a second opinion, or NaN
 */

/** In the ephemeral range, which relays need not keep. strfry keeps them for five minutes, and replays them. */
export const KINDS = { fromHost: 24931, fromGuest: 24932 };
/** Relays refuse an ephemeral event that is a minute old. */
const STAYS_FRESH = 20 * SECOND;
/**
 * The pool is in the first of these states that any relay is in.
 * @type {Connection[]}
 */
const BEST_FIRST = ["online", "connecting", "clock", "rate-limited", "refused", "silent"];

export class Pool {
  /** @type {Connection} */
  connection = "connecting";
  /**
   * Returns false for a bad signature, which an honest relay never passes on.
   * @type {(event: unknown) => boolean}
   */
  onEvent = () => true;
  /** Called when `connection` changes. */
  onChange = () => {};
  /** Called when the status of any one relay may have changed. */
  onRelayChange = () => {};
  /** Called when a relay connects while no other works, and there is nothing fresh to give it. */
  onReconnect = () => {};

  #network;
  #topic;
  #signer;
  /**
   * Each message replaces those before it, so only the last is worth sending late.
   * @type {{event: Event, at: number, sentTo: Set<Relay>} | null}
   */
  #last = null;

  /**
   * @param {Network} network
   * @param {{relays: string[], topic: string, secret: string}} options
   */
  constructor(network, { relays, topic, secret }) {
    this.#network = network;
    this.#topic = topic;
    this.#signer = signerOf(secret, new Calendar(network));
    // No `since`: phones have wrong clocks. Some relays answer a limit of 0 with nothing at all.
    const filter = { kinds: Object.values(KINDS), "#t": [topic], limit: 1 };
    /** @type {Relay[]} */
    this.relays = relays.map(
      (address) =>
        new Relay(network, address, {
          filter,
          signer: this.#signer,
          onChange: (relay) => this.#relayChanged(relay),
          onListening: (relay) => this.#relayConnected(relay),
          onRetry: (relay) => this.#retry(relay),
          onEvent: (event, relay) => this.onEvent(event) || relay.socket.hangUp(),
        }),
    );
  }

  open() {
    for (const relay of this.relays) relay.socket.dial();
  }

  wake() {
    for (const relay of this.relays) relay.socket.wake();
  }

  close() {
    for (const relay of this.relays) relay.close();
  }

  /**
   * @param {number} kind
   * @param {string} content
   */
  publish(kind, content) {
    const event = this.#sign(kind, content);
    const willing = this.relays.filter((relay) => relay.takesEvents);
    this.#last = { event, at: this.#network.clock.now(), sentTo: new Set(willing) };
    for (const relay of willing) relay.publish(event);
  }

  /**
   * @param {number} kind
   * @param {string} content
   */
  #sign(kind, content) {
    return this.#signer.sign({ kind, tags: [["t", this.#topic]], content });
  }

  get #fresh() {
    return this.#last && this.#network.clock.now() - this.#last.at < STAYS_FRESH ? this.#last : null;
  }

  /** @param {Relay} relay */
  #relayConnected(relay) {
    const wasOnline = this.connection === "online";
    this.#relayChanged(relay);
    if (!wasOnline && !this.#fresh && relay.isListening) this.onReconnect();
  }

  /** @param {Relay} relay */
  #relayChanged(relay) {
    const before = this.connection;
    const states = this.relays.map(({ status }) => status);
    this.connection = BEST_FIRST.find((state) => states.includes(state)) ?? "unreachable";
    for (const each of this.relays) {
      const others = this.relays.filter((other) => other !== each);
      const areOthersDown = others.length > 0 && !others.some((other) => other.isListening);
      each.adapt({ isUrgent: this.connection !== "online", areOthersDown });
    }
    if (relay.status === "online") this.#catchUp(relay);
    else this.#last?.sentTo.delete(relay);
    if (relay.status === "clock") this.#correctClock();
    this.onRelayChange();
    if (this.connection !== before) this.onChange();
  }

  /** @param {Relay} relay */
  #catchUp(relay) {
    const fresh = this.#fresh;
    if (!fresh || fresh.sentTo.has(relay)) return;
    fresh.sentTo.add(relay);
    relay.publish(fresh.event);
  }

  /**
   * The last message is signed again, because a relay drops one that it has seen or that has grown old.
   * @param {Relay} relay
   */
  #retry(relay) {
    if (!this.#last) return relay.clearObjection();
    this.#last.sentTo.add(relay);
    relay.publish(this.#sign(this.#last.event.kind, this.#last.event.content));
  }

  async #correctClock() {
    if (!(await this.#signer.calendar.correct())) return;
    if (this.#last) this.publish(this.#last.event.kind, this.#last.event.content);
    for (const relay of this.relays) if (relay.status === "clock") relay.clearObjection();
  }
}
