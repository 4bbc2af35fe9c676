// Of several tabs, the one that was opened or chosen last plays, and only it may store anything.
import { onChange, readStored, tryWrite } from "../storage.js";

// Always the same length, so that it can replace another tab's even when storage is full.
const THIS_TAB = Math.random().toFixed(12);
let registered = false;

export function claimGame() {
  registered = tryWrite("tab", THIS_TAB);
}

/** Read afresh each time, because a frozen tab misses events. */
export const ownsGame = () => !registered || (readStored("tab") ?? THIS_TAB) === THIS_TAB;

/** @param {() => void} listener */
export function onGameLost(listener) {
  const check = () => ownsGame() || listener();
  onChange("tab", check);
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
}
