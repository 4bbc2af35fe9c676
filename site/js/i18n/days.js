// Days as Python counts them: the player's local date, as a number of days from 1 January 1970.
import { language, t } from "./i18n.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** By the calendar on the wall, so a day is as long as it is there, whatever the time zone or the season. */
export const today = (now = new Date()) =>
  Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;

/**
 * Its midnight in UTC, for calendar arithmetic.
 * @param {number} day
 */
export const dateOf = (day) => new Date(day * DAY_MS);

/** @param {number} day */
export const isoDate = (day) => dateOf(day).toISOString().slice(0, 10);

/** @param {string} date YYYY-MM-DD, as a date field gives it, even while it is half typed */
export function readDay(date) {
  const day = Date.parse(date) / DAY_MS;
  return day >= 0 && dateOf(day).getUTCFullYear() < 2200 ? day : null;
}

/**
 * @param {number} day
 * @param {Intl.DateTimeFormatOptions} options
 */
export const dayName = (day, options) =>
  dateOf(day).toLocaleDateString(language(), { ...options, timeZone: "UTC" });

/**
 * "Today", "yesterday", or the date, with its year unless it is in the last ten months.
 * @param {number} day
 */
export function shortDay(day) {
  if ([0, -1].includes(day - today()))
    return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(day - today(), "day");
  const isRecent = day < today() && day > today() - 300;
  return dayName(day, { day: "numeric", month: "short", year: isRecent ? undefined : "numeric" });
}

/**
 * @param {string} period `all`, `2027` or `2027-01`
 * @param {boolean} isHeading which has its year and a capital
 */
export function periodName(period, isHeading = false) {
  const day = period.includes("-") ? readDay(period) : null;
  if (day === null) return period === "all" ? t("group.all-time") : period;
  const name = dayName(day, { month: "long", year: isHeading ? "numeric" : undefined });
  return isHeading ? name[0].toUpperCase() + name.slice(1) : name;
}

/**
 * The days of the month that is `by` months from a day's.
 * @param {number} day
 */
export function monthOf(day, by = 0) {
  const first = (/** @type {number} */ later) =>
    Date.UTC(dateOf(day).getUTCFullYear(), dateOf(day).getUTCMonth() + by + later, 1) / DAY_MS;
  return Array.from({ length: first(1) - first(0) }, (_, at) => first(0) + at);
}
