import { matchFilter } from "nostr-tools/filter";
import { verifyEvent } from "nostr-tools/pure";
import { Chance } from "./chance.js";

const HOP = 20;
const STORED_KIND = 30078;
const LARGEST_EVENT = 64 * 1024;

/** A relay in memory. It behaves as strfry does, until it is given another's habits. */
export class TestRelay {
  isUp = true;
  /** A dial is neither accepted nor refused. */
  hangs = false;
  /** Given an event, the reason to refuse it, if any. */
  refuses = () => null;
  /** Refuses with a `NOTICE`, and not with `OK false`. */
  refusesByNotice = false;
  /** Accepts events and passes nothing on. */
  swallows = false;
  /** How long `OK` takes, or null if it never comes. */
  okDelay = 0;
  /** How long it keeps an ephemeral event, to replay it and to know a duplicate. */
  keepsFor = 300_000;
  /** What it does with a `REQ` identical to an open one: "replace", "ignore", "notice" or "add". */
  repeatedRequest = "replace";
  /** Answers `mute:` when nobody is listening. */
  mutes = false;
  /** More dials than this in a minute, and it is down for good. */
  bansAbove = Number.POSITIVE_INFINITY;
  /** Keeps an event of a stored kind for ever. Otherwise it only passes it on. */
  stores = true;
  /**
   * NIP-42. It challenges at the first "REQ" or "EVENT", and refuses that. Or it challenges on "connecting", and
   * until it is answered says that it holds nothing. Or it challenges "idly", and never looks at the answer.
   */
  demandsAuth = null;
  dialTimes = [];
  offered = [];
  accepted = [];
  sockets = new Set();
  #acceptedAt = new Map();

  constructor(clock, address, habits = {}) {
    Object.assign(this, { clock, address }, habits);
  }

  get dials() {
    return this.dialTimes.length;
  }

  dial() {
    const now = this.clock.now();
    this.dialTimes.push(now);
    if (this.dialTimes.filter((at) => now - at < 60_000).length > this.bansAbove) this.isBanning = true;
    const socket = {
      subscriptions: [],
      send: (text) =>
        this.clock.after(HOP, () => this.sockets.has(socket) && this.#read(socket, JSON.parse(text))),
      close: () => this.clock.after(HOP, () => this.sockets.delete(socket)),
    };
    if (this.hangs) return socket;
    this.clock.after(HOP, () => {
      if (!this.isUp || this.isBanning) return socket.onerror?.();
      this.sockets.add(socket);
      if (["connecting", "idly"].includes(this.demandsAuth)) this.#answer(socket, ["AUTH", "challenge"]);
      socket.onopen?.();
    });
    return socket;
  }

  kill() {
    this.isUp = false;
    for (const socket of this.sockets) socket.onclose?.();
    this.sockets.clear();
  }

  /** As iOS does after a sleep: the sockets look open, and nothing passes. */
  cutSilently() {
    this.sockets.clear();
  }

  /** Sends any frame at all to every subscriber. */
  inject(data) {
    for (const socket of this.sockets) socket.onmessage?.({ data });
  }

  forward(event) {
    for (const [socket, id] of this.#listeners(event)) this.#answer(socket, ["EVENT", id, event]);
  }

  #listeners(event) {
    return [...this.sockets].flatMap((socket) =>
      socket.subscriptions.filter(({ filter }) => matchFilter(filter, event)).map(({ id }) => [socket, id]),
    );
  }

  #read(socket, [type, subject, filter]) {
    if (type === "AUTH") this.#judge(socket, subject);
    else if (!socket.isKnown && type === this.demandsAuth) {
      const reason = "auth-required: who are you?";
      this.#answer(socket, type === "REQ" ? ["CLOSED", subject, reason] : ["OK", subject.id, false, reason]);
      this.#answer(socket, ["AUTH", "challenge"]);
    } else if (!socket.isKnown && type === "REQ" && this.demandsAuth === "connecting") {
      this.#answer(socket, ["EOSE", subject]);
    } else if (type === "REQ") this.#subscribe(socket, subject, filter);
    else if (type === "CLOSE") socket.subscriptions = socket.subscriptions.filter(({ id }) => id !== subject);
    else this.#take(socket, subject);
  }

