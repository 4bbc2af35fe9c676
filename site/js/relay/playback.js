// Decides which view one screen shows. A run of bot moves arrives whole and is shown a move at a time, and a
// result stays until its reader puts it away, however far the table has gone on.

import { Timer } from "../platform/timing/clock.js";

/** @import { PublicTable, TableView } from "../protocol/messages.js" */
/** @import { Clock } from "../platform/timing/clock.js" */

/** @typedef {{view: TableView | null, byBot: boolean, link?: string | null}} Frame a null view is the lobby */

/** While people are already playing on, the bots before them go by this much faster. */
const HURRY = 4;
/** A page that has fallen further behind than this skips ahead. */
const LONGEST_QUEUE = 40;

export class Playback {
  /**
   * Undefined before the first news, and null in the lobby.
   * @type {TableView | null | undefined}
   */
  view;
  /**
   * With a result, its whole round.
   * @type {string | null}
   */
  link = null;

  #clock;
  #pause;
  #onShow;
  #timer;
  #putAway;
  #shownAt = 0;
  #heldUntil = 0;
  /** @type {Frame[]} */
  #queue = [];

  /**
   * @param {Clock} clock
   * @param {string} putAway the last round whose result was put away
   * @param {() => number} pause how long a bot seems to think
   * @param {() => void} onShow
   */
  constructor(clock, putAway, pause, onShow) {
    this.#clock = clock;
    this.#putAway = putAway;
    this.#pause = pause;
    this.#onShow = onShow;
    this.#timer = new Timer(clock);
  }

  /** Whether the table has gone on from what is shown. */
  get isAhead() {
    return this.#queue.length > 0;
  }

  /** Whether a result is being kept on the screen though the table has gone on. */
  get isHolding() {
    return this.#isResultUnread && this.isAhead;
  }

  get isResultPutAway() {
    return Boolean(this.view?.result) && !this.#isResultUnread;
  }

  /** @param {{now: PublicTable | null, before: PublicTable | null}} news */
  follow({ now, before }) {
    const last = this.#last;
    const isBeforeDue = before && before.view.roundId !== this.#putAway;
    if (isBeforeDue && (last === undefined || last?.roundId !== now?.view.roundId)) this.#add(before);
    if (now) this.#add(now);
    else if (this.#last !== null) this.#queue.push({ view: null, byBot: false });
    if (this.#queue.length > LONGEST_QUEUE) this.#skipAhead();
    this.#advance();
  }

  putResultAway() {
    if (!this.view?.result) return;
    this.#putAway = this.view.roundId;
    // Whole rounds can go by behind a result, while a bot stands in.
    this.#queue = this.#queue.filter(({ view }) => view?.roundId === this.#last?.roundId);
    this.#advance();
  }

  /**
   * Shows no bot's move for this long.
   * @param {number} duration
   */
  holdBots(duration) {
    this.#heldUntil = this.#clock.now() + duration;
  }

  stop() {
    this.#timer.clear();
  }

  get #last() {
    return this.#queue.length > 0 ? this.#queue[this.#queue.length - 1].view : this.view;
  }

  get #isResultUnread() {
    return Boolean(this.view?.result) && this.view?.roundId !== this.#putAway;
  }

  /** @param {PublicTable} table */
  #add({ view, run, link }) {
    const last = this.#last;
    // A host whose storage was full goes back a few moves when it reloads.
    if (last?.roundId !== view.roundId || view.at.step < last.at.step) {
      this.#queue.push({ view, link, byBot: false });
    } else if (last.at.step === view.at.step) {
      const queued = this.#queue.at(-1);
      if (queued) queued.view = view;
      else if (JSON.stringify(view) !== JSON.stringify(last)) this.view = view;
    } else {
      // A step comes without a log or a hand, which are those of the views on either side of it.
      const { me, hand, arranged } = last.me === view.me ? last : view;
      for (const { view: step, logged } of run) {
        if (step.at.step <= last.at.step || step.at.step >= view.at.step) continue;
        this.#queue.push({
          view: { ...step, log: view.log.slice(0, logged), me, hand, arranged },
          byBot: true,
        });
      }
      this.#queue.push({ view, link, byBot: run.length > 0 });
    }
  }

  #skipAhead() {
    const result = this.#queue.find(({ view }) => view?.result);
    const last = this.#queue[this.#queue.length - 1];
    this.#queue = result && result !== last ? [result, last] : [last];
  }

  #advance() {
    this.#timer.clear();
    while (this.#queue.length > 0 && !this.#isResultUnread) {
      const [{ view, byBot, link = null }] = this.#queue;
      const speed = this.#queue.some((frame) => !frame.byBot) ? HURRY : 1;
      const dueAt = Math.max(this.#shownAt + this.#pause() / speed, this.#heldUntil);
      const wait = byBot ? dueAt - this.#clock.now() : 0;
      if (wait > 0) return this.#timer.set(wait, () => this.#advance());
      this.#queue.shift();
      if (view?.roundId === this.#putAway && !view.result) this.#putAway = "";
      this.view = view;
      this.link = link;
      this.#shownAt = this.#clock.now();
      this.#onShow();
    }
  }
}
