// The page's handle on the Python engine, which runs in a worker.

import { Watchdog } from "./watchdog.js";
import { WorkerFault } from "./worker-messages.js";

/** @import { Reply } from "../../protocol/messages.js" */
/** @import { Stage, WorkerMessage } from "./worker-messages.js" */
/**
 * @template T
 * @typedef {{resolve: (value: T) => void, reject: (fault: WorkerFault) => void}} Waiter
 */

const STALL_SECONDS = 30;
const REQUEST_SECONDS = 15;

export class WorkerClient {
  #onProgress;
  #onCrash;
  #watchdog = new Watchdog();
  #nextId = 1;
  #hasStarted = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Waiter<void> | undefined} */
  #starting;
  /** @type {(Waiter<Reply> & {op: string})[]} Oldest first, which is the order the worker answers in. */
  #requests = [];

  /**
   * @param {object} listeners
   * @param {(fraction: number, stage: Stage) => void} listeners.onProgress
   * @param {(fault: WorkerFault) => void} listeners.onCrash for a worker that dies with nobody waiting on it
   */
  constructor({ onProgress, onCrash }) {
    this.#onProgress = onProgress;
    this.#onCrash = onCrash;
  }

  /**
   * Resolves when Python can answer. Calling it again ends the old worker and starts a new one.
   * @returns {Promise<void>} rejects with an WorkerFault: "missing-file", "stalled" or "crashed"
   */
  start() {
    this.#end(new WorkerFault("crashed", "the engine was restarted"));
    const boot = window.pifeBoot;
    const first = boot.wasCached ? "behind-service-worker" : "direct";
    const kind = this.#hasStarted ? "after-a-fault" : first;
    const { worker, missed } = boot.early ?? { worker: boot.startWorker(kind), missed: [] };
    this.#hasStarted = true;
    boot.early = undefined;
    this.#worker = worker;
    return new Promise((resolve, reject) => {
      this.#starting = { resolve, reject };
      this.#watch();
      const listen = (/** @type {Event} */ event) => {
        event.preventDefault();
        if (this.#worker === worker) this.#receive(toMessage(event));
      };
      worker.onmessage = worker.onerror = listen;
      missed.forEach(listen);
    });
  }

  /**
   * Resolves with the engine's reply, which may be an error reply.
   * @param {string} op
   * @param {object} [args]
   * @returns {Promise<Reply>} rejects with an WorkerFault: "crashed" or "hung"
   */
  send(op, args = {}) {
    return new Promise((resolve, reject) => {
      if (!this.#worker || this.#starting) throw new WorkerFault("crashed", "the engine is not running");
      this.#worker.postMessage(JSON.stringify({ id: this.#nextId++, op, args }));
      if (this.#requests.push({ op, resolve, reject }) === 1) this.#watch();
    });
  }

  /** @param {WorkerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "progress":
        this.#onProgress(message.fraction, message.stage);
        break;
      case "ready":
        this.#starting?.resolve(undefined);
        this.#starting = undefined;
        break;
      case "reply":
        this.#requests.shift()?.resolve(JSON.parse(message.json));
        break;
      case "fault":
        this.#fail(new WorkerFault(message.code, message.detail));
        return;
    }
    this.#watch();
  }

  /** Gives whatever the worker is busy with a fresh time limit. */
  #watch() {
    const [request] = this.#requests;
    if (this.#starting) {
      this.#watchdog.arm(STALL_SECONDS, () => this.#fail(new WorkerFault("stalled")));
    } else if (request) {
      this.#watchdog.arm(REQUEST_SECONDS, () => this.#fail(new WorkerFault("hung", request.op)));
    } else {
      this.#watchdog.disarm();
    }
  }

  /** @param {WorkerFault} fault */
  #fail(fault) {
    const idle = !this.#starting && this.#requests.length === 0;
    this.#end(fault);
    if (idle) this.#onCrash(fault);
  }

  /** @param {WorkerFault} fault what everyone still waiting is told */
  #end(fault) {
    this.#watchdog.disarm();
    this.#worker?.terminate();
    this.#starting?.reject(fault);
    for (const request of this.#requests.splice(0)) request.reject(fault);
    this.#worker = this.#starting = undefined;
  }
}

/**
 * @param {Event} event
 * @returns {WorkerMessage}
 */
function toMessage(event) {
  if (event instanceof MessageEvent) return event.data;
  // A script that threw has a message; one that never arrived does not.
  if (event instanceof ErrorEvent && event.message) {
    return { type: "fault", code: "crashed", detail: event.message };
  }
  return { type: "fault", code: "missing-file", detail: "worker.js" };
}
