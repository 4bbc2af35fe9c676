// Cards travel by comparing where things were with where they are. The board is already final, so nothing waits.
import { keyOf } from "./elements.js";

/** @import { TableEvent } from "../protocol/messages.js" */
/** @import { Elements } from "./elements.js" */
/** @import { Showing } from "./types.js" */
/** @typedef {{held: Map<number, DOMRect>, stock?: DOMRect, pile?: DOMRect, pileCard?: Node}} Places */

const EASING = "cubic-bezier(.2, .8, .25, 1)";
const TRAVEL = 320;
const SLIDE = 170;
const DEAL_GAP = 45;
const STOCK_TOP = "[data-draw=stock] .top";
const PILE_TOP = "[data-draw=take] .top";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Showing} showing */
export const mayMove = ({ hurried }) => !(reducedMotion.matches || document.hidden || hurried);

/**
 * A card at a seat's face, as high as that is.
 * @param {Elements} parts
 * @param {number} seat
 */
const seatBox = (parts, seat) => parts.boxOf(`[data-seat="${seat}"] .portrait`);

/**
 * Where everything is, before a redraw changes it.
 * @param {Elements} parts
 * @returns {Places}
 */
export const measure = (parts) => ({
  held: new Map(parts.heldCards().map((element) => [keyOf(element), element.getBoundingClientRect()])),
  stock: parts.boxOf(STOCK_TOP),
  pile: parts.boxOf(PILE_TOP),
  pileCard: parts.find(`${PILE_TOP} .card`)?.cloneNode(true),
});

/**
 * @param {Element | null} element
 * @param {DOMRect | undefined} from
 * @param {number} duration
 * @param {number} delay
 */
function arrive(element, from, duration, delay = 0) {
  if (!element || !from) return;
  for (const motion of element.getAnimations()) motion.cancel();
  const to = element.getBoundingClientRect();
  const [across, down] = [from.left - to.left, from.top - to.top];
  if (Math.hypot(across, down) < 1 || !to.height) return;
  const scale = duration === SLIDE ? 1 : from.height / to.height;
  const start = { transform: `translate(${across}px, ${down}px) scale(${scale})` };
  element.animate([start, { transform: "none" }], { duration, delay, easing: EASING, fill: "backwards" });
}

/**
 * A card on its way into another seat's hand.
 * @param {Elements} parts
 * @param {Node | undefined} ghost
 * @param {DOMRect | undefined} from
 * @param {number} seat
 */
function flyToSeat(parts, ghost, from, seat) {
  const [layer, to] = [parts.find(".flights"), seatBox(parts, seat)];
  if (!layer || !(ghost instanceof HTMLElement) || !from || !to) return;
  ghost.removeAttribute("data-card");
  ghost.style.setProperty("--card", `${from.width}px`);
  const origin = layer.getBoundingClientRect();
  const at = (/** @type {DOMRect} */ box) => ({
    transform: `translate(${box.left - origin.left}px, ${box.top - origin.top}px) scale(${box.height / from.height})`,
  });
  layer.append(ghost);
  const flight = ghost.animate([at(from), at(to)], { duration: TRAVEL * 1.3, easing: EASING });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/** @param {Elements} parts */
export function deal(parts) {
  const stock = parts.boxOf(STOCK_TOP);
  [...parts.heldCards(), parts.find(PILE_TOP)].forEach((element, at) => {
    arrive(element, stock, TRAVEL, at * DEAL_GAP);
  });
  parts.root.querySelectorAll(".seat .backs").forEach((element, at) => {
    arrive(element, stock && new DOMRect(stock.x, stock.y, 0, stock.height / 2), TRAVEL, at * DEAL_GAP);
  });
}

/**
 * @param {Elements} parts
 * @param {Places} before
 * @param {Showing} showing
 * @param {TableEvent[]} events
 */
export function travel(parts, before, { view, looks }, events) {
  const drew = events.find(({ seat, kind }) => seat === view.me && kind !== "discard");
  for (const element of parts.heldCards()) {
    const was = before.held.get(keyOf(element));
    before.held.delete(keyOf(element));
    if (element.hasAttribute("data-dragged") || element.style.translate) continue;
    if (was) arrive(element, was, SLIDE);
    else if (drew) arrive(element, drew.kind === "stock" ? before.stock : before.pile, TRAVEL);
  }
  if (!events.length) {
    arrive(parts.find(`${STOCK_TOP}:not([data-dragged])`), before.stock, SLIDE);
    arrive(parts.find(`${PILE_TOP}:not([data-dragged])`), before.pile, SLIDE);
  }
  for (const { kind, seat } of events) {
    const mine = seat === view.me;
    if (!mine && !looks.paced) continue;
    if (kind === "discard")
      arrive(parts.find(PILE_TOP), mine ? [...before.held.values()][0] : seatBox(parts, seat), TRAVEL);
    else if (kind === "reshuffle") arrive(parts.find(STOCK_TOP), before.pile, TRAVEL);
    else if (kind === "stock" && !mine)
      flyToSeat(parts, parts.find("[data-draw=stock] .card")?.cloneNode(), before.stock, seat);
    else if (kind === "take" && !mine) flyToSeat(parts, before.pileCard, before.pile, seat);
  }
}
