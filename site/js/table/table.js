// Draws the table after every change, and adds what a template cannot: motion, sound, speech and focus.
import { render } from "lit-html";
import { askToPersist } from "../game/saving.js";
import { t } from "../i18n.js";
import { notify } from "../notices.js";
import { phase, state } from "../state.js";
import { cardName, seatName } from "../words.js";
import { announce, announceEvent, forgetAnnouncements } from "./announce.js";
import { releaseDragged } from "./drag.js";
import { find, heldCard, heldCards, hook, table } from "./elements.js";
import { tableTemplate } from "./frame.js";
import { deal, measure, pileCard, travel } from "./motion.js";
import { followView, hand } from "./order.js";
import { lessonText } from "./prompt.js";
import { playSound } from "./sound.js";

/** @import { TableEvent, View } from "../protocol.js" */

const container = /** @type {HTMLElement} */ (find(".live"));
/** @type {View | null} */
let drawnView = null;
let drawnHand = "";

/** Focus follows the play, and is never left on something that has gone. @param {Element} was @param {number} place in the hand */
function keepFocus(was, place) {
  const active = document.activeElement;
  if (active !== document.body && !active?.closest("[inert]")) return;
  const same = was instanceof HTMLElement && was.isConnected && !was.closest("[inert]") ? was : null;
  const cards = heldCards();
  const next = find(".panel .main") ?? cards[Math.min(Math.max(place, 0), cards.length - 1)] ?? hook("menu");
  (same ?? next)?.focus({ preventScroll: true });
}

/** @param {View} view @param {TableEvent[]} events @param {boolean} isNewRound */
function tell(view, events, isNewRound) {
  if (isNewRound) announce(t("speak.round", { number: view.round, name: seatName(view.seats, view.dealer) }));
  for (const event of events) {
    if (state.skipping && !view.result) break;
    if (event.kind === "reshuffle")
      queueMicrotask(() => notify({ code: "reshuffle", text: () => t("event.reshuffle") }));
    else announceEvent(view, event);
    playSound(event.kind, event.seat === view.me);
  }
  if (view.kind === "lesson" && view.legal.length) announce(lessonText(view, cardName).join(""));
  else if (view.phase === "draw" || view.phase === "fold") announce(t(`speak.${view.phase}`));
  else if (view.phase === "handover")
    announce(t("handover.title", { name: seatName(view.seats, view.turn) }));
  if (view.result && events.length) askToPersist();
}

export function drawTable() {
  const { view } = state;
  const earlier = drawnView;
  drawnView = view;
  followView(view);
  if (view?.me !== earlier?.me) forgetAnnouncements();
  const sameRound = view && earlier?.id === view.id;
  const events = sameRound ? view.log.slice(earlier.log.length) : [];

  // Measuring forces a layout, so it is done only when some card has somewhere to go.
  const order = hand.cards.map(({ key }) => key).join();
  const settling = !state.pending && find("[data-dragged]");
  const before = sameRound && (events.length || order !== drawnHand || settling) ? measure() : null;
  const taken = before && pileCard();
  drawnHand = order;

  const focused = document.activeElement;
  const hadFocus = focused && table.contains(focused);
  const place = heldCards().indexOf(/** @type {HTMLElement} */ (focused));
  if (!state.pending) releaseDragged();
  table.dataset.phase = phase();
  table.setAttribute("aria-label", t("table"));
  render(tableTemplate(), container);

  const isNews = view && view !== earlier;
  // In the same task as the render, or a key pressed in between would find nothing focused.
  if (hadFocus) {
    if (events.length && view?.drawn) heldCard(hand.drawn)?.focus({ preventScroll: true });
    if (isNews && view.phase === "fold") hook("play")?.focus({ preventScroll: true });
    keepFocus(focused, place);
  }
  if (before && view) travel(before, view, events, taken);
  else if (isNews && !sameRound && view.step === 0 && state.status === "ready") deal(view);
  if (isNews && (!sameRound || events.length || view.phase !== earlier.phase)) tell(view, events, !sameRound);
}
