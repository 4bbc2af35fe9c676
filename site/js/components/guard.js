// Keeps a press from landing on something that its owner has not seen. There are two guards, both in
// css/controls.css, and both work by hit testing, so that a tool such as Playwright waits them out.
//
// - After a tap on any control, a small shield lies under the finger for half a second. It takes the second tap of
//   a double tap, whatever has moved there.
// - Anything with the class `fresh` lets the pointer through for a moment after it appears, wherever the last tap
//   was. It must not uncover a hand, fold it, skip a result or throw a game away.

const CONTROLS = "button, a, summary, label, input, dialog, [data-seat]";
/** Quick taps on these are meant. The piles have a guard of their own, which lets a quick player play on. */
const UNSHIELDED = ".repeats, .pile, select, textarea, input:not([type=checkbox], [type=radio])";

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
const dialogWatcher = new MutationObserver(keepShieldOnTop);

/** A modal dialog lies over everything outside it, and makes that inert. */
function keepShieldOnTop() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentElement !== top) top.append(shield);
}

function lowerShield() {
  dialogWatcher.disconnect();
  shield.remove();
}

/** @param {MouseEvent} event */
function raiseShield({ target, detail, clientX, clientY }) {
  const isPointer = detail > 0;
  if (!isPointer || !(target instanceof Element) || target.closest(UNSHIELDED)) return;
  const control = target.closest(CONTROLS);
  if (!control || (control.matches("dialog") && control !== target)) return;
  lowerShield();
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  shield.classList.remove("pressed");
  keepShieldOnTop();
  dialogWatcher.observe(document.body, { childList: true });
}

/** @param {Element} element */
export const isFresh = (element) => getComputedStyle(element).pointerEvents === "none";

/**
 * Enter and Space arrive as clicks. A script's own `click()` is no accident.
 * @param {MouseEvent} event
 */
function filterClick(event) {
  const { isTrusted, target } = event;
  if (!isTrusted || !(target instanceof Element)) return;
  if (target !== shield && !isFresh(target)) return raiseShield(event);
  event.stopPropagation();
  event.preventDefault();
}

/** @param {KeyboardEvent} event */
function filterKey(event) {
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
  addEventListener("click", filterClick, { capture: true });
  addEventListener("keydown", filterKey, { capture: true });
  shield.addEventListener("animationend", lowerShield);
  // A tap that begins on the shield must also end on it, and must leave the focus where it is.
  shield.addEventListener("pointerdown", () => shield.classList.add("pressed"));
  shield.addEventListener("mousedown", (event) => event.preventDefault());
}
