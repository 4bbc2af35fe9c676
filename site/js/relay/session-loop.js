// Runs this device's session. Python decides everything: this gives it one event after another, and sends and
// shows its answers.

import { Timer } from "../platform/timing/clock.js";
import { Link } from "./link.js";

/** @import { Intent, Presence, Received, RoomChannel, SessionUpdate, Updates } from "../protocol/messages.js" */
/** @import { Network } from "./pool.js" */

/** @typedef {Extract<keyof Updates, `session-${string}`>} Operation */
/** @typedef {{[Op in Operation]: {op: Op} & Omit<Updates[Op]["args"], "presence">}[Operation]} Request */
/**
 * @typedef {object} Page
 * @property {(op: Operation, args: any) => Promise<SessionUpdate>} ask
 * @property {() => Pick<Presence, "here" | "reading">} presence
 * @property {(channel: RoomChannel) => string[]} relaysFor it throws if one must not be dialled
 * @property {(update: SessionUpdate) => void} onUpdate
 * @property {(error: unknown) => void} onFailure of a request that nobody is waiting for
 */

export class SessionLoop {
  /** @type {SessionUpdate | null} */
  update = null;
  /** @type {Link | null} */
  link = null;

  #network;
  #page;
  #timer;
  #channel = "";
  #told = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Map<string, Request>} */
  #inbox = new Map();
  #isStopped = false;

  /**
   * @param {Network} network
   * @param {Page} page
   */
  constructor(network, page) {
    this.#network = network;
    this.#page = page;
    this.#timer = new Timer(network.clock);
  }

  /**
   * Before Python is up, what arrives waits for it.
   * @param {RoomChannel} channel
   */
  connect(channel) {
    const name = JSON.stringify([channel.room, channel.roomSecret, channel.secret, channel.relays]);
    if (this.link && name === this.#channel) return this.link;
    this.link?.pool.close();
    this.#inbox.clear();
    const link = new Link(this.#network, { ...channel, relays: this.#page.relaysFor(channel) });
    [this.link, this.#channel] = [link, name];
    link.isHosting = () => Boolean(this.update?.view.setup);
    link.isTrusted = (key) => Boolean(this.update?.trusted.includes(key));
    link.onMessage = (message) => this.#hear(message);
    link.pool.onChange = () => this.followPresence();
    link.pool.onReconnect = () => this.wake();
    link.pool.open();
    return link;
  }

  /**
   * Enters a link or opens a table, also when a new worker has forgotten it. Rejects with Python's `Refusal`.
   * @param {Request} request
   */
  async start(request) {
    await this.#enqueue(() => request);
    for (const _ of this.#inbox) this.#askMostUrgent();
  }

  /**
   * Rejects with Python's `Refusal`.
   * @param {Intent} intent
   */
  act(intent) {
    // A refused request may have left something due.
    return this.#enqueue(() => ({ op: "session-act", intent })).catch((error) => {
      this.tick();
      throw error;
    });
  }

  tick() {
    this.#post("tick", { op: "session-tick" });
    return this.#queue;
  }

  /** The connection is back, and whatever was sent meanwhile may be lost. */
  wake() {
    if (this.update) this.#post("wake", { op: "session-act", intent: { kind: "wake" } });
  }

  followPresence() {
    if (this.update && JSON.stringify(this.#presence()) !== this.#told) this.tick();
  }

  /** For a page that is closing, which cannot wait for Python. */
  sayFarewell() {
    if (this.update?.farewell) this.link?.sendLetter(this.update.farewell);
  }

  stop() {
    this.#isStopped = true;
    this.#timer.clear();
    this.link?.pool.close();
  }

  #presence() {
    return { connection: this.link?.pool.connection ?? "connecting", ...this.#page.presence() };
  }

  /** @param {Received} message */
  #hear(message) {
    this.#post(`${message.kind} ${message.sender}`, { op: "session-hear", message });
  }

  /**
   * Each message says all that its sender wants, so only the latest of a kind waits.
   * @param {string} label
   * @param {Request} request
   */
  #post(label, request) {
    const wasWaiting = this.#inbox.has(label);
    this.#inbox.set(label, request);
    if (!wasWaiting && this.update) this.#askMostUrgent();
  }

  /** Those from the host or a seat go first, so that a flood holds up no move. */
  #askMostUrgent() {
    this.#enqueue(() => {
      const waiting = [...this.#inbox];
      const isUrgent = (/** @type {Request} */ one) =>
        !("message" in one) || this.update?.trusted.includes(one.message.sender);
      const [label, request] = waiting.find(([, one]) => isUrgent(one)) ?? waiting[0] ?? [];
      this.#inbox.delete(label);
      return request;
    }).catch(this.#page.onFailure);
  }

  /** @param {() => Request | undefined} next */
  #enqueue(next) {
    const done = this.#queue.then(async () => {
      const request = next();
      if (!request || this.#isStopped) return;
      const { op, ...args } = request;
      const presence = this.#presence();
      this.#told = JSON.stringify(presence);
      const update = await this.#page.ask(op, {
        ...args,
        presence: { ...presence, now: this.#network.clock.now() },
      });
      if (!this.#isStopped) await this.#carryOut(update);
    });
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  /** @param {SessionUpdate} update */
  async #carryOut(update) {
    const { bulletins, letters, wakeAt } = update;
    const link = this.connect(update.channel);
    this.update = update;
    // The whole table is waiting for these, and drawing this screen would hold them up.
    for (const letter of letters) link.sendLetter(letter);
    for (const outgoing of bulletins) await link.sendBulletin(outgoing);
    if (this.#isStopped) return;
    if (wakeAt === null) this.#timer.clear();
    else if (wakeAt > this.#network.clock.now()) this.#timer.setAt(wakeAt, () => this.tick());
    else this.tick(); // a hidden page's timers are slow, and the bots are due
    this.#page.onUpdate(update);
    this.followPresence();
  }
}
