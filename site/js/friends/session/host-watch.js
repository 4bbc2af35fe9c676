// How long the host has been missing to this guest, and so what the guest may do about it.

import { MINUTE, SECOND, Timer } from "../../timing/clock.js";

/** @import { Clock } from "../../timing/clock.js" */

/** A bulletin is this late before the host is asked after. */
const GRACE = 3 * SECOND;
/**
 * Each stage is reached once the host has been `quiet` for so long, and a message has gone `unanswered` for so
 * long. Guests are willing to follow a new host a little before any of them is offered the job.
 */
const STAGES = {
  /** Long enough for a table that is on to have answered. */
  slow: { quiet: 0, unanswered: 4 * SECOND },
  /** Longer than a busy host puts off an answer, and than a dead socket takes to be noticed. */
  silent: { quiet: 0, unanswered: 7 * SECOND },
  replaceable: { quiet: 42 * SECOND, unanswered: 7 * SECOND },
  gone: { quiet: 48 * SECOND, unanswered: 14 * SECOND },
  hopeless: { quiet: 0, unanswered: MINUTE },
};

export class HostWatch {
  #clock;
  #listeners;
  #heardAt;
  /** @type {number | null} */
  #askedAt = null;
  /**
   * Since when the table has waited for a host whose page answers, though they are not looking at it.
   * @type {number | null}
   */
  #stalledAt = null;
  #overdue;
  #nextStage;

  /**
   * @param {Clock} clock
   * @param {number} heardAt when the host was last heard, before this page opened
   * @param {{onOverdue: () => void, onStage: () => void}} listeners
   */
  constructor(clock, heardAt, listeners) {
    this.#clock = clock;
    this.#heardAt = heardAt;
    this.#listeners = listeners;
    this.#overdue = new Timer(clock);
    this.#nextStage = new Timer(clock);
  }

  /** @param {keyof typeof STAGES} stage */
  is(stage) {
    return this.#reachedAt(STAGES[stage]) <= this.#clock.now();
  }

  /**
   * @param {number} nextIn the longest wait for the next bulletin
   * @param {boolean} isStalled whether the table is waiting for a host who is away
   */
  heard(nextIn, isStalled) {
    this.#heardAt = this.#clock.now();
    this.#askedAt = null;
    this.#stalledAt = isStalled ? (this.#stalledAt ?? this.#heardAt) : null;
    this.#overdue.set(nextIn + GRACE, this.#listeners.onOverdue);
    this.#awaitNextStage();
  }

  /** A message that wants an answer has gone to a working relay. */
  asked() {
    this.#askedAt ??= this.#clock.now();
    this.#awaitNextStage();
  }

  /** The silence so far may have been this device's own, asleep or cut off. */
  excuse() {
    this.#askedAt = this.#stalledAt = null;
    this.#nextStage.clear();
  }

  stop() {
    this.excuse();
    this.#overdue.clear();
  }

  /** @param {{quiet: number, unanswered: number}} stage */
  #reachedAt({ quiet, unanswered }) {
    const bySilence = Math.max(this.#heardAt + quiet, (this.#askedAt ?? Infinity) + unanswered);
    return quiet ? Math.min(bySilence, (this.#stalledAt ?? Infinity) + quiet) : bySilence;
  }

  #awaitNextStage() {
    const times = Object.values(STAGES).map((stage) => this.#reachedAt(stage));
    const next = Math.min(...times.filter((time) => time > this.#clock.now()));
    if (next === Infinity) return this.#nextStage.clear();
    this.#nextStage.setAt(next, () => {
      this.#awaitNextStage();
      this.#listeners.onStage();
    });
  }
}
