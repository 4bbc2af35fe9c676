// Finds out whether the guest who is due is still there. Nobody else is asked, so a quiet table stays quiet.

import { SECOND, Timer } from "../../timing/clock.js";

/** @import { Clock } from "../../timing/clock.js" */
/** @import { Member } from "./roster.js" */

const BETWEEN_CALLS = 4.5 * SECOND;
const CALLS = 3;

export class RollCall {
  /**
   * The guest whose answer is awaited.
   * @type {Member | undefined}
   */
  asked;

  #timer;
  #callAgain;
  #onAbsent;
  #since = 0;

  /**
   * @param {Clock} clock
   * @param {() => void} callAgain
   * @param {(guest: Member) => void} onAbsent
   */
  constructor(clock, callAgain, onAbsent) {
    this.#timer = new Timer(clock);
    this.#callAgain = callAgain;
    this.#onAbsent = onAbsent;
  }

  /**
   * @param {Member | undefined} guest
   * @param {number} bulletin the number of the first that will ask
   */
  ask(guest, bulletin) {
    this.#timer.clear();
    this.asked = guest;
    this.#since = bulletin;
    if (guest && !guest.away) this.#wait(guest, 1);
  }

  /**
   * @param {Member} guest
   * @param {number} saw the last bulletin that reached them
   */
  hear(guest, saw) {
    if (guest === this.asked && saw >= this.#since) this.ask(undefined, 0);
  }

  /**
   * @param {Member} guest
   * @param {number} calls
   */
  #wait(guest, calls) {
    this.#timer.set(BETWEEN_CALLS, () => {
      if (calls === CALLS) return this.#onAbsent(guest);
      this.#wait(guest, calls + 1);
      this.#callAgain();
    });
  }
}
