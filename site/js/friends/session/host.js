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
  #isTickQueued = false;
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
      return this.#ask(opening);
    });
  }

  /**
   * Rejects with Python's `Refusal`, and then nothing has changed.
   * @param {RoomEvent} event
   */
  handle(event) {
    return this.#enqueue(async () => this.latest && this.#askReopening(event, this.latest.document));
  }

  /**
   * For what comes over the network, whose refusal concerns nobody here.
   * @param {RoomEvent} event
   */
  hear(event) {
    return this.handle(event).catch((error) => {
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

  async tick() {
    if (this.#isTickQueued) return;
    this.#isTickQueued = true;
    this.#queue = this.#queue.then(() => (this.#isTickQueued = false));
    await this.hear({ op: "room-tick" });
  }

  stop() {
    this.#isStopped = true;
    this.#timer.clear();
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
   * @param {string} document
   */
  async #askReopening(event, document) {
    try {
      return await this.#ask(event);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "no-room") throw error;
    }
    await this.#dependencies.prepare();
    await this.#carryOut(await this.#ask({ op: "room-open", key: this.#dependencies.link.key, document }));
    return this.#ask(event);
  }

  /**
   * @param {RoomEvent} event
   * @returns {Promise<RoomUpdate>}
   */
  #ask({ op, ...args }) {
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
