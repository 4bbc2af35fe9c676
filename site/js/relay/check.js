// The connection check. A relay's `OK` proves nothing, so events must pass from one socket to another, and a
// stored one must be read back.

import { SECOND, Timer } from "../platform/timing/clock.js";
import { newSecret, publicKeyOf } from "./keys.js";
import { KINDS, Pool } from "./pool.js";
import { Shelf } from "./shelf.js";
import { Calendar } from "./signing.js";

/** @import { Network } from "./pool.js" */

/** @typedef {"works" | "unreachable" | "lossy" | import("./relay.js").Objection} Verdict */
/** @typedef {{verdict: Verdict, milliseconds: number, stores: boolean}} Finding */

/** As many as a host sends in its busiest minute. Some relays take the first fifteen and no more. */
const EVENTS = 40;
/** The first is as large as a full room's bulletin. */
const LARGEST = 40_000;
const LARGEST_SLOT = 24_576;
/** Some relays cannot read a slot back at once, and the first may be refused for its date. */
const STORING_ATTEMPTS = 3;
const GAP = SECOND / 8;
/** For each step: connecting, and every event's arrival. */
const TIMEOUT = 10 * SECOND;

/**
 * @param {Network} network
 * @param {string} address
 * @returns {Promise<Finding>}
 */
export async function checkRelay(network, address) {
  const { clock } = network;
  const [topic, calendar] = [publicKeyOf(newSecret()), new Calendar(network)];
  const connect = () => new Pool(network, { relays: [address], topic, secret: newSecret() });
  const [sender, listener] = [connect(), connect()];
  const shelf = new Shelf(network, address, newSecret(), calendar);
  const timers = Array.from({ length: 4 }, () => new Timer(clock));
  const [deadline, pace, storingDeadline, readBack] = timers;
  /** @type {Map<string, number>} when each event that has not arrived was sent, by its content */
  const underWay = new Map();
  /** @type {number[]} */
  const delays = [];
  let [sent, written] = [0, 0];

  /** @type {Promise<Verdict>} */
  const playing = new Promise((finish) => {
    const giveUp = () => finish(delays.length > 0 ? "lossy" : (sender.relays[0].objection ?? "silent"));
    function sendNext() {
      const content = newSecret().padEnd(sent === 0 ? LARGEST : 0, "0");
      underWay.set(content, clock.now());
      sent++;
      sender.publish(KINDS.fromHost, content);
      deadline.set(TIMEOUT, giveUp);
      // The rest wait for the first to arrive, which gives the pool time to correct a wrong clock.
      if (sent > 1 && sent < EVENTS) pace.set(GAP, sendNext);
    }
    sender.onChange = listener.onChange = () => {
      const states = [sender.connection, listener.connection];
      for (const verdict of /** @type {const} */ (["unreachable", "refused", "rate-limited"])) {
        if (states.includes(verdict)) return finish(verdict);
      }
      if (sent === 0 && states.every((state) => state === "online")) sendNext();
    };
    listener.onEvent = (event) => {
      const { content } = Object(event);
      const sentAt = underWay.get(content);
      if (sentAt === undefined) return true;
      underWay.delete(content);
      delays.push(clock.now() - sentAt);
      if (delays.length === 1) sendNext();
      if (delays.length === EVENTS) finish("works");
      return true;
    };
    deadline.set(TIMEOUT, giveUp);
    for (const pool of [sender, listener]) pool.open();
  });

  /** @type {Promise<boolean>} */
  const storing = new Promise((finish) => {
    shelf.onNews = (type) => {
      if (type === "stored" || type === "down") return finish(type === "stored");
      if (type !== "end") return;
      if (++written > STORING_ATTEMPTS) return finish(false);
      const slot = { name: "check", date: calendar.seconds, text: "0".repeat(LARGEST_SLOT) };
      shelf.write(slot, [["expiration", `${slot.date + 3600}`]]);
      readBack.set(written * SECOND, () => shelf.read(null));
    };
    storingDeadline.set(1.5 * TIMEOUT, () => finish(false));
    shelf.socket.dial();
  });

  const verdict = await playing;
  for (const pool of [sender, listener]) pool.close();
  const stores = await storing;
  shelf.socket.close();
  for (const timer of timers) timer.clear();
  return { verdict, stores, milliseconds: delays.sort((a, b) => a - b)[EVENTS / 2] };
}
