// What the page itself keeps: settings, the last table set up, and each person's card order.
import { languages, preferredLanguage, setLanguage } from "./i18n.js";

/**
 * @typedef {{cards: string[], drawn: number}} HandOrder `drawn` is an index, or -1
 * @typedef {{round: string, hands: Record<string, HandOrder>}} RoundOrder
 */

const VERSION = 1;
const OFF_ON = ["off", "on"];

/** Each setting's values. An empty language follows the browser. */
export const CHOICES = {
  language: ["", ...languages],
  theme: ["auto", "light", "dark"],
  pace: ["relaxed", "normal", "quick", "instant"],
  autoSort: ["off", "suit", "rank", "melds"],
  markMelds: OFF_ON,
  fourColour: OFF_ON,
  largeIndex: OFF_ON,
  sound: OFF_ON,
  shortcuts: OFF_ON,
};

/** @typedef {keyof typeof CHOICES} Setting */

function defaults() {
  const first = Object.fromEntries(Object.entries(CHOICES).map(([name, values]) => [name, values[0]]));
  return {
    settings: /** @type {Record<Setting, string>} */ ({
      ...first,
      pace: "normal",
      markMelds: "on",
      shortcuts: "on",
    }),
    /** @type {import("./protocol.js").Setup | null} */
    setup: null,
    /** @type {Record<string, RoundOrder>} by kind of game */
    orders: {},
  };
}

export const preferences = defaults();

/** @param {any} seat */
const isSeat = (seat) =>
  typeof seat?.name === "string" && (seat.bot === null || typeof seat.bot === "string");
/** @param {any} order */
const isOrder = (order) =>
  typeof order?.round === "string" &&
  order.hands instanceof Object &&
  Object.values(order.hands).every((hand) => Array.isArray(hand?.cards));

/**
 * Takes over the stored text. A single value that makes no sense falls back to its default.
 * @param {string | null} text @returns {"not-json" | "newer" | null} why none of it could be read
 */
export function loadPreferences(text) {
  Object.assign(preferences, defaults());
  let stored;
  try {
    stored = JSON.parse(text ?? "{}");
  } catch {
    return "not-json";
  }
  if (stored?.version > VERSION) return "newer";
  for (const name of /** @type {Setting[]} */ (Object.keys(CHOICES))) {
    if (CHOICES[name].includes(stored?.settings?.[name])) preferences.settings[name] = stored.settings[name];
  }
  const { rules, seats } = stored?.setup ?? {};
  if (typeof rules === "string" && Array.isArray(seats) && seats.every(isSeat))
    preferences.setup = { rules, seats };
  preferences.orders = Object.fromEntries(
    Object.entries(stored?.orders ?? {}).filter(([, order]) => isOrder(order)),
  );
  return null;
}

export const preferencesText = () => JSON.stringify({ version: VERSION, ...preferences });

/** Shows the settings that the style sheet and the language act on. */
export function applySettings() {
  const { language, theme, fourColour, largeIndex } = preferences.settings;
  Object.assign(document.documentElement.dataset, { theme, fourColour, largeIndex });
  setLanguage(language || preferredLanguage());
}
