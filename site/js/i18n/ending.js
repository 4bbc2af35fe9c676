// The end of a match in words, for those who were not there.
import { t } from "./i18n.js";
import { seatName } from "./names.js";

/** @import { MatchRecord, Player } from "../protocol/messages.js" */
/**
 * @typedef {Player & {place: number, rounds: number, caption?: string}} Finisher `rounds` are those won
 * @typedef {Omit<MatchRecord, "seat"> & {name: string, place?: number, climbed?: number}} StandingsRow
 *   totals that include this match, with the places that it `climbed`, or below 0 lost
 * @typedef {{title: string, rows: StandingsRow[], most?: number, more?: unknown}} Standings
 *   best first, with the `most` rows to send, and a way to `more`
 * @typedef {{title: string, game: string, people: Finisher[], standings?: Standings}} Ending
 *   its `title` is a sentence, as the sender would say it
 */

const MEDALS = ["🥇", "🥈", "🥉"];
const LEADERS = 10;

/**
 * Whoever the page calls "You" is "Me" in what they send.
 * @param {string} name
 */
export const sentName = (name) => (name === t("seat.you") ? t("ending.me") : name);

/**
 * A large group's standings are cut to the leaders, and whoever gained something.
 * @param {StandingsRow[]} rows
 */
export const sentRows = (rows, most = LEADERS) =>
  rows.filter((row, at) => at < most || row.newMatches || row.newRounds);

/** @param {StandingsRow} row */
export const rowLabel = ({ name, place }) =>
  `${place ? `${t("result.place", { place })} ` : ""}${sentName(name)}`;

/**
 * @param {Ending} ending
 * @param {string} address
 */
export function endingText({ title, game, people, standings }, address) {
  const places = [...people.entries()]
    .sort(([, a], [, b]) => a.place - b.place)
    .map(([at, { place, rounds }]) => {
      const mark = MEDALS[place - 1] ?? t("result.place", { place });
      return `${mark} ${sentName(seatName(people, at))} · ${t("seat.wins", { count: rounds })}`;
    });
  const rows = sentRows(standings?.rows ?? [], standings?.most).map((row) => {
    const total = t("ending.matches-won", { matches: row.matches, count: row.played });
    return `${rowLabel(row)} · ${total}${row.newMatches ? ` (+${row.newMatches})` : ""}`;
  });
  const table = rows.length > 0 ? ["", standings?.title, ...rows] : [];
  return [`${game}: ${title}`, ...places, ...table, "", address].join("\n");
}
