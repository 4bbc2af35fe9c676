// One relay (NIP-01): keeps a subscription alive on it, and publishes to it no faster than it will take.

import { backoff, MINUTE, SECOND, Timer } from "../../timing/clock.js";

/** @import { Clock } from "../../timing/clock.js" */
/** @import { Event } from "nostr-tools/pure" */

/**
 * @typedef {Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose" | "onerror">} Socket
 * @typedef {"rate-limited" | "clock" | "refused"} Objection why a relay is not taking our events
 *
 * @typedef {object} RelayOwner
 * @property {Clock} clock
 * @property {(address: string) => Socket} dial
 * @property {object} filter what to subscribe to
 * @property {() => boolean} hasWorkingRelay
 * @property {(relay: Relay) => void} onChange
 * @property {(event: unknown, relay: Relay) => void} onEvent
 */

/** strfry's limit on an event, and a little for the frame round it. */
const LONGEST_FRAME = 65 * 1024;
const SUBSCRIPTION = "table";
const DIAL_PATIENCE = 8 * SECOND;
const ANSWER_PATIENCE = 4 * SECOND;
const WAKING_PATIENCE = 1.5 * SECOND;
const LONGEST_SILENCE = 55 * SECOND;
/** A connection that lasted this long was a good one, so the next failure starts with a short pause. */
const SETTLED = 20 * SECOND;

export class Relay {
  /** @type {"dialling" | "listening" | "down"} */
  state = "dialling";
  /** @type {Objection | null} */
  objection = null;
  /** Whether any attempt has failed yet. Until then, a wait is just the first connection. */
  hasFailed = false;

  #owner;
  /** @type {Socket | null} */
  #socket = null;
  #dialledAt = 0;
  #failures = 0;
  #refusals = 0;
  #refusedAt = 0;
  #isAwaitingAnswer = false;
  /** The next step for the connection: to dial, to probe or to give up. */
  #watch;
  #rest;

  /**
   * @param {string} address
   * @param {RelayOwner} owner
   */
  constructor(address, owner) {
    this.address = address;
    this.#owner = owner;
    this.#watch = new Timer(owner.clock);
    this.#rest = new Timer(owner.clock);
  }

  get isWorking() {
    return this.state === "listening" && this.objection === null;
  }

  dial() {
    this.#dropSocket();
    this.state = "dialling";
    this.#dialledAt = this.#owner.clock.now();
    this.#watch.set(DIAL_PATIENCE, () => this.hangUp());
    try {
      this.#socket = this.#owner.dial(this.address);
    } catch {
      this.#watch.set(0, () => this.hangUp()); // the browser forbids this address
      return;
    }
    this.#socket.onopen = () => this.#subscribe();
    this.#socket.onmessage = ({ data }) => this.#read(data);
    this.#socket.onclose = this.#socket.onerror = () => this.hangUp();
  }

  /** @param {Event} event */
  publish(event) {
    if (!this.isWorking) return;
    this.#socket?.send(JSON.stringify(["EVENT", event]));
    if (this.#isAwaitingAnswer) return;
    this.#isAwaitingAnswer = true;
    this.#watch.set(ANSWER_PATIENCE, () => this.#probe(ANSWER_PATIENCE));
  }

  /** After a sleep or a change of network. iOS leaves dead sockets marked open, so only an answer counts. */
  wake() {
    this.#failures = 0;
    if (this.state === "listening") this.#probe(WAKING_PATIENCE);
    else this.dial();
  }

  /** Gives up on this connection, and dials again after a pause. */
  hangUp() {
    this.#dropSocket();
    const { clock, hasWorkingRelay, onChange } = this.#owner;
    if (this.state === "listening" && clock.now() - this.#dialledAt > SETTLED) this.#failures = 0;
    this.state = "down";
    this.hasFailed = true;
    const longest = hasWorkingRelay() ? 2 * MINUTE : 8 * SECOND;
    this.#watch.set(backoff(this.#failures++, SECOND / 4, longest), () => this.dial());
    onChange(this);
  }

  /** Lets the relay be tried again. */
  clearBackoff() {
    this.#rest.clear();
    this.objection = null;
    this.#owner.onChange(this);
  }

  close() {
    this.#dropSocket();
    this.#watch.clear();
    this.#rest.clear();
    this.state = "down";
  }

  #dropSocket() {
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = socket.onerror = null;
    socket.close();
  }

  #subscribe() {
    // No `since`: phones have wrong clocks. Some relays answer a limit of 0 with nothing at all.
    this.#socket?.send(JSON.stringify(["REQ", SUBSCRIPTION, { ...this.#owner.filter, limit: 1 }]));
  }

  /**
   * Subscribing again costs no event, and a live relay answers it.
   * @param {number} patience
   */
  #probe(patience) {
    this.#isAwaitingAnswer = true;
    this.#watch.set(patience, () => this.hangUp());
    this.#subscribe();
  }

  /** @param {unknown} data */
  #read(data) {
    const [type, subject, detail, reason] = parseFrame(data);
    if (type === "CLOSED") return this.hangUp();
    if (type !== "EOSE" && type !== "EVENT" && type !== "OK") return;
    this.#isAwaitingAnswer = false;
    this.#watch.set(LONGEST_SILENCE, () => this.#probe(ANSWER_PATIENCE));
    if (this.state !== "listening") {
      this.state = "listening";
      this.#owner.onChange(this);
    }
    if (type === "EVENT" && subject === SUBSCRIPTION) this.#owner.onEvent(detail, this);
    if (type === "OK" && detail === false) this.#backOff(typeof reason === "string" ? reason : "");
  }

  /** @param {string} reason */
  #backOff(reason) {
    if (this.objection || reason.startsWith("duplicate:")) return;
    const now = this.#owner.clock.now();
    if (now - this.#refusedAt > 15 * MINUTE) this.#refusals = 0;
    this.#refusedAt = now;
    this.objection = objectionIn(reason);
    const first = this.objection === "refused" ? 30 * SECOND : 4 * SECOND;
    const longest = this.#owner.hasWorkingRelay() ? 10 * MINUTE : 30 * SECOND;
    this.#rest.set(backoff(this.#refusals++, first, longest), () => this.clearBackoff());
    this.#owner.onChange(this);
  }
}

/**
 * @param {unknown} data
 * @returns {unknown[]}
 */
function parseFrame(data) {
  if (typeof data !== "string" || data.length > LONGEST_FRAME) return [];
  try {
    const frame = JSON.parse(data);
    return Array.isArray(frame) ? frame : [];
  } catch {
    return [];
  }
}

/**
 * Only a refusal's prefix is standard, so the rest is a guess.
 * @param {string} reason
 * @returns {Objection}
 */
function objectionIn(reason) {
  if (reason.startsWith("rate-limited:")) return "rate-limited";
  const isAboutTime = /creat|time|date|expired|\bold\b|future/i.test(reason);
  return reason.startsWith("invalid:") && isAboutTime ? "clock" : "refused";
}
