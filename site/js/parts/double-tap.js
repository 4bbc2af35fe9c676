// The first tap of a double tap can replace what is under the finger. The second must not land on the newcomer,
// where it could uncover someone's hand, fold it, or agree to throw a game away.

/** @type {Element | null} */
let lastPressed = null;

/** @param {MouseEvent} event */
function screenClick(event) {
  if (!(event.target instanceof Element)) return;
  const replaced =
    lastPressed &&
    (!lastPressed.isConnected || lastPressed.closest("dialog") !== event.target.closest("dialog"));
  if (event.detail > 1 && replaced) {
    event.stopPropagation();
    event.preventDefault();
  } else lastPressed = event.target.closest("button");
}

export function guardDoubleTaps() {
  addEventListener("click", screenClick, { capture: true });
}
