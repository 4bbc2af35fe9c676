// Keeps the screen on while a round is under way, but not all night for a phone left on the table.

const USUAL_MINUTES = 10;
const MINUTE_MS = 60_000;

let isWanted = false;
let idleMinutes = USUAL_MINUTES;
let isIdle = false;
let idleTimer = 0;
/** @type {WakeLockSentinel | undefined} */
let lock;
let isAsking = false;

const shouldHold = () => isWanted && !isIdle && !document.hidden;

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
  isIdle = false;
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => {
    isIdle = true;
    update();
  }, idleMinutes * MINUTE_MS);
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
