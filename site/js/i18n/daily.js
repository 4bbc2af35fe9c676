// How a daily deal went, in words that give no card away.
import { isoDate } from "./days.js";
import { t } from "./i18n.js";

/** @import { DailyMessage, Entrant, Finish } from "../protocol/messages.js" */

/**
 * Such as "won in 7 turns".
 * @param {Pick<Finish, "won" | "turns">} finish
 * @param {"" | "i-"} person "i-" when the player is speaking
 */
export const endingText = ({ won, turns }, person = "") =>
  t(`daily.${person}${won ? "won" : "lost"}`, { count: turns });

/** @param {string} name as it came in a link */
export const friendName = (name) => name || t("daily.a-friend");

/** @param {Finish} finish */
export const finishText = (finish) => endingText(finish) + (finish.counts ? "" : ` (${t("daily.practice")})`);

/** @param {Entrant} entrant */
export const entrantName = ({ who, name }) =>
  who === "friend" ? friendName(name) : t(who === "you" ? "seat.you" : "daily.expert");

/**
 * @param {DailyMessage} message
 * @param {string} site its address
 */
export function dailyText({ day, own, expert, code }, site) {
  const date = isoDate(day);
  const [year = "", month = "", dayOfMonth = ""] = date.split("-");
  return [
    t(own.counts ? "daily.heading" : "daily.heading-practice", { year, month, day: dayOfMonth }),
    own.played.map(({ sound }) => (sound ? "🟩" : "🟨")).join("") + (own.won ? "🏆" : ""),
    t("daily.mine", { ending: endingText(own, "i-"), percent: own.givenAway }),
    t("daily.experts", { ending: endingText(expert) }),
    `${site}?daily=${date}&rival=${code}`,
  ].join("\n");
}
