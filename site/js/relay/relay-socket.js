// The connection to one relay (NIP-01): keeps a subscription open on it, and dials again when it dies.

import { orNull } from "../platform/or-null.js";
import { MINUTE, SECOND, Timer } from "../platform/timing/clock.js";
import { answerChallenges } from "./challenges.js";
import { Retries } from "./retries.js";

/** @import { Network } from "./pool.js" */
/** @import { Signer } from "./signing.js" */

/**
 * @typedef {Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose" | "onerror">} Socket
 *
 * @typedef {object} Standby what the pool's other relays could do in this one's place
 * @property {boolean} isUrgent no relay works
 * @property {boolean} areOthersDown there are others, and none is connected
 */

/** strfry's limit on an event, and a little for the frame round it. */
const LONGEST_FRAME = 65 * 1024;
const DIAL_TIMEOUT = 8 * SECOND;
const ANSWER_TIMEOUT = 4 * SECOND;
const WAKING_TIMEOUT = 1.5 * SECOND;
const LONGEST_SILENCE = 55 * SECOND;
/** The others are dialled rarely until this one is known to be dead. */
const LONGEST_SILENCE_ALONE = 9 * SECOND;
/** A connection that lasted this long was a good one, so the next failure starts with a short pause. */
const STABLE_AFTER = 20 * SECOND;
/** Matches nothing, so a probe is answered with no event. */
const PROBE_FILTER = { ids: ["0".repeat(64)], limit: 1 };

export class RelaySocket {
  /** @type {"dialling" | "listening" | "down"} */
  state = "dialling";
  /** Whether any attempt has failed yet. Until then, a wait is just the first connection. */
  hasFailed = false;
  subscription = "";
  /** Called when it starts or stops listening, or fails to start. */
  onChange = () => {};
  /** @type {(frame: unknown[]) => void} */
  onFrame = () => {};

