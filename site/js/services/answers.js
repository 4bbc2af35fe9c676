// What a screen or a scene shows is one answer from Python, asked for again whenever Python stores anything.
import { device } from "./instances.js";
import { failureText } from "./notices.js";
import { redraw } from "./redraw.js";

/**
 * Long work comes in pieces, so that no move waits behind it: an answer that is `partial` is asked for again.
 * @template T
 */
export class Answer {
  /** Why the last request failed, in words. */
  failure = "";
  /** @type {T | undefined} */
  #value;
  #ask;
  #inputs;
  #asked = "";
  #isWaiting = false;

  /**
   * @param {() => Promise<T>} ask
   * @param {() => unknown} [inputs] whatever else the question depends on
   */
  constructor(ask, inputs = () => null) {
    this.#ask = ask;
    this.#inputs = inputs;
  }

  /** Read it while drawing. The last answer stays until the next comes, and is undefined before the first. */
  get value() {
    if (this.#question !== this.#asked && !this.#isWaiting && device.status === "ready") this.#load();
    return this.#value;
  }

  get #question() {
    return JSON.stringify([device.revision, this.#inputs()]);
  }

  /** Asks now, for a scene that must not open empty. A refusal is thrown. */
  async fetch() {
    this.#asked = this.#question;
    const value = await this.#ask();
    this.#value = value;
    if (Object(value).partial) this.#asked = "";
    return value;
  }

  async #load() {
    this.#isWaiting = true;
    try {
      await this.fetch();
      this.failure = "";
    } catch (error) {
      this.failure = failureText(error);
    }
    this.#isWaiting = false;
    redraw();
  }
}
