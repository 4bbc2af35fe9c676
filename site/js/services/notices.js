// Short messages over the table. A sticky one stays until it is dismissed.

import { t } from "../i18n/i18n.js";
import { problemText } from "../i18n/phrases.js";
import { WorkerFault } from "../platform/python/worker-messages.js";
import { Refusal } from "../protocol/refusal.js";
import { redraw } from "./redraw.js";

/** @typedef {{code: string, text: () => string, sticky?: boolean, action?: {label: string, run: () => unknown}}} Notice `label` is a string's key. */

const SHOWN_FOR = 4500;
const MOST_PASSING = 3;

/** @type {Notice[]} */
export let notices = [];

/** @param {Notice} notice */
export function notify(notice) {
  const others = notices.filter((other) => other.code !== notice.code);
  const crowdedOut = others.filter(({ sticky }) => !sticky).slice(0, 1 - MOST_PASSING);
  notices = [...others.filter((other) => !crowdedOut.includes(other)), notice];
  redraw();
  if (!notice.sticky) setTimeout(() => notices.includes(notice) && dismiss(notice.code), SHOWN_FOR);
}

/** @param {string} code */
export function dismiss(code) {
  notices = notices.filter((notice) => notice.code !== code);
  redraw();
}

/**
 * Why a request failed, in words. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function failureText(error) {
  if (error instanceof Refusal) return problemText(error);
  if (error instanceof WorkerFault) return t("notice.restarted");
  throw error;
}

/**
 * @param {unknown} error
 * @param {string} key a string with a `{cause}`
 * @returns {undefined}
 */
export function reportFailure(error, key = "notice.refused") {
  if (error instanceof WorkerFault) return;
  if (!(error instanceof Refusal)) throw error;
  notify({ code: "refused", sticky: true, text: () => t(key, { cause: failureText(error) }) });
}
