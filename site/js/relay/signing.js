// Relays refuse an event whose date is wrong, so events are signed by a calendar that can be corrected.

import { finalizeEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { MINUTE, SECOND, TokenBucket } from "../platform/timing/clock.js";

/** @typedef {ReturnType<typeof signerOf>} Signer */

export class Calendar {
  #network;
  #error = 0;
  #checks;

  /** @param {import("./pool.js").Network} network */
  constructor(network) {
    this.#network = network;
    this.#checks = new TokenBucket(network.clock, { burst: 1, interval: MINUTE });
  }

  get seconds() {
    return Math.floor((this.#network.date() - this.#error) / SECOND);
  }

  /** For when a relay has complained. Resolves to whether the date was wrong. */
  async correct() {
    if (!this.#checks.take()) return false;
    const trueDate = await this.#network.trueDate();
    const error = this.#network.date() - trueDate;
    if (Number.isNaN(error) || Math.abs(error - this.#error) < 10 * SECOND) return false;
    this.#error = error;
    return true;
  }
}

/**
 * @param {string} secret
 * @param {Calendar} calendar
 */
export const signerOf = (secret, calendar) => ({
  calendar,
  /** @param {{kind: number, tags: string[][], content: string, created_at?: number}} draft */
  sign: (draft) => finalizeEvent({ created_at: calendar.seconds, ...draft }, hexToBytes(secret)),
});
