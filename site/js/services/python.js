// Starting Python, saying how that is going, and remembering what was asked for meanwhile.

import { html } from "lit-html";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { device, progress } from "./instances.js";
import { applyUpdate, isOutdated, watchOffline } from "./offline.js";
import { redraw } from "./redraw.js";

/** After a deploy, the files that this page asks for are gone, and only a reload helps. */
let needsReload = false;

export async function startPython() {
  await device.open();
  watchOffline();
  needsReload = device.status === "failed" && (await isOutdated());
  if (needsReload) redraw();
}

export const progressTemplate = () =>
  html`<label class="loading">${t(`loading.${progress.stage}`)}<progress max="1" .value=${progress.fraction}></progress></label>`;

async function retry() {
  if (needsReload) return applyUpdate();
  const outdated = isOutdated();
  await device.retry();
  if (device.status === "failed" && (await outdated)) applyUpdate();
}

/** Why Python has failed. */
export const faultText = () =>
  needsReload
    ? t("notice.outdated")
    : t(`fault.${device.fault?.code}`, { detail: device.fault?.detail ?? "" });

export const retryButton = (id = "retry", kind = "main") =>
  button(t(needsReload ? "notice.reload" : "fault.retry"), retry, { id, kind });

/** @type {(() => unknown) | null} What the reader last asked for while Python was still starting. */
export let pendingAction = null;

/**
 * Only the last one that was asked for is run.
 * @param {() => unknown} run
 */
export function runWhenPythonIsReady(run) {
  pendingAction = run;
  if (device.status === "ready") runPendingAction();
  else redraw();
}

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
