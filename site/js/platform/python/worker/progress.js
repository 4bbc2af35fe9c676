/** @import { Stage } from "../worker-messages.js" */

/** Roughly the share of a first visit spent on downloads, and on the work done before each stage begins. */
const DOWNLOAD_SHARE = 0.8;
const WORK_BEFORE = { download: 0, python: 0, install: 0.12 };
/** Often enough that the slowest usable line is not taken for a stall. */
const REPORT_EVERY_BYTES = 64_000;

/** Turns bytes received and stages reached into one fraction that only grows. */
export class Progress {
  #totalBytes;
  #report;
  #bytes = 0;
  #reportedBytes = 0;
  /** @type {Stage} */
  #stage = "download";
  /** @type {{bytes: number, resolve: () => void} | undefined} */
  #awaited;

  /**
   * @param {number} totalBytes
   * @param {(fraction: number, stage: Stage) => void} report
   */
  constructor(totalBytes, report) {
    this.#totalBytes = totalBytes;
    this.#report = report;
  }

  /** @param {number} count */
  addBytes(count) {
    this.#bytes += count;
    if (this.#awaited && this.#bytes >= this.#awaited.bytes) this.#awaited.resolve();
    if (this.#bytes - this.#reportedBytes >= REPORT_EVERY_BYTES) this.enter(this.#stage);
  }

  /**
   * Resolves once this many bytes are here.
   * @param {number} bytes
   * @returns {Promise<void>}
   */
  reaches(bytes) {
    return new Promise((resolve) => {
      this.#awaited = { bytes, resolve };
      this.addBytes(0);
    });
  }

  /** @param {Stage} stage */
  enter(stage) {
    this.#stage = stage;
    this.#reportedBytes = this.#bytes;
    this.#report((DOWNLOAD_SHARE * this.#bytes) / this.#totalBytes + WORK_BEFORE[stage], stage);
  }

  finish() {
    this.#report(1, this.#stage);
  }
}
