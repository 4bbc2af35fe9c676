// Dragging, by touch or mouse: a held card along the hand or onto the pile, and a pile's top card into the hand.
// It only shifts elements. The order changes on the drop, so a cancelled drag has nothing to undo.
import { isNearHand, isOverPile, nearestSlot, placeMakingRoom, slotForNewCard } from "./drop.js";
import { keyOf } from "./elements.js";

/** @import { Elements } from "./elements.js" */
/** @import { Moves } from "./moves.js" */

const TAP_SLOP = 7;

/**
 * @typedef {object} Drag
 * @property {number} pointer
 * @property {HTMLElement} element what follows the pointer
 * @property {string | null} draw the move, when the card comes from a pile
 * @property {number} x
 * @property {number} y
 * @property {DOMRect[] | null} slots where the held cards lay when it began to move
 */

export class Dragging {
  /** @type {Drag | null} */
  #drag = null;
  #swallowClick = false;
  #parts;
  #moves;
  #redraw;

  /**
   * @param {Elements} parts
   * @param {Moves} moves
   * @param {() => void} redraw
   */
  constructor(parts, moves, redraw) {
    this.#parts = parts;
    this.#moves = moves;
    this.#redraw = redraw;
    parts.root.addEventListener("pointerdown", (event) => this.#begin(event));
    parts.root.addEventListener("click", (event) => this.#swallowClick && event.stopPropagation(), true);
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", (event) => this.#drop(event));
    addEventListener("pointercancel", (event) => event.pointerId === this.#drag?.pointer && this.#cancel());
    addEventListener("blur", () => this.#cancel());
    addEventListener("resize", () => this.#cancel());
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#cancel();
      else if (!this.#drag) this.#swallowClick = false;
    });
  }

  /** Puts back whatever a finished drag shifted. The board calls it between measuring and redrawing. */
  release() {
    const drag = this.#drag;
    if (drag?.element.isConnected && drag.slots?.length === this.#moves.hand.cards.length) return;
    if (drag?.slots) this.#drag = null;
    const { root } = this.#parts;
    root.removeAttribute("data-dropping");
    root.removeAttribute("data-dragging");
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".held, .top"))) {
      element.style.translate = "";
      element.removeAttribute("data-dragged");
    }
  }

  /** @param {PointerEvent} event */
  #begin({ button, target, pointerId, x, y }) {
    if (this.#drag || button !== 0 || !(target instanceof Element)) return;
    this.#swallowClick = false;
    const pile = this.#moves.phase === "draw" ? target.closest("[data-draw]") : null;
    const element = pile ? pile.querySelector(".top") : target.closest(".held");
    if (!(element instanceof HTMLElement)) return;
    this.#drag = {
      pointer: pointerId,
      element,
      draw: pile?.getAttribute("data-draw") ?? null,
      x,
      y,
      slots: null,
    };
  }

  /** @param {Drag} drag */
  #lift(drag) {
    const cards = this.#parts.heldCards();
    for (const element of [drag.element, ...cards])
      for (const motion of element.getAnimations()) motion.finish();
    this.#swallowClick = true;
    drag.element.toggleAttribute("data-dragged", true);
    this.#parts.root.toggleAttribute("data-dragging", true);
    return cards.map((element) => element.getBoundingClientRect());
  }

  /**
   * The pile, a place in the hand, or nowhere.
   * @param {Drag} drag
   * @param {PointerEvent} event
   * @returns {"pile" | number | null}
   */
  #target({ draw, element, slots, x, y }, event) {
    const [pile, hand] = [this.#parts.boxOf("[data-draw=take]"), this.#parts.boxOf(".hand")];
    if (!pile || !hand || !slots) return null;
    if (!draw && isOverPile(event, pile, hand)) return "pile";
    if (!isNearHand(event, pile, hand)) return null;
    if (draw) return slotForNewCard(slots, event);
    const start = slots[this.#parts.heldCards().indexOf(element)];
    return start ? nearestSlot(slots, { x: start.left + event.x - x, y: start.top + event.y - y }) : null;
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    const [across, down] = [event.x - drag.x, event.y - drag.y];
    if (!drag.slots && Math.hypot(across, down) < TAP_SLOP) return;
    drag.slots ??= this.#lift(drag);
    drag.element.style.translate = `${across}px ${down}px`;
    if (drag.draw) return;
    const { slots } = drag;
    const [target, cards] = [this.#target(drag, event), this.#parts.heldCards()];
    this.#parts.root.toggleAttribute("data-dropping", this.#moves.phase === "discard" && target === "pile");
    const from = cards.indexOf(drag.element);
    cards.forEach((element, at) => {
      const [here, there] = [
        slots[at],
        slots[placeMakingRoom(at, from, typeof target === "number" ? target : from)],
      ];
      if (at !== from && here && there)
        element.style.translate = `${there.x - here.x}px ${there.y - here.y}px`;
    });
  }

  /** @param {PointerEvent} event */
  #drop(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    this.#drag = null;
    if (!drag.slots) return;
    // The click, if the browser sends one, comes before this timer.
    setTimeout(() => (this.#swallowClick = false));
    const target = this.#target(drag, event);
    if (target === "pile") this.#moves.discard(keyOf(drag.element));
    else if (target !== null && drag.draw) this.#moves.drawTo(drag.draw, target);
    else if (target !== null) this.#moves.moveCard(keyOf(drag.element), target);
    this.#redraw();
  }

  #cancel() {
    const wasMoving = this.#drag?.slots;
    this.#drag = null;
    if (wasMoving) this.#redraw();
  }
}
