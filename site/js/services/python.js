// Python starts with the page, except for a guest at a friend's table, who may never need it.

import { device } from "./instances.js";
import { applyUpdate, isOutdated, watchOffline } from "./offline.js";
import { redraw } from "./redraw.js";

/** @type {Promise<void> | undefined} */
let starting;

/** Resolves once it has started or failed to. After a failure, it tries only if asked `again`. */
export function startPython({ again = false } = {}) {
  if (!starting) starting = device.open().then(watchOffline);
  else if (again && device.status === "failed") starting = device.retry();
  return starting;
}

/** After a deploy, the files that this page asks for are gone, and only a reload helps. */
export async function retryPython() {
  const outdated = isOutdated();
  await device.retry();
  if (device.status === "failed" && (await outdated)) applyUpdate();
}

/** @type {(() => unknown) | null} What the reader last asked for while Python was still starting. */
let pendingAction = null;

/**
 * Only the last one that was asked for is run.
 * @param {() => unknown} run
 */
export function runWhenPythonIsReady(run) {
  pendingAction = run;
  if (device.status === "ready") runPendingAction();
  else redraw();
}

/** @param {() => unknown} run */
export const isPending = (run) => pendingAction === run;

export function runPendingAction() {
  const run = pendingAction;
  pendingAction = null;
  run?.();
}

export function cancelPendingAction() {
  pendingAction = null;
}
