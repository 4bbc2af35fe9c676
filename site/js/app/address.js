// What the address asks for: a table in its query, or a shared round or an invitation in its fragment.

import { setAddress } from "../platform/address-bar.js";
import { CHOICES } from "../platform/storage/preferences.js";
import { Refusal } from "../protocol/refusal.js";
import { setArriving } from "../scenes/own.js";
import { hostedLink, isInvited } from "../services/friends.js";
import { device } from "../services/instances.js";
import { languages, matchLanguage } from "../services/language.js";
import { go } from "../services/navigation.js";
import { reportFailure } from "../services/notices.js";
import { confirmReplacing, ensureGame, startGame } from "../services/own-game.js";
import { changeSetting } from "../services/settings.js";

/** @import { Setup } from "../platform/storage/preferences.js" */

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
export const resumesHosting = () => hostedLink() && !namesTable(new URLSearchParams(location.search));

/** Does the part that needs no Python: `lang` and `pace`. */
export function followSettingsInAddress() {
  const query = new URLSearchParams(location.search);
  setArriving(namesTable(query) || Boolean(hostedLink()));
  const [lang, pace] = [query.get("lang"), query.get("pace")];
  const language = lang && matchLanguage(lang);
  if (language) changeSetting("language", language);
  else if (lang) reportFailure(badValue("lang", lang, languages.join(", ")), "notice.bad-address");
  if (pace && CHOICES.pace.includes(pace)) changeSetting("pace", pace);
  else if (pace) reportFailure(badValue("pace", pace, CHOICES.pace.join(", ")), "notice.bad-address");
}

/**
 * Sets up the table that a query names, asking first if that would end a game.
 * @param {URLSearchParams} query
 * @param {Setup["seats"]} [ownSeats] to keep, in place of the usual ones
 */
export async function followTableQuery(query, ownSeats) {
  try {
    const { rules, seats, deal, friends } = await device.ask("address", Object.fromEntries(query));
    const choseSize = query.has("seats") || query.has("bots");
    if (friends) await go("friends", { rules, deal, choseSize, ...friends });
    else if (await confirmReplacing())
      await startGame({ rules, seats: ownSeats ?? seats, deal: deal ?? undefined });
  } catch (error) {
    reportFailure(error, "notice.bad-address");
  }
}

export async function followFragment() {
  if (isInvited()) return go("room", location.hash);
  if (device.status !== "ready" || !location.hash.startsWith(ROUND_FRAGMENT)) return;
  await go("replay", { link: location.hash.slice(ROUND_FRAGMENT.length) });
}

/** Acts on the address and then clears its query, so that a reload resumes.  */
export async function followAddress() {
  const query = new URLSearchParams(location.search);
  // The relays stay, or a reload would quietly go back to the public ones.
  if (location.search) setAddress({ search: /[?&](relays=[^&]*)/.exec(location.search)?.[1] ?? "" });
  if (isInvited()) await followFragment();
  else if (query.has("friends")) await followTableQuery(query);
  else if (query.has("daily") || query.has("puzzle"))
    await go("practice-link", [...query].map((pair) => pair.join("=")).join("&"));
  else if (query.has("score")) await go("scorekeeper", query.get("rules") ?? undefined);
  else if (namesTable(query)) await followTableQuery(query);
  // Whatever else the address asks for, this browser's guests are not left waiting.
  if (hostedLink() && !isInvited()) await go("resume-hosting", { inBackground: namesTable(query) });
  setArriving(false);
  // A guest's Python has better things to do, and leaving the table deals a game.
  if (!isInvited()) await ensureGame();
  await followFragment();
  // A phone that reloads in the middle of a group's match goes back to the score, over the group's page.
  if (isInvited() && query.has("score")) await go("scorekeeper");
}
