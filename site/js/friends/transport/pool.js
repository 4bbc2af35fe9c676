// Several relays used as one. An event goes to all that will take it, and may come back from any.

import { finalizeEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { MINUTE, SECOND, TokenBucket } from "../../timing/clock.js";
import { Relay } from "./relay.js";

/** @import { Event } from "nostr-tools/pure" */
/** @import { Objection, Socket } from "./relay.js" */
/** @import { Clock } from "../../timing/clock.js" */

/**
 * @typedef {"connecting" | "online" | "unreachable" | Objection} Connection
 *
 * @typedef {object} Network what a pool needs of the browser
 * @property {Clock} clock
 * @property {(address: string) => Socket} dial
 * @property {() => number} date what this device believes the time to be, in milliseconds
 * @property {() => Promise<number>} trueDate a second opinion, or NaN
 */

/** In the ephemeral range, so that relays pass these on and keep none. */
export const KINDS = { fromHost: 24931, fromGuest: 24932 };
/** Relays refuse an ephemeral event that is a minute old. */
const STAYS_FRESH = 20 * SECOND;

export class Pool {
  /** @type {Connection} */
  connection = "connecting";
  /**
   * Returns false for a bad signature, which an honest relay never passes on.
   * @type {(event: unknown) => boolean}
   */
  onEvent = () => true;
  onChange = () => {};
  /** Called when relays work again and there is nothing fresh to give them. */
  onReconnect = () => {};

  #network;
  #topic;
  #secret;
  #clockError = 0;
  #clockChecks;
  /**
   * Each message replaces those before it, so only the last is worth sending late.
   * @type {{event: Event, at: number, sentTo: Set<Relay>} | null}
   */
  #last = null;

  /**
   * @param {Network} network
   * @param {{relays: string[], topic: string, secret: string, listenTo: object}} options
   */
  constructor(network, { relays, topic, secret, listenTo }) {
    this.#network = network;
    this.#topic = topic;
    this.#secret = hexToBytes(secret);
    this.#clockChecks = new TokenBucket(network.clock, { burst: 1, interval: MINUTE });
    /** @type {Relay[]} */
    this.relays = relays.map(
      (address) =>
        new Relay(address, {
          clock: network.clock,
          dial: network.dial,
          filter: { ...listenTo, "#t": [topic] },
          hasWorkingRelay: () => this.relays.some((relay) => relay.isWorking),
          onChange: (relay) => this.#relayChanged(relay),
          onEvent: (event, relay) => this.onEvent(event) || relay.hangUp(),
        }),
    );
  }

  open() {
    for (const relay of this.relays) relay.dial();
  }

  wake() {
    for (const relay of this.relays) relay.wake();
  }

  close() {
    for (const relay of this.relays) relay.close();
  }

  /**
   * @param {number} kind
   * @param {string} content
   */
  publish(kind, content) {
    const created_at = Math.floor((this.#network.date() - this.#clockError) / SECOND);
    const event = finalizeEvent({ kind, created_at, tags: [["t", this.#topic]], content }, this.#secret);
    const working = this.relays.filter((relay) => relay.isWorking);
    this.#last = { event, at: this.#network.clock.now(), sentTo: new Set(working) };
    for (const relay of working) relay.publish(event);
  }

  /** @param {Relay} relay */
  #relayChanged(relay) {
    const before = this.connection;
    this.connection = this.#summary();
    if (relay.objection === "clock") this.#correctClock();
    if (!relay.isWorking) this.#last?.sentTo.delete(relay);
    else if (this.#last && this.#network.clock.now() - this.#last.at < STAYS_FRESH) {
      if (!this.#last.sentTo.has(relay)) relay.publish(this.#last.event);
      this.#last.sentTo.add(relay);
    } else if (before !== "online") this.onReconnect();
    if (this.connection !== before) this.onChange();
  }

  /** @returns {Connection} */
  #summary() {
    if (this.relays.some((relay) => relay.isWorking)) return "online";
    if (this.relays.some((relay) => relay.state === "dialling" && !relay.hasFailed)) return "connecting";
    return this.relays.find((relay) => relay.state === "listening")?.objection ?? "unreachable";
  }

  async #correctClock() {
    if (!this.#clockChecks.take()) return;
    const trueDate = await this.#network.trueDate();
    const error = this.#network.date() - trueDate;
    if (Number.isNaN(error) || Math.abs(error - this.#clockError) < 10 * SECOND) return;
    this.#clockError = error;
    if (this.#last) this.publish(this.#last.event.kind, this.#last.event.content);
    for (const relay of this.relays) if (relay.objection === "clock") relay.clearBackoff();
  }
}
