// The conversation with Python: starting it, asking it, and bringing it back after a fault.
import { Engine, EngineFault } from "../engine/client.js";
import { t } from "../i18n.js";
import { notify } from "../notices.js";
import { applyUpdate } from "../offline.js";
import { state, update } from "../state.js";
import { forgetUnwritten, read } from "../storage.js";
import { problemText } from "../words.js";
import { reportUnreadable, restorePreferences, storeReply } from "./saving.js";
import { claimGame, ownsGame } from "./tabs.js";

/** @import { Problem } from "../protocol.js" */

const MOST_RESTARTS = 3;

/** Python understood a request and said no. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.code);
    this.problem = problem;
  }
}

const engine = new Engine({
  onProgress: (fraction, stage) => update({ progress: { fraction, stage } }),
  onCrash: recover,
});
/** @type {Promise<void> | null} */
let running = null;
let revision = 0;
let restarts = 0;
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let afterOpening = () => {};

/** @param {() => void} listener called each time the stored game has been opened */
export function onOpened(listener) {
  afterOpening = listener;
}

/** Starts Python unless it is running, and opens what is stored. */
export async function open() {
  update({ status: "loading", fault: null, pending: false, selected: null });
  try {
    running ??= engine.start();
    await running;
    if (!ownsGame()) return leaveToOtherTab();
    const reply = await send("open", { save: read("save"), journal: read("journal") });
    for (const [key, problem] of Object.entries(reply.unreadable)) reportUnreadable(key, problem);
    if (!accept(reply)) return;
    update({ status: "ready" });
    afterOpening();
  } catch (error) {
    if (!(error instanceof EngineFault)) throw error;
    running = null;
    update({ status: "failed", fault: error });
  }
}

export function retry() {
  // After a redeploy, the files that this page asks for are gone.
  if (state.updateWaiting) return applyUpdate();
  restarts = 0;
  open();
}

export function leaveToOtherTab() {
  if (state.status !== "elsewhere") update({ status: "elsewhere", view: null, pending: false });
}

export function takeOver() {
  claimGame();
  forgetUnwritten();
  restorePreferences();
  open();
}

/** @param {EngineFault} fault */
function recover(fault) {
  if (state.status === "loading" || state.status === "failed") return;
  running = null;
  if (state.status === "elsewhere") return;
  if (++restarts > MOST_RESTARTS) return update({ status: "failed", fault, pending: false });
  notify({ code: "restarted", text: () => t("notice.restarted") });
  open();
}

/** @param {string} op @param {object} args @returns {Promise<any>} */
async function send(op, args) {
  /** @type {any} */
  const reply = await engine.send(op, args, revision);
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

/** Stores a reply and shows it, unless another tab has taken the game meanwhile. @param {any} reply */
function accept(reply) {
  if (!ownsGame()) {
    leaveToOtherTab();
    return false;
  }
  storeReply(reply);
  if ("view" in reply) {
    revision = reply.revision;
    update({ view: reply.view, pending: false, advised: null, nudge: null });
  }
  return true;
}

/**
 * Sends a request. It rejects with a `Refusal`, or with an `EngineFault` that is already being dealt with.
 * @param {string} op @param {object} args @returns {Promise<any>}
 */
export async function ask(op, args = {}) {
  if (state.status !== "ready") throw new Refusal({ code: "not-ready", values: {} });
  try {
    const reply = await send(op, args);
    accept(reply);
    return reply;
  } catch (error) {
    if (error instanceof EngineFault) recover(error);
    throw error;
  }
}

/** Changes the table, after any change that is on its way. @param {string} op @param {object} args @returns {Promise<any>} */
export async function change(op, args = {}) {
  while (state.pending) await lastChange;
  update({ pending: true });
  const reply = ask(op, args);
  lastChange = reply.then(
    () => (restarts = 0),
    () => update({ pending: false }),
  );
  return reply;
}

/** Why a request failed, in words. Anything else is a bug, and is thrown on. @param {unknown} error */
export function failureText(error) {
  if (error instanceof Refusal) return problemText(error.problem);
  if (error instanceof EngineFault) return t("notice.restarted");
  throw error;
}

/** @param {unknown} error @param {string} key a string with a `{cause}` */
export function reportFailure(error, key = "notice.refused") {
  if (error instanceof EngineFault) return;
  if (!(error instanceof Refusal)) throw error;
  notify({ code: "refused", sticky: true, text: () => t(key, { cause: failureText(error) }) });
}
