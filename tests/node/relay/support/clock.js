/** A clock that moves only when told to. */
export class TestClock {
  #time = Date.UTC(2026, 0, 1);
  #timers = new Set();
  /** Real work that must finish before time moves on: Python, deflating. */
  busy = new Set();

  now = () => this.#time;

  after = (delay, action) => {
    const timer = { at: this.#time + Math.ceil(delay), action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  };

  waitFor(promise) {
    const settled = Promise.allSettled([promise]).then(() => this.busy.delete(settled));
    this.busy.add(settled);
    return promise;
  }

  async run(duration) {
    await this.#runTo(this.#time + duration, () => false);
  }

  /** Returns how long it took. */
  async until(condition, patience = 600_000) {
    const start = this.#time;
    if (!(await this.#runTo(start + patience, condition))) throw new Error(`never true: ${condition}`);
    return this.#time - start;
  }

  async #runTo(end, condition) {
    for (;;) {
      do {
        await Promise.all(this.busy);
        await new Promise(setImmediate);
      } while (this.busy.size > 0);
      if (condition()) return true;
      const next = [...this.#timers].reduce((a, b) => (b.at < a.at ? b : a), {
        at: Number.POSITIVE_INFINITY,
      });
      if (next.at > end) break;
      this.#timers.delete(next);
      this.#time = next.at;
      next.action();
    }
    this.#time = end;
    return false;
  }
}
