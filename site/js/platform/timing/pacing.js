// Asks for the bots' moves one at a time, at a pace that can be followed.

/** @type {Record<string, number>} Milliseconds before each of a bot's moves. */
export const PAUSES = { relaxed: 1400, normal: 800, quick: 350, instant: 0 };
export const DOUBLE_TAP = 350;

/** Runs one thing after a pause. Being asked for the same again does not start the pause anew. */
export class Pacer {
  /** @type {{purpose: string, run: () => void, isDue: boolean} | null} */
  #waiting = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #quiet;

  /**
   * @param {string} purpose
   * @param {number} pause in milliseconds
   * @param {() => void} run
   */
  schedule(purpose, pause, run) {
    if (this.#waiting?.purpose === purpose) return;
    this.cancel();
    const waiting = { purpose, run, isDue: false };
    this.#waiting = waiting;
    this.#pause = setTimeout(() => {
      waiting.isDue = true;
      this.#runIfDue();
    }, pause);
  }

  cancel() {
    clearTimeout(this.#pause);
    this.#waiting = null;
  }

  /** Keeps the turn from coming back between the taps of a double tap, whose second would then draw a card. */
  waitOutDoubleTap() {
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => {
      this.#quiet = undefined;
      this.#runIfDue();
    }, DOUBLE_TAP);
  }

  #runIfDue() {
    if (this.#quiet !== undefined || !this.#waiting?.isDue) return;
    this.#waiting.isDue = false;
    this.#waiting.run();
  }
}
