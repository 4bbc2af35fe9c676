import { realClock } from "../platform/timing/clock.js";

/** @type {import("./pool.js").Network} */
export const browserNetwork = {
  clock: realClock,
  dial: (address) => new WebSocket(address),
  random: Math.random,
  date: () => Date.now(),
  /** Asks the site that served this page, and only once a relay has complained about the time. */
  async trueDate() {
    const response = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(() => null);
    return Date.parse(response?.headers.get("Date") ?? "");
  },
};
