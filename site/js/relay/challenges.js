// Proves who is asking to a relay that wants to know (NIP-42), on one connection.

import { SECOND, Timer } from "../platform/timing/clock.js";

/**
 * @typedef {object} Challenged
 * @property {string} address
 * @property {import("./signing.js").Signer} signer
 * @property {(event: object) => void} send
 * @property {() => void} startOver until now, the relay may have refused what we sent, or hidden what it holds
 * @property {() => void} onWrongClock
 */

const KIND = 22242;
const MOST_CHALLENGES = 4;
/** Not every relay says whether it has accepted a proof. */
const VERDICT_TIMEOUT = 2 * SECOND;

export class Challenges {
  #connection;
  #verdict;
  #count = 0;
  /** The id of the answer that the relay has yet to judge. */
  #proof = "";
  #isOver = false;
  #wasDenied = false;
  #wasServed = false;

  /**
   * @param {import("../platform/timing/clock.js").Clock} clock
   * @param {Challenged} connection
   */
  constructor(clock, connection) {
    this.#connection = connection;
    this.#verdict = new Timer(clock);
  }

  /** Whether an empty reply may only mean that the relay does not know us yet. */
  get isProving() {
    return this.#verdict.isSet && !this.#wasServed;
  }

  /**
   * @param {unknown[]} frame
   * @returns {boolean} whether it has been dealt with
   */
  read([type, subject, ...rest]) {
    const { address, signer, send, onWrongClock } = this.#connection;
    const isDenial = !this.#isOver && String(rest.at(-1)).startsWith("auth-required:");
    this.#wasDenied ||= isDenial;
    this.#wasServed ||= type === "EVENT";
    if (type === "AUTH" && ++this.#count <= MOST_CHALLENGES) {
      const tags = Object.entries({ relay: address, challenge: String(subject) });
      const event = signer.sign({ kind: KIND, tags, content: "" });
      [this.#proof, this.#isOver] = [event.id, false];
      send(event);
      this.#verdict.set(VERDICT_TIMEOUT, () => this.#conclude());
    } else if (type === "OK" && this.#proof !== "" && subject === this.#proof) {
      this.#proof = "";
      if (rest[0] !== true) signer.calendar.correct().then((wasWrong) => wasWrong && onWrongClock());
      this.#conclude();
    } else return isDenial;
    return true;
  }

  close() {
    this.#verdict.clear();
  }

  #conclude() {
    this.#isOver = true;
    this.#verdict.clear();
    if (this.#wasDenied || !this.#wasServed) this.#connection.startOver();
  }
}