  #judge(socket, event) {
    if (this.demandsAuth === "idly") return;
    const { relay, challenge } = Object.fromEntries(event.tags);
    const isMeant = event.kind === 22242 && relay === this.address && challenge === "challenge";
    socket.isKnown =
      isMeant && verifyEvent(event) && Math.abs(event.created_at - this.clock.now() / 1000) < 600;
    this.#answer(socket, ["OK", event.id, socket.isKnown, ""]);
  }

  #isKept = ({ id, kind }) =>
    kind === STORED_KIND
      ? this.stores && this.#acceptedAt.has(id)
      : this.clock.now() - this.#acceptedAt.get(id) < this.keepsFor;

  #subscribe(socket, id, filter) {
    const isRepeated = socket.subscriptions.some(
      (open) => JSON.stringify(open) === JSON.stringify({ id, filter }),
    );
    if (isRepeated && this.repeatedRequest === "ignore") return;
    if (isRepeated && this.repeatedRequest === "notice") {
      return this.#answer(socket, ["NOTICE", `Duplicate subscription ${id}: Ignoring`]);
    }
    const others = socket.subscriptions.filter((open) => open.id !== id || this.repeatedRequest === "add");
    socket.subscriptions = [...others, { id, filter }];
    const kept = this.accepted.filter((event) => this.#isKept(event) && matchFilter(filter, event));
    for (const event of kept.slice(-filter.limit)) this.#answer(socket, ["EVENT", id, event]);
    this.#answer(socket, ["EOSE", id]);
  }

  #take(socket, event) {
    const ok = (isAccepted, reason) =>
      this.okDelay === null || this.#answer(socket, ["OK", event.id, isAccepted, reason], this.okDelay);
    this.offered.push(event);
    if (this.#isKept(event)) return ok(true, "duplicate: have this event");
    const reason = this.#reasonToRefuse(event);
    if (reason) return this.refusesByNotice ? this.#answer(socket, ["NOTICE", reason]) : ok(false, reason);
    ok(true, "");
    if (this.swallows) return;
    this.accepted.push(event);
    this.#acceptedAt.set(event.id, this.clock.now());
    this.forward(event);
  }

  #reasonToRefuse(event) {
    if (Math.abs(event.created_at - this.clock.now() / 1000) > 60) return "invalid: ephemeral event expired";
    if (JSON.stringify(event).length > LARGEST_EVENT) return "invalid: event too large";
    if (this.mutes && this.#listeners(event).length === 0) return "mute: no one was listening for this";
    return this.refuses(event);
  }

  #answer(socket, frame, delay = 0) {
    this.clock.after(
      HOP + delay,
      () => this.sockets.has(socket) && socket.onmessage?.({ data: JSON.stringify(frame) }),
    );
  }
}

/** Takes so many events from each sender, and then no more. */
function quota(most, senderOf, reason) {
  const counts = new Map();
  return (event) => {
    counts.set(senderOf(event), (counts.get(senderOf(event)) ?? 0) + 1);
    return counts.get(senderOf(event)) > most ? reason : null;
  };
}

/** What relay programs and public relays are reported to do. See docs/relays.md. Every device here has one address. */
export const HABITS = {
  strfry: () => ({}),
  "nostr-rs-relay": () => ({ keepsFor: 0, repeatedRequest: "ignore" }),
  nostream: () => ({ keepsFor: 0, repeatedRequest: "notice" }),
  khatru: () => ({ keepsFor: 0, repeatedRequest: "add", mutes: true }),
  "AUTH to read": () => ({ demandsAuth: "REQ" }),
  "AUTH to write": () => ({ demandsAuth: "EVENT" }),
  "AUTH on connecting": () => ({ demandsAuth: "connecting" }),
  "AUTH, unanswered": () => ({ demandsAuth: "idly" }),
  "slow OK": () => ({ okDelay: 12_000 }),
  "no OK": () => ({ okDelay: null }),
  "answers only REQ": () => ({ okDelay: null, swallows: true }),
  "says OK and drops": () => ({ swallows: true }),
  "15 events a key": () => ({ refuses: quota(15, ({ pubkey }) => pubkey, "rate limited") }),
  "15 events an address": () => ({ refuses: quota(15, () => "", "blocked: too much from this address") }),
  "proof of work": () => ({ refuses: () => "pow: 28 bits needed" }),
  "known keys only": () => ({ refuses: () => "restricted: not in our web of trust" }),
  "bans eager diallers": () => ({ bansAbove: 80 }),
};

export function testNetwork(clock, relays, clockError = 0) {
  const chance = new Chance(1);
  return {
    clock,
    dial: (address) => relays.find((relay) => relay.address === address).dial(),
    random: () => chance.fraction(),
    date: () => clock.now() + clockError,
    trueDate: async () => clock.now(),
  };
}
