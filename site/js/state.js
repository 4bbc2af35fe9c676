// What the page is showing. Change it through `update`, which redraws at once.

/** @typedef {{code: string, text: () => string, sticky?: boolean, offersBackup?: boolean}} Notice */

export const state = {
  /** @type {"loading" | "ready" | "failed" | "elsewhere"} "elsewhere": another tab has the game. */
  status: "loading",
  progress: { fraction: 0, stage: "download" },
  /** @type {{code: string, detail?: string} | null} */
  fault: null,
  /** @type {import("./protocol.js").View | null} */
  view: null,
  /** The address names another table, which is being set up. */
  arriving: false,
  /** A change to the table is on its way to Python. */
  pending: false,
  /** @type {number | null} The key of the selected card in the hand. */
  selected: null,
  /** @type {string | null} The move that the coach last advised. */
  advised: null,
  /** @type {(() => string) | null} Why the last tap did nothing. */
  nudge: null,
  /** The bots play without pauses, because no person is left in the round. */
  skipping: false,
  openScreens: 0,
  /** @type {Notice[]} */
  notices: [],
  offlineReady: false,
  updateWaiting: false,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/** The `data-phase` hook. It names a move only while Python is ready to take that move. */
export function phase() {
  if (state.status === "failed") return "error";
  if (state.status === "elsewhere") return "wait";
  if (state.status === "loading" || !state.view || (state.arriving && !state.openScreens)) return "loading";
  return state.pending ? "wait" : state.view.phase;
}
