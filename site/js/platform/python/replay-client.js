// The frames of one finished round. A slider asks faster than Python answers, so only the latest wish is sent.

/** @import { ChancePoint, ReplayFrame } from "../../protocol/messages.js" */
/** @typedef {(step: number, seat: number | null) => Promise<ReplayFrame>} FetchFrame */

export class ReplayClient {
  #fetch;
  #onFrame;
  #isFetching = false;

  /**
   * @param {FetchFrame} fetch
   * @param {ReplayFrame} first
   * @param {() => void} onFrame
   */
  constructor(fetch, first, onFrame) {
    this.#fetch = fetch;
    this.#onFrame = onFrame;
    this.frame = first;
    /** What is wanted, which `frame` follows. */
    this.step = first.view.at.step;
    this.seat = first.view.me;
  }

  /**
   * @param {number} step
   * @param {number | null} seat
   */
  async go(step, seat = this.seat) {
    this.step = Math.max(0, Math.min(this.frame.steps, step));
    this.seat = seat;
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (this.frame.view.at.step !== this.step || this.frame.view.me !== this.seat) {
        this.frame = await this.#fetch(this.step, this.seat);
        this.#onFrame();
      }
    } finally {
      this.#isFetching = false;
    }
  }
}

/** One seat's chances over the round, fetched a decision at a time so that stepping never waits behind them. */
export class Chances {
  /** @type {ChancePoint[]} */
  points = [];
  #fetch;
  #onPoint;

  /**
   * @param {(seat: number, from: number) => Promise<ChancePoint | null>} fetch
   * @param {() => void} onPoint
   */
  constructor(fetch, onPoint) {
    this.#fetch = fetch;
    this.#onPoint = onPoint;
  }

  /**
   * Starts again for a seat, and stops fetching any other's.
   * @param {number | null} seat
   */
  async follow(seat) {
    /** @type {ChancePoint[]} */
    const points = [];
    this.points = points;
    while (seat !== null && this.points === points) {
      const point = await this.#fetch(seat, (points.at(-1)?.step ?? -1) + 1);
      if (!point) return;
      points.push(point);
      this.#onPoint();
    }
  }
}
