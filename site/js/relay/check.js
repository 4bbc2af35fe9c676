// The connection check. A relay's `OK` does not prove delivery, so events must pass from one socket to another.

import { SECOND, Timer } from "../platform/timing/clock.js";
import { newSecret, publicKeyOf } from "./keys.js";
import { KINDS, Pool } from "./pool.js";

/** @import { Network } from "./pool.js" */
/** @import { Objection } from "./relay.js" */

/** @typedef {{verdict: "works", milliseconds: number} | {verdict: "unreachable" | "lossy" | Objection}} Finding */

/** As many as a host sends in its busiest minute. Some relays take the first fifteen and no more. */
const EVENTS = 40;
/** The first is as large as a full room's bulletin. */
const LARGEST = 40_000;
const GAP = SECOND / 8;
/** For each step: connecting, and every event's arrival. */
const TIMEOUT = 10 * SECOND;

/**
 * @param {Network} network
 * @param {string} address
 * @returns {Promise<Finding>}
 */
export function checkRelay(network, address) {
  const { clock } = network;
  const topic = publicKeyOf(newSecret());
  const [sender, listener] = [KINDS.fromGuest, KINDS.fromHost].map(
    (kind) =>
      new Pool(network, { relays: [address], topic, secret: newSecret(), listenTo: { kinds: [kind] } }),
  );
  const [deadline, pace] = [new Timer(clock), new Timer(clock)];
  /** @type {Map<string, number>} when each event that has not arrived was sent, by its content */
  const underWay = new Map();
  /** @type {number[]} */
  const delays = [];
  let sent = 0;

  return new Promise((resolve) => {
    /** @param {Finding} finding */
    function finish(finding) {
      deadline.clear();
      pace.clear();
      sender.close();
      listener.close();
      resolve(finding);
    }
    function giveUp() {
      finish({ verdict: sender.relays[0].objection ?? (delays.length > 0 ? "lossy" : "silent") });
    }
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
        if (states.includes(verdict)) return finish({ verdict });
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
      if (delays.length === EVENTS) {
        finish({ verdict: "works", milliseconds: delays.sort((a, b) => a - b)[EVENTS / 2] });
      }
      return true;
    };
    deadline.set(TIMEOUT, giveUp);
    sender.open();
    listener.open();
  });
}
