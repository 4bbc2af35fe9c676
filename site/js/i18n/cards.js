// Cards as Python names them, such as "10H", and as they are spoken.
import { t } from "./i18n.js";

export const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
/** In the order of a sorted hand, where black and red alternate. */
export const SUITS = "SHCD";

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);
/**
 * The joker's is "K".
 * @param {string} card
 */
export const suitOf = (card) => card.slice(-1);

/** @param {string} card */
export function cardName(card) {
  if (card === "JK") return t("card.JK");
  return t("card.name", { rank: t(`rank.${rankOf(card)}`), suit: t(`suit.${suitOf(card)}`) });
}

/**
 * @param {string} card
 * @param {string[]} wilds
 */
export const spokenCard = (card, wilds) =>
  cardName(card) + (wilds.includes(card) && card !== "JK" ? `, ${t("card.wild")}` : "");
