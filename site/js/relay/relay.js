// One relay of a pool: whether it passes our events on, and when to try it again if it does not.

import { MINUTE, SECOND, Timer } from "../platform/timing/clock.js";
import { RelaySocket } from "./relay-socket.js";
import { Retries } from "./retries.js";

/** @import { Event } from "nostr-tools/pure" */
/** @import { Network } from "./pool.js" */

/**
 * @typedef {"rate-limited" | "clock" | "refused" | "silent"} Objection why our events are not getting through
 * @typedef {"connecting" | "online" | "unreachable" | Objection} Connection
 *
 * @typedef {object} RelayOwner
 * @property {object} filter what to subscribe to
 * @property {import("./signing.js").Signer} signer
 * @property {(relay: Relay) => void} onChange
 * @property {(relay: Relay) => void} onListening
 * @property {(relay: Relay) => void} onRetry no relay works, and this one should be sent something
 * @property {(event: unknown, relay: Relay) => void} onEvent
 */

/** Long enough for a full bulletin to go up and come back on a slow line. */
const ECHO_TIMEOUT = 6 * SECOND;
const MOST_UNCONFIRMED = 64;
const FORGET_REFUSALS_AFTER = 15 * MINUTE;
/** Only the first of these is standard, and not every relay uses it. */
const RATE_LIMIT = /rate[\s_-]?limit|too (fast|many (events|requests|messages))|slow down|noting too much/i;

export class Relay {
  /**
   * It stands until an event gets through.
   * @type {Objection | null}
   */
  objection = null;

  #clock;
  #owner;
  #retries;
  #isUrgent = true;
  #objectedAt = 0;
  /** @type {{id: string, at: number}[]} Our events, oldest first. They must come back: an `OK` proves nothing. */
  #unconfirmed = [];
  #echoDeadline;
  #retry;

  /**
   * @param {Network} network
   * @param {string} address
   * @param {RelayOwner} owner
   */
  constructor(network, address, owner) {
    this.address = address;
    this.#clock = network.clock;
    this.#owner = owner;
    this.#retries = new Retries(network.random, { factor: 2, longest: 10 * MINUTE });
    this.#echoDeadline = new Timer(network.clock);
    this.#retry = new Timer(network.clock);
    this.socket = new RelaySocket(network, address, owner);
    this.socket.onChange = () => this.#socketChanged();
    this.socket.onFrame = (frame) => this.#read(frame);
  }

  /** @returns {Connection} */
  get status() {
    if (this.isListening) return this.objection ?? "online";
    return this.socket.hasFailed ? "unreachable" : "connecting";
  }

  get isListening() {
    return this.socket.state === "listening";
  }

  /** A silent relay has asked for no pause, and may only be slow, so it is still sent everything. */
  get takesEvents() {
    if (!this.isListening) return false;
    if (this.objection === null || this.objection === "silent") return true;
    return this.#clock.now() >= this.#retries.dueAt(this.#isUrgent);
  }

  /** @param {Event} event */
  publish(event) {
    const sent = { id: event.id, at: this.#clock.now() };
    this.#unconfirmed = [...this.#unconfirmed, sent].slice(-MOST_UNCONFIRMED);
    if (this.objection) this.#retries.restart(sent.at);
    this.socket.publish(event);
    this.#plan();
  }

  /** @param {import("./relay-socket.js").Standby} standby */
  adapt(standby) {
    this.#isUrgent = standby.isUrgent;
    this.socket.adapt(standby);
    this.#plan();
  }

  clearObjection() {
    if (!this.objection) return;
    this.objection = null;
    this.#owner.onChange(this);
  }

  close() {
    this.socket.close();
    this.#plan();
  }

  #plan() {
    this.#echoDeadline.clear();
    this.#retry.clear();
    if (!this.isListening) return;
    const [awaited] = this.#unconfirmed;
    if (awaited && this.objection !== "silent") {
      this.#echoDeadline.setAt(awaited.at + ECHO_TIMEOUT, () => {
        this.socket.resubscribe();
        this.#object("silent", awaited.at);
      });
    }
    if (this.objection && this.#isUrgent) {
      this.#retry.setAt(this.#retries.dueAt(true), () => this.#owner.onRetry(this));
    }
  }

  #socketChanged() {
    this.#unconfirmed = [];
    // The silence may have been the old connection's.
    if (this.objection === "silent") this.objection = null;
    if (this.isListening) this.#owner.onListening(this);
    else this.#owner.onChange(this);
  }

  /** @param {unknown[]} frame */
  #read([type, subject, detail, reason]) {
    if (type === "EVENT") {
      this.#confirm(Object(detail).id);
      this.#owner.onEvent(detail, this);
    } else if (type === "OK") {
      this.#readAnswer(subject, detail === true, typeof reason === "string" ? reason : "");
    } else if (type === "NOTICE" && typeof subject === "string" && RATE_LIMIT.test(subject)) {
      this.#refused("rate-limited");
    }
  }

  /**
   * @param {unknown} id
   * @param {boolean} isAccepted
   * @param {string} reason
   */
  #readAnswer(id, isAccepted, reason) {
    // The relay had it already, and will not pass it on a second time.
    if (reason.startsWith("duplicate:")) this.#confirm(id);
    // `mute:` only means that nobody was listening.
    else if (!isAccepted && !reason.startsWith("mute:")) this.#refused(objectionIn(reason));
  }

  /** @param {unknown} id */
  #confirm(id) {
    const index = this.#unconfirmed.findIndex((sent) => sent.id === id);
    if (index < 0) return;
    this.#unconfirmed = this.#unconfirmed.slice(index + 1);
    this.#plan();
    this.clearObjection();
  }

  /** @param {Objection} objection */
  #refused(objection) {
    // Events that were already on their way are refused too, and count as one refusal.
    if (this.#unconfirmed.length === 0) return;
    this.#unconfirmed = [];
    this.#object(objection, this.#clock.now());
  }

  /**
   * @param {Objection} objection
   * @param {number} at
   */
  #object(objection, at) {
    if (at - this.#objectedAt > FORGET_REFUSALS_AFTER) this.#retries.reset();
    this.#objectedAt = at;
    this.objection = objection;
    const first = { refused: 30 * SECOND, silent: 8 * SECOND, "rate-limited": 4 * SECOND, clock: 4 * SECOND };
    this.#retries.fail(at, first[objection]);
    this.#owner.onChange(this);
  }
}

/**
 * Only a refusal's prefix is standard, so the rest is a guess.
 * @param {string} reason
 * @returns {Objection}
 */
export function objectionIn(reason) {
  if (RATE_LIMIT.test(reason)) return "rate-limited";
  const isAboutTime = /creat|time|date|expired|\bold\b|future/i.test(reason);
  return reason.startsWith("invalid:") && isAboutTime ? "clock" : "refused";
}
