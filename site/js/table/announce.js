// What a screen reader hears. Nothing else on the table is a live region for moves, so each is said once.
import { t } from "../i18n.js";
import { spokenCard } from "../parts/cards.js";
import { cardName, eventText, outcomeText, scoreText, seatName } from "../words.js";
import { hand } from "./order.js";

/** @import { TableEvent, View } from "../protocol.js" */

const LINES_KEPT = 12;

/** @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcements");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** What was said about one person's cards must not be there for the next person. */
export const forgetAnnouncements = () => document.getElementById("announcements")?.replaceChildren();

/** @param {View} view @param {TableEvent} event */
export function announceEvent(view, event) {
  if (event.kind === "win" && view.result)
    announce(`${t("result.pife")} ${outcomeText(view.seats, view.result)}`);
  else if (event.kind === "stock" && view.drawn && event.seat === view.me)
    announce(t("speak.drew", { card: spokenCard(view.drawn, view.wilds) }));
  else announce(eventText(view.seats, event));
}

/** @param {View} view */
export function readHand(view) {
  const cards = hand.cards.map(({ card }) => spokenCard(card, view.wilds)).join("; ");
  announce(cards ? t("speak.hand", { cards }) : t("speak.no-hand"));
}

/** @param {View} view */
export function readPile(view) {
  const top = view.discards.at(-1);
  announce(top ? t("speak.pile", { card: spokenCard(top, view.wilds) }) : t("table.pile-empty"));
}

/** @param {View} view */
export function readTable(view) {
  const seats = view.seats.map((seat, at) => {
    const cards =
      seat.status === "playing" ? t("seat.cards", { count: seat.cards }) : t(`seat.${seat.status}`);
    return `${seatName(view.seats, at)}: ${cards}, ${scoreText(seat)}.`;
  });
  const [dealer, turn] = [seatName(view.seats, view.dealer), seatName(view.seats, view.turn)];
  const wild = view.wilds.length ? `${t("table.wild")}: ${view.wilds.map(cardName).join(", ")}.` : "";
  announce(
    [t("speak.table", { round: view.round, dealer, turn, count: view.stock }), wild, ...seats].join(" "),
  );
}
