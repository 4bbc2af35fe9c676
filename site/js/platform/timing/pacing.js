// Asks for the bots' moves one at a time, at a pace that can be followed.
import { realClock, Timer } from "./clock.js";

/** @type {Record<string, number>} Milliseconds before each of a bot's moves. */
export const PAUSES = { relaxed: 1400, normal: 800, quick: 350, instant: 0 };
export const DOUBLE_TAP = 350;

/** Runs one thing after a pause. Being asked for the same again does not start the pause anew. */
export class Pacer {
  #purpose = "";
  /** @type {(() => void) | null} */
  #run = null;
  #pause = new Timer(realClock);
  #quiet = new Timer(realClock);

  /**
   * @param {string} purpose
   * @param {number} pause in milliseconds
   * @param {() => void} run
   */
  schedule(purpose, pause, run) {
    if (this.#purpose === purpose) return;
    [this.#purpose, this.#run] = [purpose, run];
    this.#pause.set(pause, () => this.#runIfDue());
  }

  cancel() {
    this.#pause.clear();
    [this.#purpose, this.#run] = ["", null];
  }

  /** Keeps the turn from coming back between the taps of a double tap, whose second would then draw a card. */
  waitOutDoubleTap() {
    this.#quiet.set(DOUBLE_TAP, () => this.#runIfDue());
  }

  #runIfDue() {
    if (this.#pause.isSet || this.#quiet.isSet) return;
    const run = this.#run;
    this.#run = null;
    run?.();
  }
}
