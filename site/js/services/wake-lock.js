// Keeps the screen on while a round is under way, but not all night for a phone left on the table.

const IDLE_MS = 10 * 60 * 1000;

let isWanted = false;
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
  }, IDLE_MS);
  update();
}

/**
 * To be told of each new view.
 * @param {boolean} isRoundUnderWay
 */
export function keepAwake(isRoundUnderWay) {
  isWanted = isRoundUnderWay;
  noteActivity();
}

// Hiding the page ends the lock, and Safari grants the first one only during a gesture.
for (const name of ["visibilitychange", "pointerup", "keydown"])
  document.addEventListener(name, noteActivity, { capture: true });
