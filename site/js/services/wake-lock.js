// Keeps the screen on while a round is under way, but not all night for a phone left on the table.
import { MINUTE, realClock, Timer } from "../platform/timing/clock.js";

const USUAL_MINUTES = 10;

let isWanted = false;
let idleMinutes = USUAL_MINUTES;
const untilIdle = new Timer(realClock);
/** @type {WakeLockSentinel | undefined} */
let lock;
let isAsking = false;

const shouldHold = () => isWanted && untilIdle.isSet && !document.hidden;

async function update() {
  if (shouldHold() && !isAsking && (!lock || lock.released)) {
    isAsking = true;
    // A browser may refuse, to save its battery.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (shouldHold()) return;
  lock?.release();
  lock = undefined;
}

function noteActivity() {
  untilIdle.set(idleMinutes * MINUTE, update);
  update();
}

/**
 * To be told of each new view.
 * @param {boolean} isRoundUnderWay
 * @param {number} minutes how long the screen stays on untouched
 */
export function keepAwake(isRoundUnderWay, minutes = USUAL_MINUTES) {
  idleMinutes = minutes;
  isWanted = isRoundUnderWay;
  noteActivity();
}

// Hiding the page ends the lock, and Safari grants the first one only during a gesture.
for (const name of ["visibilitychange", "pointerup", "keydown"])
  document.addEventListener(name, noteActivity, { capture: true });
