// The connection check. A relay's `OK` does not prove delivery, so events must pass from one socket to another.
// Nor does it prove storing, so a stored event must be read back.

import { SECOND, Timer } from "../platform/timing/clock.js";
import { newSecret, publicKeyOf } from "./keys.js";
import { KINDS, Pool } from "./pool.js";
import { Shelf } from "./shelf.js";
import { Calendar } from "./signing.js";

/** @import { Network } from "./pool.js" */
/** @import { Objection } from "./relay.js" */

/** @typedef {{verdict: "works", milliseconds: number} | {verdict: "unreachable" | "lossy" | Objection}} PlayFinding */
/** @typedef {PlayFinding & {stores: boolean}} Finding */

/** As many as a host sends in its busiest minute. Some relays take the first fifteen and no more. */
const EVENTS = 40;
/** The first is as large as a full room's bulletin. */
const LARGEST = 40_000;
const LARGEST_SLOT = 24_576;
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
  const [play, stores] = await Promise.all([checkPlay(network, address), checkStoring(network, address)]);
  return { ...play, stores };
}

/**
 * @param {Network} network
 * @param {string} address
 * @returns {Promise<boolean>}
 */
function checkStoring(network, address) {
  const calendar = new Calendar(network);
  const shelf = new Shelf(network, address, newSecret(), calendar);
  const [deadline, next] = [new Timer(network.clock), new Timer(network.clock)];
  let attempts = 0;
  return new Promise((resolve) => {
    /** @param {boolean} stores */
    function finish(stores) {
      deadline.clear();
      next.clear();
      shelf.socket.close();
      resolve(stores);
    }
    shelf.onNews = (type) => {
      if (type === "stored" || type === "down") return finish(type === "stored");
      if (type !== "end") return;
      // Some relays cannot read an event back at once, and the first may have been refused for its date.
      if (++attempts > STORING_ATTEMPTS) return finish(false);
      const date = calendar.seconds;
      shelf.write({ name: "check", date, text: "0".repeat(LARGEST_SLOT) }, [
        ["expiration", `${date + 3600}`],
      ]);
      next.set(attempts * SECOND, () => shelf.read(null));
    };
    deadline.set(2 * TIMEOUT, () => finish(false));
    shelf.socket.dial();
  });
}

/**
 * @param {Network} network
 * @param {string} address
 * @returns {Promise<PlayFinding>}
 */
function checkPlay(network, address) {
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
    /** @param {PlayFinding} finding */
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
