// What the address asks for: a table in its query, or a shared round or an invitation in its fragment.

import { Refusal } from "../protocol/refusal.js";
import { setArriving } from "../scenes/own.js";
import { hasRoundsToKeep, isHosting, isInvited } from "../services/friends.js";
import { device } from "../services/instances.js";
import { languages, matchLanguage } from "../services/language.js";
import { go } from "../services/navigation.js";
import { reportFailure } from "../services/notices.js";
import { confirmReplacing, ensureGame, startGame } from "../services/own-game.js";
import { changeSetting } from "../services/settings.js";
import { CHOICES } from "../storage/preferences.js";

/** @import { Setup } from "../storage/preferences.js" */

const TABLE_PARAMETERS = ["deal", "rules", "seats", "bots", "friends", "daily", "puzzle", "score"];
const ROUND_FRAGMENT = "#round=";

/**
 * @param {string} name
 * @param {string} value
 * @param {string} choices
 */
const badValue = (name, value, choices) =>
  new Refusal("unknown-value", { word: `${name}=${value.slice(0, 40)}`, choices });

/** @param {URLSearchParams} query */
const namesTable = (query) => TABLE_PARAMETERS.some((name) => query.has(name));

/** A table of friends comes before the player's own game, unless the address asks for another. */
export const resumesHosting = () => isHosting() && !namesTable(new URLSearchParams(location.search));

/** Does the part that needs no Python: `lang` and `pace`. */
export function followSettingsInAddress() {
  const query = new URLSearchParams(location.search);
  setArriving(namesTable(query) || isHosting());
  const [lang, pace] = [query.get("lang"), query.get("pace")];
  const language = lang && matchLanguage(lang);
  if (language) changeSetting("language", language);
  else if (lang) reportFailure(badValue("lang", lang, languages.join(", ")), "notice.bad-address");
  if (pace && CHOICES.pace.includes(pace)) changeSetting("pace", pace);
  else if (pace) reportFailure(badValue("pace", pace, CHOICES.pace.join(", ")), "notice.bad-address");
}

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Setup>}
 */
async function setupFrom(query) {
  const { rules, levels, limits } = await device.ask("catalogue", { rules: query.get("rules") ?? "base" });
  const seats = query.get("seats") ?? "4";
  const count = /^\d+$/.test(seats) ? Number(seats) : 0;
  if (count < limits.fewestSeats || count > limits.mostSeats) {
    throw badValue("seats", seats, `${limits.fewestSeats}-${limits.mostSeats}`);
  }
  const bots = (query.get("bots") ?? "normal")
    .toLowerCase()
    .split(",")
    .map((word) => {
      const level = levels.find((known) => known === word.trim());
      if (!level) throw badValue("bots", word, levels.join(", "));
      return level;
    });
  const deal = query.get("deal");
  if (deal !== null && !/^\d{1,15}$/.test(deal)) throw badValue("deal", deal, "0, 1, 2…");
  return {
    rules: rules.text,
    seats: Array.from({ length: count }, (_, at) => ({
      name: "",
      bot: at ? (bots[(at - 1) % bots.length] ?? null) : null,
    })),
    deal: deal === null ? undefined : Number(deal),
  };
}

/**
 * Sets up the table that a query names, asking first if a game is under way.
 * @param {URLSearchParams} query
 * @param {Setup["seats"]} [seats] to keep, if the query names none
 */
export async function followTableQuery(query, seats) {
  try {
    const setup = await setupFrom(query);
    if (seats && !query.has("seats")) setup.seats = seats;
    if (await confirmReplacing()) await startGame(setup);
  } catch (error) {
    reportFailure(error, "notice.bad-address");
  }
}

/**
 * `friends=N` opens the N seats after the host's. Then `bots` is for those beyond.
 * @param {URLSearchParams} query
 */
async function hostFromQuery(query) {
  const asked = query.get("friends")?.trim() ?? "";
  const open = /^\d$/.test(asked) ? Number(asked) : 0;
  const { seats, rules, deal = null } = await setupFrom(query);
  const catalogue = await device.ask("catalogue", { rules });
  const most = (query.has("seats") ? seats.length : catalogue.limits.mostSeats) - 1;
  if (open < 1 || open > most) throw badValue("friends", asked, `1-${most}`);
  const levels = seats.flatMap(({ bot }) => bot ?? []);
  const bots = [...Array(open).fill(levels[0]), ...levels];
  await go("friends", { rules: catalogue.rules, deal, size: Math.max(seats.length, open + 1), open, bots });
}

export async function followFragment() {
  if (isInvited()) return go("join");
  if (device.status !== "ready" || !location.hash.startsWith(ROUND_FRAGMENT)) return;
  await go("replay", { link: location.hash.slice(ROUND_FRAGMENT.length) });
}

/** Acts on the address and then clears its query, so that a reload resumes. There is always a game afterwards. */
export async function followAddress() {
  const query = new URLSearchParams(location.search);
  // The relays stay, or a reload would quietly go back to the public ones.
  const kept = /[?&](relays=[^&]*)/.exec(location.search)?.[1];
  if (location.search)
    history.replaceState(history.state, "", location.pathname + (kept ? `?${kept}` : "") + location.hash);
  if (isInvited()) await followFragment();
  else if (query.has("friends"))
    await hostFromQuery(query).catch((error) => reportFailure(error, "notice.bad-address"));
  else if (query.has("daily")) await go("daily-link", query);
  else if (query.has("puzzle")) await go("puzzle-link", query);
  else if (query.has("score")) await go("scorekeeper", query.get("rules") ?? undefined);
  else if (namesTable(query)) await followTableQuery(query);
  else if (isHosting()) await go("resume-hosting");
  setArriving(false);
  await ensureGame();
  if (hasRoundsToKeep()) await go("keep-rounds");
  await followFragment();
}
