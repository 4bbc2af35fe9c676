// What each seat is called. No two share a name.
import { t } from "./i18n.js";

/** @import { Player } from "../protocol/messages.js" */

/**
 * As `name_key` in pife_core/names.py. Accents count: Vovô is not Vovó.
 * @param {string} name
 */
const nameKey = (name) => name.normalize("NFKD").replace(/\s/g, "").toLowerCase();

/** @param {string} name */
const plain = (name) => nameKey(name).replace(/\p{M}/gu, "");

const regulars = () => t("seat.bots").split(",");

/**
 * Which of the regulars an unnamed bot is. Each has a seat, and stays away if somebody has typed their name.
 * @param {Player[]} seats
 * @param {number} index
 */
export function regularAt(seats, index) {
  const typed = seats.map(({ name }) => plain(name));
  const away = regulars().map((name) => typed.includes(plain(name)));
  const needsOne = (/** @type {number} */ at) => Boolean(seats[at]?.bot && !seats[at].name);
  if (!needsOne(index) || !away[index]) return index;
  const vacancies = [...away.keys()].filter((at) => needsOne(at) && away[at]);
  const spare = [...away.keys()].filter((at) => !needsOne(at) && !away[at]);
  return spare[vacancies.indexOf(index)] ?? index;
}

/**
 * @param {Player[]} seats
 * @param {number} index
 */
function wantedName(seats, index) {
  const seat = seats[index];
  if (seat?.name) return seat.name;
  if (seat?.bot) return regulars()[regularAt(seats, index)] ?? "";
  return seats.filter(({ bot }) => !bot).length === 1
    ? t("seat.you")
    : t("seat.person", { number: index + 1 });
}

/**
 * @param {Player[]} seats
 * @param {number} index
 */
export function seatName(seats, index) {
  /** @type {string[]} */
  const taken = [];
  let name = "";
  for (let at = 0; at <= index; at++) {
    const wanted = wantedName(seats, at);
    name = wanted;
    for (let count = 2; taken.includes(nameKey(name)); count++) name = `${wanted} ${count}`;
    taken.push(nameKey(name));
  }
  return name;
}

/**
 * "Chico’s", which in Portuguese takes the regular's article: "do Chico".
 * @param {Player[]} seats
 * @param {number} index
 */
export function seatOwner(seats, index) {
  const seat = seats[index];
  if (seat?.bot && !seat.name) return t("seat.bots-of").split(",")[regularAt(seats, index)] ?? "";
  return t("seat.of", { name: seatName(seats, index) });
}

/**
 * Whether the seat is addressed rather than named.
 * @param {Player[]} seats
 * @param {number} index
 */
export const isYou = (seats, index) => !seats[index]?.name && seatName(seats, index) === t("seat.you");

/**
 * Someone who has no name is the device's owner, or else goes by the `seat` that they first had.
 * @param {{name: string, seat?: number | null}} person
 */
export const personName = ({ name, seat }) =>
  name || (seat ? t("seat.person", { number: seat }) : t("seat.you"));
