// Cards travel by comparing where things were with where they are. The table is already final, so nothing waits.
import { pause } from "../game/bots.js";
import { state } from "../state.js";
import { find, heldCards, keyOf } from "./elements.js";

/** @import { TableEvent, View } from "../protocol.js" */
/** @typedef {{held: Map<number, DOMRect>, stock?: DOMRect, pile?: DOMRect}} Places */

const EASING = "cubic-bezier(.2, .8, .25, 1)";
const TRAVEL = 320;
const SLIDE = 170;
const DEAL_GAP = 45;
const STOCK_TOP = "[data-testid=stock] .top";
const PILE_TOP = "[data-testid=discard-pile] .top";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} selector */
const boxOf = (selector) => find(selector)?.getBoundingClientRect();
/** @param {number} seat */
const seatCards = (seat) => `[data-seat="${seat}"] .card:last-of-type`;

/** @returns {Places | null} null when nothing should move */
export function measure() {
  if (reducedMotion.matches || document.hidden || state.skipping) return null;
  const held = new Map(heldCards().map((element) => [keyOf(element), element.getBoundingClientRect()]));
  return { held, stock: boxOf(STOCK_TOP), pile: boxOf(PILE_TOP) };
}

/** @param {Element | null} element @param {DOMRect | undefined} from @param {number} duration @param {number} delay */
function arrive(element, from, duration, delay = 0) {
  if (!element || !from) return;
  for (const motion of element.getAnimations()) motion.cancel();
  const to = element.getBoundingClientRect();
  const [across, down] = [from.left - to.left, from.top - to.top];
  if (Math.hypot(across, down) < 1 || !to.height) return;
  const start = { transform: `translate(${across}px, ${down}px) scale(${from.height / to.height})` };
  element.animate([start, { transform: "none" }], { duration, delay, easing: EASING, fill: "backwards" });
}

/** A card on its way into another seat's hand. @param {Element | null} model @param {DOMRect | undefined} from @param {number} seat */
function flyToSeat(model, from, seat) {
  const [layer, to] = [find(".flights"), boxOf(seatCards(seat))];
  if (!layer || !model || !from || !to) return;
  const ghost = /** @type {HTMLElement} */ (model.cloneNode(true));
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

/** The card on the pile, kept before a redraw takes it away. */
export const pileCard = () =>
  /** @type {Element | null} */ (find(`${PILE_TOP} .card`)?.cloneNode(true) ?? null);

/** @param {View} view */
export function deal(view) {
  const stock = measure()?.stock;
  heldCards().forEach((element, at) => {
    arrive(element, stock, TRAVEL, at * DEAL_GAP);
  });
  view.seats.forEach((_, seat) => {
    arrive(
      find(`[data-seat="${seat}"] .backs`),
      stock && new DOMRect(stock.x, stock.y, 0, stock.height / 2),
      TRAVEL,
      seat * DEAL_GAP,
    );
  });
  arrive(find(PILE_TOP), stock, TRAVEL, heldCards().length * DEAL_GAP);
}

/** @param {Places} before @param {View} view @param {TableEvent[]} events @param {Element | null} taken */
export function travel(before, view, events, taken) {
  const drew = events.find(({ seat, kind }) => seat === view.me && kind !== "discard");
  for (const element of heldCards()) {
    const was = before.held.get(keyOf(element));
    before.held.delete(keyOf(element));
    if (element.hasAttribute("data-dragged") || element.style.translate) continue;
    if (was) arrive(element, was, SLIDE);
    else if (drew) arrive(element, drew.kind === "stock" ? before.stock : before.pile, TRAVEL);
  }
  if (!events.length) {
    arrive(find(`${STOCK_TOP}:not([data-dragged])`), before.stock, SLIDE);
    arrive(find(`${PILE_TOP}:not([data-dragged])`), before.pile, SLIDE);
  }
  for (const { kind, seat } of events) {
    const mine = seat === view.me;
    if (!mine && !pause()) continue;
    if (kind === "discard")
      arrive(find(PILE_TOP), mine ? [...before.held.values()][0] : boxOf(seatCards(seat)), TRAVEL);
    else if (kind === "reshuffle") arrive(find(STOCK_TOP), before.pile, TRAVEL);
    else if (kind === "stock" && !mine) flyToSeat(find("[data-testid=stock] .card"), before.stock, seat);
    else if (kind === "take" && !mine) flyToSeat(taken, before.pile, seat);
  }
}
