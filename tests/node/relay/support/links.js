// Two ways to join the browsers in a room, with one interface.

import { publicKeyOf } from "../../../../site/js/relay/keys.js";
import { Link } from "../../../../site/js/relay/link.js";
import { TestRelay, testNetwork } from "./relays.js";

/** No cryptography, and nothing to shield the room from repeats or reordering. */
export class LossyLinks {
  /** Every message that was sent: `{at, from, message}`, where `from` is a browser's name. */
  sent = [];
  /** Browsers whose messages all go missing, both ways. They can still hear each other. */
  cutOff = new Set();
  /** May change a bulletin on its way: `(message, from, to) => message`. */
  tamper = (message) => message;
  #ends = new Map();

  constructor(clock, chance, faults = {}) {
    Object.assign(this, { clock, chance, faults: { drop: 0, repeat: 0, delay: 0, ...faults } });
  }

  link(name, { host: room }, secret) {
    const key = publicKeyOf(secret);
    const send = (message, forEach) => {
      this.sent.push({ at: this.clock.now(), from: name, message: structuredClone(message) });
      for (const [other, end] of this.#ends) {
        if (other !== name && end.room === room)
          this.#carry(name, other, { from: key, ...forEach(end.link) });
      }
    };
    const pool = {
      connection: "online",
      open: () => {
        this.#ends.set(name, { room, link });
        this.clock.after(0, () => this.#ends.get(name)?.link === link && pool.onReconnect());
      },
      wake() {},
      close: () => this.#ends.get(name)?.link === link && this.#ends.delete(name),
    };
    const link = {
      key,
      pool,
      sendBulletin: async ({ number, parts, handover }, term, shared) =>
        send({ number, term, shared, parts, handover }, (to) => ({
          ...{ type: "bulletin", number, term, shared, own: parts[to.key] ?? null },
          handover: shared.successor === to.key ? handover : null,
        })),
      sendNote: (to, number, note) =>
        send({ number, to, note }, (end) =>
          end.key === to ? { type: "note", number, note } : { type: "witness", to },
        ),
      sendHello: (number) => send({ number }, () => ({ type: "hello" })),
      sendSync: async (sync) => send({ sync }, () => ({ type: "sync", sync })),
    };
    return link;
  }

  #carry(from, to, message) {
    const { chance, faults } = this;
    const text = JSON.stringify(message);
    if (this.cutOff.has(from) !== this.cutOff.has(to) || chance.happens(faults.drop)) return;
    do {
      this.clock.after(50 + chance.below(faults.delay), () =>
        this.#ends.get(to)?.link.onMessage(this.tamper(JSON.parse(text), from, to)),
      );
    } while (chance.happens(faults.repeat));
  }
}

/** The real link, keys and envelopes, over relays in memory. */
export class RelayedLinks {
  constructor(clock) {
    this.clock = clock;
    this.relays = ["wss://one.example", "wss://two.example"].map((address) => new TestRelay(clock, address));
    this.network = testNetwork(clock, this.relays);
  }

  link(_name, invitation, secret) {
    const relays = this.relays.map(({ address }) => address);
    const link = new Link(this.network, { ...invitation, relays }, secret);
    for (const method of ["sendBulletin", "sendSync"]) {
      const send = link[method].bind(link);
      link[method] = (...message) => this.clock.waitFor(send(...message));
    }
    const receive = link.pool.onEvent;
    link.pool.onEvent = (event) => {
      const verdict = receive(event);
      this.clock.waitFor(link.opening);
      return verdict;
    };
    return link;
  }
}
