// Whoever changes what the page shows calls `redraw`, which draws at once.

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onRedraw(listener) {
  listeners.push(listener);
}

export function redraw() {
  for (const listener of listeners) {
    try {
      listener();
    } catch (error) {
      // One part's fault must not stop the others, nor the move that caused the redraw.
      reportError(error);
    }
  }
}
