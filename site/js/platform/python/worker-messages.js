// What passes between the page and the worker. Requests and replies cross as JSON strings.

/**
 * How a worker came to be started, which says how far it may trust the browser's HTTP cache.
 * @typedef {"direct" | "behind-service-worker" | "after-a-fault" | "snapshot-maker"} StartKind
 */
/**
 * What a worker must know before its first line runs, and so before any message. It travels as the worker's name.
 * @typedef {{kind: StartKind, maxTouchPoints: number}} Briefing
 */
/** @typedef {"download" | "python" | "install"} Stage */
/** @typedef {"missing-file" | "stalled" | "crashed" | "hung"} FaultCode */
/**
 * @typedef {{type: "progress", fraction: number, stage: Stage}
 *   | {type: "ready"}
 *   | {type: "reply", json: string}
 *   | {type: "fault", code: FaultCode, detail: string}} WorkerMessage
 */

export class WorkerFault extends Error {
  /**
   * @param {FaultCode} code
   * @param {string} [detail] the file's name for "missing-file", otherwise the cause if it is known
   */
  constructor(code, detail = "") {
    super(detail ? `${code}: ${detail}` : code);
    this.name = "WorkerFault";
    this.code = code;
    this.detail = detail;
  }
}
