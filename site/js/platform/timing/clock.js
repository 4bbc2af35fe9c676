// Everything that waits or counts does so on a clock that it is given, so that tests can run an evening at once.

/**
 * @typedef {object} Clock
 * @property {() => number} now in milliseconds
 * @property {(delay: number, action: () => void) => () => void} after returns a way to cancel
 */

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** @type {Clock} */
export const realClock = {
  // Unlike Date.now(), this does not jump when someone corrects the phone's clock.
  now: () => Math.round(performance.timeOrigin + performance.now()),
  after(delay, action) {
    const timer = setTimeout(action, delay);
    return () => clearTimeout(timer);
  },
};

/** One timer. Setting it again replaces the earlier setting. */
export class Timer {
  #clock;
  /** @type {(() => void) | null} */
  #cancel = null;

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  get isSet() {
    return this.#cancel !== null;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  set(delay, action) {
    this.clear();
    this.#cancel = this.#clock.after(delay, () => {
      this.#cancel = null;
      action();
    });
  }

  /**
   * @param {number} time by the clock; if it has passed, as soon as possible
   * @param {() => void} action
   */
  setAt(time, action) {
    this.set(Math.max(0, time - this.#clock.now()), action);
  }

  clear() {
    this.#cancel?.();
    this.#cancel = null;
  }
}

/** A token bucket: `burst` at once, then one every `interval` milliseconds. */
export class TokenBucket {
  #clock;
  #burst;
  #interval;
  #fullAt = 0;

  /**
   * @param {Clock} clock
   * @param {{burst: number, interval: number}} rate
   */
  constructor(clock, { burst, interval }) {
    this.#clock = clock;
    this.#burst = burst;
    this.#interval = interval;
  }

  /** Uses one up, if there is one. */
  take() {
    const now = this.#clock.now();
    const fullAt = Math.max(this.#fullAt, now) + this.#interval;
    if (fullAt - now > this.#burst * this.#interval) return false;
    this.#fullAt = fullAt;
    return true;
  }
}
