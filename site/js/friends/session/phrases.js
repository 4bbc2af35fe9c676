// Set phrases. They pass through the host, which keeps the last few seconds of them in every bulletin.

import { SECOND, TokenBucket } from "../../timing/clock.js";
import SHAPES from "./shapes.json" with { type: "json" };

/** @import { Phrase, Said } from "../../protocol/messages.js" */
/** @import { Clock } from "../../timing/clock.js" */

export const PHRASES = /** @type {Phrase[]} */ (SHAPES.Phrase.codes);
export const PHRASE_RATE = { burst: 3, interval: 5 * SECOND };
/** After this a phrase would be about something else. */
export const PHRASE_LIFE = 8 * SECOND;
const MOST_AT_ONCE = 8;

export class Chatter {
  #clock;
  /** @type {Said[]} */
  #said = [];
  /** @type {WeakMap<object, TokenBucket>} */
  #buckets = new WeakMap();

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  /** A phrase's number is the time at which it was said, so it goes on rising when the host reloads. */
  get recent() {
    return this.#said.filter(({ number }) => this.#clock.now() - number < PHRASE_LIFE);
  }

  /**
   * False if they have been saying too much.
   * @param {{id: number}} person
   * @param {Phrase} phrase
   */
  add(person, phrase) {
    const bucket = this.#buckets.get(person) ?? new TokenBucket(this.#clock, PHRASE_RATE);
    this.#buckets.set(person, bucket);
    if (!bucket.take()) return false;
    const number = Math.max(this.#clock.now(), (this.#said.at(-1)?.number ?? 0) + 1);
    this.#said = [...this.#said, { number, person: person.id, phrase }].slice(-MOST_AT_ONCE);
    return true;
  }
}