  #network;
  #authenticate = (/** @type {unknown[]} */ _) => false;
  #filter;
  #signer;
  #patience;
  #retries;
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Standby} */
  #standby = { isUrgent: true, areOthersDown: false };
  #dialledAt = 0;
  /** The time of the last dial or probe. */
  #askedAt = 0;
  #heardAt = 0;
  #requests = 0;
  #openProbe = "";
  /** Set while the relay owes an answer. */
  #deadline;
  /** The next dial, or the next probe of a quiet relay. */
  #next;

  /**
   * @param {Network} network
   * @param {string} address
   * @param {{filter: object, signer: Signer, patience?: number}} use `patience` multiplies the time for an answer
   */
  constructor(network, address, { filter, signer, patience = 1 }) {
    this.#network = network;
    this.address = address;
    this.#filter = filter;
    this.#signer = signer;
    this.#patience = patience;
    this.#retries = new Retries(network.random, { factor: 4, longest: 2 * MINUTE });
    this.#deadline = new Timer(network.clock);
    this.#next = new Timer(network.clock);
    this.verdict = new Timer(network.clock);
  }

  dial() {
    this.close();
    this.state = "dialling";
    this.#dialledAt = this.#askedAt = this.#network.clock.now();
    this.#authenticate = answerChallenges(this, this.#signer, this.verdict);
    this.#deadline.set(DIAL_TIMEOUT * this.#patience, () => this.hangUp());
    try {
      this.#socket = this.#network.dial(this.address);
    } catch {
      this.#deadline.set(0, () => this.hangUp()); // the browser forbids this address
      return;
    }
    this.#socket.onopen = () => this.#subscribe("table");
    this.#socket.onmessage = ({ data }) => this.#read(parseFrame(data));
    this.#socket.onclose = this.#socket.onerror = () => this.hangUp();
  }

  /** @param {object} event */
  publish(event) {
    this.send("EVENT", event);
    // Some relays pass events on and never say `OK`, so silence is only a reason to ask.
    if (!this.#deadline.isSet) this.#deadline.set(ANSWER_TIMEOUT, () => this.#probe());
  }

  /** In case the relay has lost the subscription without saying so. */
  resubscribe() {
    const old = this.subscription;
    this.#subscribe(`table-${++this.#requests}`);
    this.send("CLOSE", old);
  }

  /** As if it had just connected. */
  startOver() {
    const wasListening = this.state === "listening";
    this.state = "dialling";
    this.#next.clear();
    this.#deadline.set(DIAL_TIMEOUT * this.#patience, () => this.hangUp());
    this.resubscribe();
    if (wasListening) this.onChange();
  }

  /** After a sleep or a change of network. iOS leaves dead sockets marked open, so only an answer counts. */
  wake() {
    this.#retries.reset();
    if (this.state === "listening") this.#probe(WAKING_TIMEOUT);
    else this.dial();
  }

  /** Gives up on this connection, and dials again after a pause. Time spent waiting for it counts as pause. */
  hangUp() {
    const now = this.#network.clock.now();
    if (this.state === "listening" && now - this.#dialledAt > STABLE_AFTER) this.#retries.reset();
    const isWaiting = this.state === "dialling" || this.#openProbe !== "";
    this.#retries.fail(isWaiting ? this.#askedAt : now, SECOND / 2);
    this.close();
    this.hasFailed = true;
    this.#planNext();
    this.onChange();
  }

  close() {
    this.state = "down";
    this.#deadline.clear();
    this.#next.clear();
    this.verdict.clear();
    this.#openProbe = "";
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = socket.onerror = null;
    socket.close();
  }

  /** @param {Standby} standby */
  adapt(standby) {
    this.#standby = standby;
    if (this.#next.isSet) this.#planNext();
  }

  #planNext() {
    const { isUrgent, areOthersDown } = this.#standby;
    const silence = areOthersDown ? LONGEST_SILENCE_ALONE : LONGEST_SILENCE;
    if (this.state === "down") this.#next.setAt(this.#retries.dueAt(isUrgent), () => this.dial());
    else this.#next.setAt(this.#heardAt + silence, () => this.#probe());
  }

  /** @param {unknown[]} frame */
  send(...frame) {
    this.#socket?.send(JSON.stringify(frame));
  }

  /** @param {string} id */
  #subscribe(id) {
    this.subscription = id;
    this.send("REQ", id, this.#filter);
  }

  /** A request costs no event, and a live relay answers it. Each has a new id, since relays ignore a repeated one. */
  #probe(timeout = ANSWER_TIMEOUT * this.#patience) {
    this.#closeProbe();
    this.#openProbe = `probe-${++this.#requests}`;
    this.#askedAt = this.#network.clock.now();
    this.#next.clear();
    this.#deadline.set(timeout, () => this.hangUp());
    this.send("REQ", this.#openProbe, PROBE_FILTER);
  }

  #closeProbe() {
    if (this.#openProbe) this.send("CLOSE", this.#openProbe);
    this.#openProbe = "";
  }

  /** @param {unknown[]} frame */
  #read(frame) {
    const [type, subject] = frame;
    if (this.#authenticate(frame)) return;
    if (type === "CLOSED" && subject === this.subscription) return this.hangUp();
    const isListening = this.state === "listening";
    // A greeting does not show that the subscription was accepted.
    const isAnswer = subject === this.subscription && (type === "EOSE" || type === "EVENT");
    if (isListening ? type === undefined : !isAnswer) return;
    if (subject === this.#openProbe) this.#closeProbe();
    this.state = "listening";
    this.#heardAt = this.#network.clock.now();
    this.#deadline.clear();
    this.#planNext();
    if (!isListening) this.onChange();
    if (this.state === "listening") this.onFrame(frame);
  }
}

/**
 * @param {unknown} data
 * @returns {unknown[]}
 */
function parseFrame(data) {
  if (typeof data !== "string" || data.length > LONGEST_FRAME) return [];
  const frame = orNull(() => JSON.parse(data));
  return Array.isArray(frame) ? frame : [];
}
