// What a screen reader hears. Nothing else on the board is a live region for moves, so each is said once.
import { cardName, spokenCard } from "../i18n/cards.js";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { eventText, lessonWords, outcomeWords, scoreText, thrownWords } from "../i18n/phrases.js";
import { claimWords, questionWords } from "./prompt.js";

/** @import { TableEvent, TableView } from "../protocol/messages.js" */
/** @import { Showing } from "./types.js" */

const LINES_KEPT = 12;

/**
 * @param {HTMLElement} log a live region
 * @param {string} text
 */
export function say(log, text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * @param {TableView} view
 * @param {TableEvent} event
 */
export function eventSpeech({ seats, result, drawn, wilds, me }, event) {
  if (event.kind === "win" && result)
    return [
      ...outcomeWords(seats, result, cardName),
      " ",
      ...thrownWords(result, result.winner === me, cardName),
    ].join("");
  if (event.kind === "stock" && drawn && event.seat === me)
    return t("speak.drew", { card: spokenCard(drawn, wilds) });
  return eventText(seats, event);
}

/**
 * What the table now wants of the listener, if it is news.
 * @param {Showing} showing
 */
export function turnSpeech({ view, cover }) {
  if (view.taught) return lessonWords(view.at.step, cardName).join("");
  if (cover?.due) return t("handover.title", { name: seatName(view.seats, cover.seat) });
  if (view.phase === "claim" && !view.legal.length) return claimWords(view, cardName).join("");
  return view.legal.length && view.question !== "discard" ? questionWords(view, cardName).join("") : "";
}

/** @param {TableView} view */
export const roundSpeech = (view) =>
  t("speak.round", { number: view.at.round, name: seatName(view.seats, view.dealer) });

/**
 * @param {TableView} view
 * @param {string[]} cards in the player's order
 */
export function handSpeech({ wilds }, cards) {
  const spoken = cards.map((card) => spokenCard(card, wilds)).join("; ");
  return spoken ? t("speak.hand", { cards: spoken }) : t("speak.no-hand");
}

/** @param {TableView} view */
export function tableSpeech(view) {
  const seats = view.seats.map((seat, at) => {
    const cards =
      seat.status === "playing" ? t("seat.cards", { count: seat.cards }) : t(`seat.${seat.status}`);
    return `${seatName(view.seats, at)}: ${cards}, ${scoreText(seat)}.`;
  });
  const [dealer, turn] = [seatName(view.seats, view.dealer), seatName(view.seats, view.turn)];
  const wild = view.wilds.length ? `${t("table.wild")}: ${view.wilds.map(cardName).join(", ")}.` : "";
  return [t("speak.table", { round: view.at.round, dealer, turn, count: view.stock }), wild, ...seats].join(
    " ",
  );
}
