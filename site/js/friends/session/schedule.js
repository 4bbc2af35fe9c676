// When the host publishes. A move goes out at once. Anything else waits longer the busier the last minute was,
// and often leaves with the next move for nothing. With no news, the last word is repeated with a growing pause.

import { MINUTE, SECOND, Timer } from "../../timing/clock.js";

/** @import { Clock } from "../../timing/clock.js" */

/** The least gap before news that is not a move, by how many events the last minute had. */
const GAPS = [
  { under: 10, gap: SECOND / 20 },
  { under: 18, gap: SECOND },
  { under: Number.POSITIVE_INFINITY, gap: 3.5 * SECOND },
];
const FIRST_REPEAT = 15 * SECOND;
const STEADY_REPEAT = 50 * SECOND;
const SLEEPY_REPEAT = 3 * MINUTE;
const REPEATS_BEFORE_SLEEP = 12;

export class Schedule {
  #clock;
  #publish;
  #soon;
  #repeat;
  #repeats = 0;
  /** @type {number[]} */
  #recent = [];

  /**
   * @param {Clock} clock
   * @param {(nextIn: number, repeats: number) => void} publish told the longest wait before the next call
   */
  constructor(clock, publish) {
    this.#clock = clock;
    this.#publish = publish;
    this.#soon = new Timer(clock);
    this.#repeat = new Timer(clock);
  }

  now() {
    this.#repeats = 0;
    this.#send();
  }

  soon() {
    if (this.#soon.isSet) return;
    const now = this.#clock.now();
    const busy = this.#recent.filter((at) => now - at < MINUTE).length;
    const gap = GAPS.find(({ under }) => busy < under)?.gap ?? 0;
    this.#soon.set(Math.max(0, (this.#recent.at(-1) ?? 0) + gap - now), () => this.now());
  }

  stop() {
    this.#soon.clear();
    this.#repeat.clear();
  }

  #send() {
    const now = this.#clock.now();
    const later = this.#repeats < REPEATS_BEFORE_SLEEP ? STEADY_REPEAT : SLEEPY_REPEAT;
    const pause = this.#repeats === 0 ? FIRST_REPEAT : later;
    this.#recent = [...this.#recent.filter((at) => now - at < MINUTE), now];
    this.#soon.clear();
    this.#repeat.set(pause, () => this.#send());
    this.#publish(pause, this.#repeats++);
  }
}
