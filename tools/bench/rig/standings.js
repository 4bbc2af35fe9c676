// Notes when Python has started, when a group's standings first show, and when they are first up to date.

/** @type {Record<string, number>} */
const timings = {};
const SIGNS = { standings: "[data-testid=standings] [data-person]", shared: "[data-state=shared]" };

class TimedWorker extends Worker {
  /** @param {ConstructorParameters<typeof Worker>} args */
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      if (data.type === "ready") timings.python ??= performance.now();
    });
  }
}

new MutationObserver(() => {
  for (const [name, sign] of Object.entries(SIGNS)) {
    if (document.querySelector(sign)) timings[name] ??= performance.now();
  }
}).observe(document, { subtree: true, childList: true, attributes: true });

Object.assign(window, { timings, Worker: TimedWorker });
