// The conversation with this device's Python: starting it, asking it, and bringing it back after a fault.
import { Refusal } from "../../protocol/refusal.js";
import { WorkerFault } from "./worker-messages.js";

/** @import { WorkerClient } from "./worker-client.js" */
/** @import { Persistence } from "../storage/persistence.js" */
/** @import { Changes, DeviceState, Questions, Reply, Updates } from "../../protocol/messages.js" */
/**
 * @typedef {object} Dependencies
 * @property {Pick<WorkerClient, "start" | "send">} engine
 * @property {Pick<Persistence, "documents" | "opened" | "storeReply">} persistence
 * @property {() => {now: number, today: number}} clock it goes with every request
 * @property {() => boolean} ownsGame false once another tab has it
 * @property {(news: "changed" | "opened" | "group-changed" | "restarted") => void} tell
 */
/**
 * It rejects with a `Refusal`, or with a `WorkerFault` that is already being dealt with.
 * @template {Record<keyof Ops, {args: object, answer: unknown}>} Ops
 * @typedef {<Op extends keyof Ops & string>(op: Op, args: Ops[Op]["args"]) => Promise<Ops[Op]["answer"]>} Request
 */

const MOST_RESTARTS = 3;

/** @param {Reply} reply */
function answerIn({ error, answer }) {
  if (error) throw new Refusal(error.code, error.values);
  return answer;
}

export class DeviceClient {
  /** @type {"loading" | "ready" | "failed" | "elsewhere"} "elsewhere": another tab has the game. */
  status = "loading";
  /** @type {WorkerFault | null} */
  fault = null;
  /** @type {DeviceState | null} */
  state = null;
  /** Rises whenever Python stores something, which may outdate any answer. */
  revision = 0;

  #dependencies;
  /** @type {Promise<void> | null} */
  #running = null;
  /** @type {Promise<unknown>} Settles when every request so far has been answered, and its reply stored. */
  #answered = Promise.resolve();
  #changesUnderWay = 0;
  #restarts = 0;

  /** @param {Dependencies} dependencies */
  constructor(dependencies) {
    this.#dependencies = dependencies;
  }

  /** Whether Python would take a move now. */
  get isFree() {
    return this.status === "ready" && this.#changesUnderWay === 0;
  }

  /**
   * Starts Python unless it is running, and opens what is stored.
   * @returns {Promise<void>}
   */
  async open() {
    const { persistence, ownsGame, tell } = this.#dependencies;
    this.#become("loading");
    try {
      await Promise.all([this.#start(), this.#answered]);
      if (!ownsGame()) return this.leaveToOtherTab();
      const stored = persistence.documents();
      const reply = await this.#send("open", stored);
      if (!ownsGame()) return this.leaveToOtherTab();
      answerIn(this.#accept(reply));
      // A slow tab may have passed something on meanwhile.
      if (persistence.opened(stored.strays).length) return this.open();
    } catch (error) {
      if (!(error instanceof WorkerFault)) throw error;
      this.#running = null;
      return this.#become("failed", error);
    }
    this.#become("ready");
    tell("opened");
  }

  retry() {
    this.#restarts = 0;
    return this.open();
  }

  leaveToOtherTab() {
    this.state = null;
    this.#become("elsewhere");
  }

  /**
   * For a worker that has died or hung.
   * @param {WorkerFault} fault
   */
  recover(fault) {
    if (this.status === "loading" || this.status === "failed") return;
    this.#running = null;
    if (this.status === "elsewhere") return;
    if (++this.#restarts > MOST_RESTARTS) return this.#become("failed", fault);
    this.open();
    this.#dependencies.tell("restarted");
  }

  /** @type {Request<Questions>} */
  ask = (op, args) => this.#request(op, args);

  /** @type {Request<Updates>} It leaves the device's tables alone, so neither it nor play waits for the other. */
  update = (op, args) => this.#request(op, args);

  /** @type {Request<Changes>} Python takes changes in the order sent, and refuses one whose moment has passed. */
  change = async (op, args) => {
    this.#changesUnderWay++;
    try {
      this.#dependencies.tell("changed");
      const answer = await this.#request(op, args);
      this.#restarts = 0;
      return answer;
    } finally {
      this.#changesUnderWay--;
      this.#dependencies.tell("changed");
    }
  };

  /**
   * Everything, as a file. A tab that another has covered reads what is stored afresh, and stores nothing.
   * @param {Questions["export"]["args"]} stored what the page keeps itself
   */
  async exportText(stored) {
    if (this.status !== "elsewhere") return this.ask("export", stored);
    await this.#start();
    answerIn(await this.#send("open", this.#dependencies.persistence.documents()));
    return String(answerIn(await this.#send("export", stored)));
  }

  #start() {
    this.#running ??= this.#dependencies.engine.start();
    return this.#running;
  }

  /** @type {(op: string, args: object) => Promise<Reply>} */
  #send = (op, args) => this.#dependencies.engine.send(op, { ...args, clock: this.#dependencies.clock() });

  /**
   * @param {string} op
   * @param {object} args
   * @returns {Promise<any>}
   */
  async #request(op, args) {
    if (this.status !== "ready") throw new Refusal("not-ready");
    const stored = this.#send(op, args).then((reply) => this.#accept(reply));
    this.#answered = stored.catch((error) => error instanceof WorkerFault && this.recover(error));
    return answerIn(await stored);
  }

  /** @param {Reply} reply */
  #accept(reply) {
    const { persistence, ownsGame, tell } = this.#dependencies;
    if (!ownsGame()) return reply;
    this.state = reply.state ?? this.state;
    persistence.storeReply(reply);
    if (reply.state || reply.writes) this.revision++;
    if (Object.keys(reply.writes ?? {}).some((key) => key.startsWith("group:"))) tell("group-changed");
    // A change redraws as it ends.
    if (reply.writes && !reply.state) tell("changed");
    return reply;
  }

  /**
   * @param {DeviceClient["status"]} status
   * @param {WorkerFault | null} fault
   */
  #become(status, fault = null) {
    this.status = status;
    this.fault = fault;
    this.#dependencies.tell("changed");
  }
}
