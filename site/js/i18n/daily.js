// How a daily deal went, in words that give no card away.
import { isoDate } from "./days.js";
import { t } from "./i18n.js";

/** @import { DailyResult } from "../protocol/messages.js" */

/**
 * @param {boolean} won
 * @param {number} count of turns
 * @param {string} person
 */
const ending = (won, count, person = "") => t(`daily.${person}${won ? "won" : "lost"}`, { count });

/**
 * @param {DailyResult} result
 * @param {boolean} isSent whether the player is speaking, or is spoken to
 */
export function dailyLines({ won, turns, decisions, mistakes, expertWon, expertTurns }, isSent = false) {
  // Not the browser's own per cent format, which differs from one to the next.
  const accuracy = decisions ? Math.round((100 * (decisions - mistakes)) / decisions) : 100;
  return [
    t(isSent ? "daily.mine" : "daily.yours", { ending: ending(won, turns, isSent ? "i-" : ""), accuracy }),
    t("daily.experts", { ending: ending(expertWon, expertTurns) }),
  ];
}

/**
 * @param {DailyResult} result
 * @param {string} site its address
 */
export function dailyText(result, site) {
  const date = isoDate(result.day);
  const [year = "", month = "", day = ""] = date.split("-");
  return [
    t(result.counts ? "daily.heading" : "daily.heading-practice", { year, month, day }),
    result.sound.map((isSound) => (isSound ? "🟩" : "🟨")).join("") + (result.won ? "🏆" : ""),
    ...dailyLines(result, true),
    `${site}?daily=${date}`,
  ].join("\n");
}
