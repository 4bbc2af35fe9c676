// A return visit restores Python's memory, with the game imported, in place of starting it. The snapshot is too large
// to download, so each device makes its own, in a second worker that is never given a request or a document.

import { briefing } from "./briefing.js";

const IDLE_MS = 2000;

/** The worker's address names every file of Python and the game, so a snapshot belongs to one build. */
export const snapshotKey = new URL(`${location.href}.snapshot`);

export const isSnapshotMaker = briefing.kind === "snapshot-maker";

/** @param {import("pyodide").PyodideAPI} pyodide */
export function takeSnapshot(pyodide) {
  pyodide.runPython("from pife_core.api.operations import all_operations; all_operations(); None");
  return /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
}

export function makeSnapshotWhenIdle() {
  let timer = setTimeout(startMaker, IDLE_MS);
  function postpone() {
    clearTimeout(timer);
    timer = setTimeout(startMaker, IDLE_MS);
  }
  function startMaker() {
    self.removeEventListener("message", postpone);
    const maker = new Worker(location.href, {
      name: JSON.stringify({ ...briefing, kind: "snapshot-maker" }),
    });
    // If it fails, the next visit starts as this one did.
    maker.onerror = (event) => event.preventDefault();
    maker.onmessage = ({ data }) => data.type === "progress" || maker.terminate();
  }
  self.addEventListener("message", postpone);
}
