// How long a relay that has failed is left alone, whether it dropped the connection or refused an event.

import { SECOND } from "../platform/timing/clock.js";

/** Play must resume within 15 s of a relay's return, and connecting takes a moment too. */
const LONGEST_WHEN_URGENT = 13.5 * SECOND;
/** A pause is shortened by up to this share, so that the phones of one household do not retry in step. */
const JITTER = 0.15;

export class Retries {
  #random;
  #factor;
  #longest;
  #failures = 0;
  #first = 0;
  #from = 0;
  #share = 1;

  /**
   * @param {() => number} random
   * @param {{factor: number, longest: number}} growth
   */
  constructor(random, { factor, longest }) {
    this.#random = random;
    this.#factor = factor;
    this.#longest = longest;
  }

  /**
   * @param {number} from when the pause starts
   * @param {number} first its length after a first failure
   */
  fail(from, first) {
    this.#failures++;
    this.#first = first;
    this.restart(from);
  }

  /**
   * The same pause again, while an attempt is awaiting its answer.
   * @param {number} from
   */
  restart(from) {
    this.#from = from;
    this.#share = 1 - JITTER * this.#random();
  }

  reset() {
    this.#failures = 0;
  }

  /**
   * Worked out afresh each time, so that a long pause is cut short when the last good relay fails.
   * @param {boolean} isUrgent
   */
  dueAt(isUrgent) {
    const longest = isUrgent ? LONGEST_WHEN_URGENT : this.#longest;
    const pause = Math.min(this.#first * this.#factor ** (this.#failures - 1), longest);
    return this.#from + Math.round(pause * this.#share);
  }
}
