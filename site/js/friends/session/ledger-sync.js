// Brings a guest's copy of a group's ledger and the host's level. Python says what to send, and this says when.

import { Refusal } from "../../protocol/refusal.js";
import { backoff, MINUTE, SECOND, Timer } from "../../timing/clock.js";

/** @import { LedgerSync as Sync } from "../../protocol/messages.js" */
/** @import { Clock } from "../../timing/clock.js" */
/** @import { Groups } from "./groups.js" */
/** @import { News } from "./news.js" */

/** A little longer than the host leaves between its answers. */
const PAUSE = 10.2 * SECOND;
const FIRST_RETRY = 4 * SECOND;

export class LedgerSync {
  #groups;
  #send;
  #timer;
  /** @type {News | null} */
  #news = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Sync | null} */
  #reply = null;

  /**
   * @param {Groups} groups
   * @param {Clock} clock
   * @param {(sync: Sync) => void} send
   */
  constructor(groups, clock, send) {
    this.#groups = groups;
    this.#send = send;
    this.#timer = new Timer(clock);
  }

  /** @param {News} news from another's browser, to a member of its group */
  follow(news) {
    const isNew = news.group?.digest !== this.#news?.group?.digest || news.from !== this.#news?.from;
    this.#news = news;
    if (isNew || news.closed) this.compare();
  }

  /** For when either ledger has changed. Most changes are in the bulletin itself. */
  compare() {
    this.#work(async (id, { checkpoint }) => {
      await this.#groups.ask("group-catch-up", { id, checkpoint });
      if (this.#isLevel || this.#timer.isSet) return;
      this.#reply = (await this.#groups.ask("group-sync", { id, answered: null })).reply;
      this.#sendUntilLevel(0);
    });
  }

  /**
   * The host's answer to another member serves as well as one to this one.
   * @param {Sync} answered
   */
  receive(answered) {
    if (this.#isLevel) return;
    this.#work(async (id) => {
      this.#reply = (await this.#groups.ask("group-sync", { id, answered })).reply;
      this.#timer.set(PAUSE, () => this.#sendUntilLevel(0));
    });
  }

  stop() {
    this.#news = null;
    this.#timer.clear();
  }

  get #isLevel() {
    const { group, closed } = this.#news ?? {};
    return !group || closed || group.isFull || group.digest === this.#groups.digestOf(group.id);
  }

  /** @param {number} attempt */
  #sendUntilLevel(attempt) {
    if (this.#isLevel || !this.#reply) return;
    this.#send(this.#reply);
    this.#timer.set(backoff(attempt, FIRST_RETRY, MINUTE, 1.5), () => this.#sendUntilLevel(attempt + 1));
  }

  /**
   * What Python refuses came from no honest host, or would overfill the ledger, and is dropped.
   * @param {(id: string, news: News) => Promise<void>} step
   */
  #work(step) {
    const news = this.#news;
    const id = news?.group?.id;
    if (!news || !id) return;
    this.#queue = this.#queue
      .then(() => step(id, news))
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
  }
}
