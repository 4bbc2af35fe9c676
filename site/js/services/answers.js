// What a screen or a scene shows is one answer from Python, asked for again whenever Python stores anything.
import { device } from "./instances.js";
import { failureText } from "./notices.js";
import { redraw } from "./redraw.js";

/** @template T */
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
    const question = JSON.stringify([device.revision, this.#inputs()]);
    if (question !== this.#asked && !this.#isWaiting && device.status === "ready") this.#load(question);
    return this.#value;
  }

  /** @param {string} question */
  async #load(question) {
    [this.#asked, this.#isWaiting] = [question, true];
    try {
      this.#value = await this.#ask();
      this.failure = "";
    } catch (error) {
      this.failure = failureText(error);
    }
    this.#isWaiting = false;
    redraw();
  }
}
