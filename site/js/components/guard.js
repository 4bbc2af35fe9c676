// One guard for whatever has just appeared. A press meant for what was there before must not uncover a hand,
// fold it, skip a result or throw a game away.
//
// Anything with the class `fresh` lets the pointer through for a moment: see css/controls.css. This file holds
// the keyboard to the same rule.

/** @param {Element} element */
export const isFresh = (element) => getComputedStyle(element).pointerEvents === "none";

/**
 * Enter and Space arrive as clicks. A script's own `click()` is no accident.
 * @param {MouseEvent} event
 */
function screenClick(event) {
  if (event.isTrusted && event.target instanceof Element && isFresh(event.target)) {
    event.stopPropagation();
    event.preventDefault();
  }
}

/** @param {KeyboardEvent} event */
function screenKey(event) {
  // A key held down must not outlast the guard, nor select, discard and draw in one go.
  if (event.repeat && event.key === "Enter") {
    event.stopPropagation();
    event.preventDefault();
  }
  // Someone who moves the focus has seen what is there.
  if (event.key === "Tab") {
    for (const motion of document.getAnimations())
      if (motion instanceof CSSAnimation && motion.animationName === "untouchable") motion.finish();
  }
}

export function guardWhatAppears() {
  addEventListener("click", screenClick, { capture: true });
  addEventListener("keydown", screenKey, { capture: true });
}
