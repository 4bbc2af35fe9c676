/**
 * A time limit that counts the seconds this page was running. A phone freezes a background tab, worker and
 * all, and a limit read off the clock would expire the moment it thawed.
 */
export class Watchdog {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /**
   * Starts counting from zero.
   * @param {number} seconds
   * @param {() => void} onExpiry
   */
  arm(seconds, onExpiry) {
    this.disarm();
    let left = seconds;
    this.#timer = setInterval(() => {
      left -= 1;
      if (left > 0) return;
      this.disarm();
      onExpiry();
    }, 1000);
  }

  disarm() {
    clearInterval(this.#timer);
  }
}
