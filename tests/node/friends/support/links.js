// Two ways to join a host to its guests, with one interface.

import { GuestLink } from "../../../../site/js/friends/transport/guest-link.js";
import { HostLink } from "../../../../site/js/friends/transport/host-link.js";
import { newSecret, publicKeyOf } from "../../../../site/js/friends/transport/keys.js";
import { TestRelay, testNetwork } from "./relays.js";

/** No cryptography, and nothing to shield the room from repeats or reordering. */
export class LossyLinks {
  /** Every message that was sent: `{at, from, message}`. */
  sent = [];
  /** Names, or "host", whose messages all go missing, both ways. */
  cutOff = new Set();
  #ends = new Map();

  constructor(clock, chance, faults = {}) {
    Object.assign(this, { clock, chance, faults: { drop: 0, repeat: 0, delay: 0, ...faults } });
  }

  hostLink() {
    return this.#end("host", async (number, shared, own) => {
      this.#log("host", { number, shared, own });
      for (const name of this.#ends.keys()) {
        const message = [number, shared, own.get(name) ?? null];
        if (name !== "host") this.#carry("host", name, message, "onBulletin");
      }
    });
  }

  guestLink(name) {
    return this.#end(name, (number, note) => {
      this.#log(name, { number, note });
      this.#carry(name, "host", [name, number, note], "onNote");
    });
  }

  #log(from, message) {
    this.sent.push({ at: this.clock.now(), from, message: structuredClone(message) });
  }

  #end(name, send) {
    const pool = {
      connection: "online",
      open: () => {
        this.#ends.set(name, link);
        this.clock.after(0, () => pool.onReconnect());
      },
      wake() {},
      close: () => this.#ends.delete(name),
    };
    const link = { pool, send };
    return link;
  }

  #carry(from, to, message, handler) {
    const { chance, faults } = this;
    const text = JSON.stringify(message);
    if (this.cutOff.has(from) || this.cutOff.has(to) || chance.happens(faults.drop)) return;
    do {
      this.clock.after(50 + chance.below(faults.delay), () =>
        this.#ends.get(to)?.[handler](...JSON.parse(text)),
      );
    } while (chance.happens(faults.repeat));
  }
}

/** The real links, keys and envelopes, over relays in memory. */
export class RelayedLinks {
  #secrets;

  constructor(clock, secret = newSecret(), secrets = {}) {
    this.#secrets = new Map(Object.entries(secrets));
    this.clock = clock;
    this.relays = ["wss://one.example", "wss://two.example"].map((address) => new TestRelay(clock, address));
    this.network = testNetwork(clock, this.relays);
    const relays = this.relays.map(({ address }) => address);
    this.invitation = { secret, host: publicKeyOf(this.secretOf("host")), relays };
  }

  secretOf(name) {
    if (!this.#secrets.has(name)) this.#secrets.set(name, newSecret());
    return this.#secrets.get(name);
  }

  hostLink() {
    const link = new HostLink(this.network, { ...this.invitation, hostSecret: this.secretOf("host") });
    const send = link.send.bind(link);
    link.send = (...message) => this.clock.waitFor(send(...message));
    return link;
  }

  guestLink(name) {
    const link = new GuestLink(this.network, this.invitation, this.secretOf(name));
    const receive = link.pool.onEvent;
    link.pool.onEvent = (event) => {
      const verdict = receive(event);
      this.clock.waitFor(link.opening);
      return verdict;
    };
    return link;
  }
}
