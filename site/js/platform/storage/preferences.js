// What the page itself keeps: settings, the last table set up, saved rules, and each person's card order.

/** @import { SeatChoice } from "../../protocol/messages.js" */
/** @typedef {{rules: string, seats: SeatChoice[], deal?: number}} Setup */
/** @typedef {{name: string, rules: string}} SavedRules rules that were saved under a name */
/** @typedef {keyof typeof CHOICES | "language"} Setting */
/**
 * @typedef {object} Preferences
 * @property {Record<Setting, string>} settings an empty language follows the browser
 * @property {Setup | null} setup
 * @property {"asked" | "auto"} call who calls a win at the tables that are set up here
 * @property {SavedRules[]} savedRules stored as `families`
 * @property {Record<string, {round: string, hands: Record<string, any>}>} orders the board's, by mode
 */

const VERSION = 1;
export const MAX_SAVED_RULES = 12;
const OFF_ON = ["off", "on"];

/** Each setting's values. */
export const CHOICES = {
  theme: ["auto", "light", "dark"],
  pace: ["relaxed", "normal", "quick", "instant"],
  autoSort: ["off", "suit", "rank", "melds"],
  direction: ["anticlockwise", "clockwise"],
  markMelds: OFF_ON,
  fourColour: OFF_ON,
  largeIndex: OFF_ON,
  sound: OFF_ON,
  shortcuts: OFF_ON,
};
/** @type {Partial<Record<string, string>>} Any other setting starts at its first value. */
const DEFAULTS = { pace: "normal", markMelds: "on", shortcuts: "on" };

/** @param {any} seat */
const isSeat = (seat) =>
  typeof seat?.name === "string" && (seat.bot === null || typeof seat.bot === "string");
/** @param {any} saved */
const isSavedRules = (saved) => typeof saved?.name === "string" && typeof saved.rules === "string";
/** @param {any} order */
const isOrder = (order) =>
  typeof order?.round === "string" &&
  order.hands instanceof Object &&
  Object.values(order.hands).every((hand) => Array.isArray(hand?.cards));

/**
 * A single value that makes no sense falls back to its default.
 * @param {any} stored
 * @returns {Preferences}
 */
function sanitize(stored) {
  const language = typeof stored?.settings?.language === "string" ? stored.settings.language : "";
  const chosen = Object.entries(CHOICES).map(([name, values]) => {
    const value = stored?.settings?.[name];
    return [name, values.includes(value) ? value : (DEFAULTS[name] ?? values[0])];
  });
  const { rules, seats } = stored?.setup ?? {};
  return {
    settings: { language, ...Object.fromEntries(chosen) },
    setup: typeof rules === "string" && Array.isArray(seats) && seats.every(isSeat) ? { rules, seats } : null,
    call: stored?.call === "auto" ? "auto" : "asked",
    savedRules: Array.isArray(stored?.families)
      ? stored.families.filter(isSavedRules).slice(0, MAX_SAVED_RULES)
      : [],
    orders: Object.fromEntries(Object.entries(stored?.orders ?? {}).filter(([, order]) => isOrder(order))),
  };
}

/**
 * @param {string | null} text
 * @returns {{preferences: Preferences, problem?: "not-json" | "newer"}} with a problem, the defaults
 */
export function readPreferences(text) {
  try {
    const stored = JSON.parse(text ?? "{}");
    return stored?.version > VERSION
      ? { preferences: sanitize({}), problem: "newer" }
      : { preferences: sanitize(stored) };
  } catch {
    return { preferences: sanitize({}), problem: "not-json" };
  }
}

/** @param {Preferences} preferences */
export const preferencesText = ({ savedRules, ...rest }) =>
  JSON.stringify({ version: VERSION, ...rest, families: savedRules });
