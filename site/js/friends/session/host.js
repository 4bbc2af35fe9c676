// Runs the room that this browser hosts. Python decides everything. This gives it each event with the time, one
// after another, and stores, sends and shows its answers.

import { Refusal } from "../../protocol/refusal.js";
import { Timer } from "../../timing/clock.js";

/** @import { Command, RoomUpdate, Setup, Time, Updates } from "../../protocol/messages.js" */
/** @import { Clock } from "../../timing/clock.js" */
/** @import { Link } from "../transport/link.js" */
/** @import { AskPython } from "./groups.js" */

/** @typedef {Extract<keyof Updates, `room-${string}`>} RoomOperation */
/** @typedef {{[Op in RoomOperation]: {op: Op} & Omit<Updates[Op]["args"], "time">}[RoomOperation]} RoomEvent */

/**
 * @typedef {object} Dependencies
 * @property {Link} link
 * @property {Clock} clock
 * @property {AskPython} python
 * @property {() => Time} time
 * @property {() => Promise<unknown>} prepare gives Python what the room needs before it is opened
 * @property {(update: RoomUpdate) => void} save
 * @property {(update: RoomUpdate) => void} onUpdate
 */

export class Host {
  /**
   * Python's last answer. Null until the room is open.
   * @type {RoomUpdate | null}
   */
  latest = null;

  #dependencies;
  #timer;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Map<string, RoomEvent>} */
  #inbox = new Map();
  #isStopped = false;

  /** @param {Dependencies} dependencies */
  constructor(dependencies) {
    this.#dependencies = dependencies;
    this.#timer = new Timer(dependencies.clock);
  }

  /**
   * Rejects with Python's `Refusal` if the room cannot be opened.
   * @param {RoomEvent} opening
   */
  open(opening) {
    return this.#enqueue(async () => {
      await this.#dependencies.prepare();
      return this.#send(opening);
    });
  }

  /**
   * Rejects with Python's `Refusal`, and then nothing has changed.
   * @param {RoomEvent} event
   */
  handle(event) {
    return this.#enqueue(() => this.#ask(event));
  }

  /**
   * For what comes over the network, whose refusal concerns nobody here. Each message says all that its sender
   * wants, so only the latest of a kind waits. Those from a seat go first, and a flood holds up no move.
   * @param {RoomEvent} event
   */
  hear(event) {
    const label = `${event.op} ${"key" in event ? event.key : ""}`;
    const waiting = this.#inbox.get(label);
    if (waiting && "number" in waiting && "number" in event && event.number < waiting.number) return;
    this.#inbox.set(label, event);
    if (waiting) return;
    this.#enqueue(() => this.#ask(this.#takeMostUrgent())).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }

  /**
   * @param {Command} command
   * @param {string | null} person
   * @param {number | null} seat
   */
  command(command, person = null, seat = null) {
    return this.handle({ op: "room-command", command, person, seat });
  }

  /** @param {Setup} setup */
  setUp(setup) {
    return this.handle({ op: "room-set-up", setup });
  }

  /** @param {string} name */
  nameGroup(name) {
    return this.handle({ op: "room-name", name });
  }

  tick() {
    this.hear({ op: "room-tick" });
  }

  stop() {
    this.#isStopped = true;
    this.#timer.clear();
  }

  #takeMostUrgent() {
    const seated = [this.#dependencies.link.key, ...(this.latest?.seated ?? [])];
    const waiting = [...this.#inbox];
    const [label, event] =
      waiting.find(([, one]) => !("key" in one) || seated.includes(one.key)) ?? waiting[0];
    this.#inbox.delete(label);
    return event;
  }

  /** @param {() => Promise<RoomUpdate | null>} work */
  #enqueue(work) {
    const done = this.#queue.then(async () => {
      const update = this.#isStopped ? null : await work();
      if (update && !this.#isStopped) await this.#carryOut(update);
    });
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  /**
   * A worker that has been replaced has forgotten the room.
   * @param {RoomEvent} event
   */
  async #ask(event) {
    if (!this.latest) return null;
    const { document } = this.latest;
    try {
      return await this.#send(event);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "no-room") throw error;
    }
    await this.#dependencies.prepare();
    await this.#carryOut(await this.#send({ op: "room-open", key: this.#dependencies.link.key, document }));
    return this.#send(event);
  }

  /**
   * @param {RoomEvent} event
   * @returns {Promise<RoomUpdate>}
   */
  #send({ op, ...args }) {
    const { python, time } = this.#dependencies;
    return python(op, /** @type {Updates[RoomOperation]["args"]} */ ({ ...args, time: time() }));
  }

  /** @param {RoomUpdate} update */
  async #carryOut(update) {
    const { link, clock, save, onUpdate } = this.#dependencies;
    this.latest = update;
    // Stored first, so that a host who reloads is not behind what a guest has seen.
    save(update);
    // The whole table is waiting for this event, and drawing the host's own screen would hold it up.
    if (update.outgoing) await link.sendBulletin(update.outgoing, update.term, update.bulletin);
    if (update.sync) await link.sendSync(update.sync);
    if (this.#isStopped) return;
    if (update.isOver) this.stop();
    else if (update.wakeAt > clock.now()) this.#timer.setAt(update.wakeAt, () => this.tick());
    else this.tick(); // a hidden page's timers are slow, and the bots are due
    onUpdate(update);
  }
}
