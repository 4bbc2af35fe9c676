// Back closes the open sheet, returns from the rules to the table, or leaves a replay or the guided hand,
// before it leaves the site.
//
// Each of those has an entry in the history, added while a tap still vouches for it: Chrome skips any other.
// Closing one by hand leaves its entry, to be used again or passed over, because a script's own `history.back()`
// would cancel a navigation that began just after it.
import { setAddress } from "../platform/address-bar.js";
import { screenClosers } from "../services/dialogs.js";
import { onRedraw } from "../services/redraw.js";
import { currentScene } from "../services/scenes.js";
import { goToTable, table } from "../services/table.js";

/** How many entries of this page lie behind the current one. */
let depth = history.state?.depth ?? 0;
let address = location.href;
let isReading = false;
/** A long press on Back can undo several things. Each redraws, which must not give the rest new entries. */
let isUndoing = false;

function returnToTable() {
  if (document.getElementById(location.hash.slice(1))) setAddress({ hash: "" });
  isReading = false;
  goToTable();
}

/** What Back would undo, topmost last. */
function layers() {
  const leaveScene = currentScene()?.onBack?.() ?? currentScene()?.shortcuts?.Escape;
  return [...(leaveScene ? [leaveScene] : []), ...(isReading ? [returnToTable] : []), ...screenClosers()];
}

function keepEntries() {
  if (isUndoing) return;
  if (history.state?.depth !== depth) history.replaceState({ depth }, "");
  while (depth < layers().length) history.pushState({ depth: ++depth }, "");
  address = location.href;
}

const isTableOutOfSight = () => scrollY > table.offsetHeight / 2;

export function followScroll() {
  isReading = isTableOutOfSight();
  keepEntries();
}

/** @param {PopStateEvent} event */
function followHistory({ state }) {
  const from = depth;
  // An entry with no state is new: someone has put a fragment in the address.
  depth = state?.depth ?? from + 1;
  // An older entry may still name a deal or a link that has been dealt with.
  if (state) history.replaceState(state, "", address);
  if (depth < from) {
    isReading = isTableOutOfSight();
    const open = layers();
    if (!open.length) history.back();
    isUndoing = true;
    for (const undo of open.slice(Math.min(depth, open.length - 1)).reverse()) undo();
    isUndoing = false;
  }
  keepEntries();
}

export function followBackButton() {
  history.scrollRestoration = "manual";
  onRedraw(keepEntries);
  addEventListener("scroll", followScroll, { passive: true });
  addEventListener("popstate", followHistory);
}
