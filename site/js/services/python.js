// Python starts with the page, except for a guest at a friend's table, who may never need it.

import { html } from "lit-html";
import { t } from "../i18n/i18n.js";
import { device, progress } from "./instances.js";
import { applyUpdate, isOutdated, watchOffline } from "./offline.js";
import { redraw } from "./redraw.js";

/** @type {Promise<void> | undefined} */
let starting;
/** After a deploy, the files that this page asks for are gone, and only a reload helps. */
let needsReload = false;

async function findCauseOfFailure() {
  needsReload = device.status === "failed" && (await isOutdated());
  if (needsReload) redraw();
}

async function startFirstTime() {
  await device.open();
  watchOffline();
  findCauseOfFailure();
}

/** Resolves once it has started or failed to. After a failure, it tries only if asked `again`. */
export function startPython({ again = false } = {}) {
  if (!starting) starting = startFirstTime();
  else if (again && device.status === "failed") starting = device.retry();
  return starting;
}

export const progressTemplate = () =>
  html`<label class="loading">${t(`loading.${progress.stage}`)}<progress max="1" .value=${progress.fraction}></progress></label>`;

/** Why Python has failed, and the label of the button that calls `retryPython`. */
export function pythonFailure() {
  if (needsReload) return { cause: t("notice.outdated"), remedy: t("notice.reload") };
  const cause = t(`fault.${device.fault?.code}`, { detail: device.fault?.detail ?? "" });
  return { cause, remedy: t("fault.retry") };
}

export async function retryPython() {
  if (needsReload) return applyUpdate();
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

export const hasPendingAction = () => pendingAction !== null;

export function runPendingAction() {
  const run = pendingAction;
  pendingAction = null;
  if (!run) return;
  redraw();
  run();
}

export function cancelPendingAction() {
  pendingAction = null;
}
