// Dragging, by touch or mouse: a held card along the hand or onto the pile, and a pile's top card into the hand.
// It only shifts elements. The order changes on the drop, so a cancelled drag has nothing to undo.
import { phase, update } from "../state.js";
import { heldCards, hook, keyOf, table } from "./elements.js";
import { discard, play } from "./moves.js";
import { hand, moveCard } from "./order.js";

const TAP_SLOP = 7;
const PILE_MARGIN = 36;

/**
 * @typedef {object} Drag
 * @property {number} pointer
 * @property {HTMLElement} element what follows the pointer
 * @property {string | null} draw the move, when the card comes from a pile
 * @property {number} x
 * @property {number} y
 * @property {DOMRect[]} slots where the held cards lay when it began
 * @property {boolean} moving
 */

/** @type {Drag | null} */
let drag = null;
let swallowClick = false;

/** @param {PointerEvent} event */
function begin(event) {
  if (drag || event.button !== 0 || !(event.target instanceof Element)) return;
  swallowClick = false;
  const pile = phase() === "draw" ? event.target.closest("[data-draw]") : null;
  const element = pile ? pile.querySelector(".top") : event.target.closest(".held");
  if (!(element instanceof HTMLElement)) return;
  const draw = pile?.getAttribute("data-draw") ?? null;
  drag = {
    pointer: event.pointerId,
    element,
    draw,
    x: event.clientX,
    y: event.clientY,
    slots: [],
    moving: false,
  };
}

/** @param {Drag} current @param {PointerEvent} event */
function nearestSlot({ slots, element, draw, x }, event) {
  const start = slots[heldCards().indexOf(element)]?.left ?? 0;
  const left = draw ? event.clientX - (slots[0]?.width ?? 0) / 2 : start + event.clientX - x;
  const gaps = slots.map((slot) => Math.abs(slot.left - left));
  if (draw && event.clientX > (slots.at(-1)?.left ?? 0) + (slots[0]?.width ?? 0)) return slots.length;
  return gaps.indexOf(Math.min(...gaps));
}

/** @param {PointerEvent} event */
function isOverPile({ clientX: x, clientY: y }) {
  const pile = hook("discard-pile")?.getBoundingClientRect();
  if (!pile) return false;
  const [across, down] = [Math.max(pile.left - x, x - pile.right), Math.max(pile.top - y, y - pile.bottom)];
  return Math.max(across, down) < PILE_MARGIN && y < (hook("hand")?.getBoundingClientRect().top ?? 0);
}

/** @param {PointerEvent} event @param {number} reach how far outside the hand still counts, in its own heights */
function isNearHand({ clientY }, reach) {
  const box = hook("hand")?.getBoundingClientRect();
  return box ? clientY > box.top - box.height * reach : false;
}

/** @param {PointerEvent} event */
function follow(event) {
  if (drag?.pointer !== event.pointerId) return;
  const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.moving) {
    if (Math.hypot(across, down) < TAP_SLOP) return;
    for (const element of [drag.element, ...heldCards()])
      for (const motion of element.getAnimations()) motion.finish();
    drag.slots = heldCards().map((element) => element.getBoundingClientRect());
    drag.moving = swallowClick = true;
    drag.element.toggleAttribute("data-dragged", true);
  }
  drag.element.style.translate = `${across}px ${down}px`;
  if (drag.draw) return;
  table.toggleAttribute("data-dropping", phase() === "discard" && isOverPile(event));
  const { slots, element: dragged } = drag;
  const from = heldCards().indexOf(dragged);
  const to = isNearHand(event, 0.5) && !isOverPile(event) ? nearestSlot(drag, event) : from;
  heldCards().forEach((element, at) => {
    const place = at > from && at <= to ? at - 1 : at < from && at >= to ? at + 1 : at;
    if (element !== dragged)
      element.style.translate = `${(slots[place]?.left ?? 0) - (slots[at]?.left ?? 0)}px`;
  });
}

/** @param {PointerEvent} event */
function drop(event) {
  if (drag?.pointer !== event.pointerId) return;
  const ended = drag;
  drag = null;
  if (!ended.moving) return;
  // The click, if the browser sends one, comes before this timer.
  setTimeout(() => (swallowClick = false));
  if (ended.draw && isNearHand(event, 0.7)) {
    if (play(ended.draw)) hand.arrivingAt = nearestSlot(ended, event);
  } else if (!ended.draw && isOverPile(event)) discard(keyOf(ended.element));
  else if (!ended.draw && isNearHand(event, 0.5)) moveCard(keyOf(ended.element), nearestSlot(ended, event));
  update();
}

function cancel() {
  const wasMoving = drag?.moving;
  drag = null;
  if (wasMoving) update();
}

/** Puts back whatever a finished drag shifted. The table calls it between measuring and redrawing. */
export function releaseDragged() {
  if (drag?.moving && drag.element.isConnected && drag.slots.length === hand.cards.length) return;
  if (drag?.moving) drag = null;
  table.removeAttribute("data-dropping");
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll(".held, .top"))) {
    element.style.translate = "";
    element.removeAttribute("data-dragged");
  }
}

export function listenForDrags() {
  table.addEventListener("pointerdown", begin);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", (event) => event.pointerId === drag?.pointer && cancel());
  addEventListener("blur", cancel);
  addEventListener("resize", cancel);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") cancel();
    else if (!drag) swallowClick = false;
  });
  table.addEventListener("click", (event) => swallowClick && event.stopPropagation(), { capture: true });
}
