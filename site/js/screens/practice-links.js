// Links to a daily deal or a puzzle.
import { readDay } from "../i18n/days.js";
import { Refusal } from "../protocol/refusal.js";
import { go } from "../services/navigation.js";
import { reportFailure } from "../services/notices.js";
import { startDaily } from "../services/side-games.js";

const LONGEST_PUZZLE = 130;

/** @param {URLSearchParams} query */
export function followDailyLink(query) {
  const date = query.get("daily") ?? "";
  const day = readDay(date);
  if (day !== null) return startDaily(day);
  const values = { word: `daily=${date.slice(0, 40)}`, choices: "YYYY-MM-DD" };
  return reportFailure(new Refusal("unknown-value", values), "notice.bad-address");
}

/**
 * @param {URLSearchParams} query
 * @returns {Promise<void>}
 */
export const followPuzzleLink = (query) =>
  go("puzzle", { id: query.get("puzzle")?.slice(0, LONGEST_PUZZLE) });
