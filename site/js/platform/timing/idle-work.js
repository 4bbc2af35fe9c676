// Does a long job in short steps, and only while nothing else is happening.
import { realClock, Timer } from "./clock.js";

/** Between steps, so that the processor mostly rests. */
const REST_MS = 60;
/** After this many steps in a row, the rest waits until someone has been active again. */
const MOST_STEPS = 150;

export class IdleWork {
  #step;
  #hasWork = false;
  #isStepping = false;
  #stepsLeft = 0;
  #timer = new Timer(realClock);
  /** Counts interruptions, so that a step can tell whether one came while it ran. */
  #interruptions = 0;

  /** @param {() => Promise<boolean>} step resolves with whether any work is left */
  constructor(step) {
    this.#step = step;
  }

  /** There may be something to do at the next quiet moment. */
  expectWork() {
    this.#hasWork = true;
  }

  /**
   * Stops, and goes on after this long without another call.
   * @param {number | null} quietMs null for never
   */
  interrupt(quietMs) {
    this.#interruptions++;
    this.#timer.clear();
    this.#stepsLeft = MOST_STEPS;
    if (quietMs !== null && this.#hasWork) this.#timer.set(quietMs, () => this.#run());
  }

  async #run() {
    if (this.#isStepping) return;
    const interruptions = this.#interruptions;
    this.#isStepping = true;
    const isMore = await this.#step().finally(() => (this.#isStepping = false));
    if (interruptions !== this.#interruptions) return;
    this.#hasWork = isMore;
    if (isMore && --this.#stepsLeft > 0) this.#timer.set(REST_MS, () => this.#run());
  }
}
