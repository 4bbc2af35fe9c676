// Checks what arrives from another device against the types in pife_core/messages, and keeps only what they name.

import { isPublicKey } from "../transport/keys.js";
import SCHEMA from "./schema.json" with { type: "json" };

/** @import { Bulletin, LedgerSync, Note, OwnPart, TableView } from "../../protocol/messages.js" */

/**
 * A type as tools/codegen/message_schema.py writes it. A string names another.
 * @typedef {string | {text: number} | {number: number} | {flag: true} | {codes: unknown[]} | {orNull: Shape}
 *   | {list: Shape, most: number} | {map: Shape, most: number} | {fields: {[key: string]: Shape}}} Shape
 */

const NAMED = /** @type {Record<string, Shape>} */ (SCHEMA);
const CARD = "((10|[2-9AJQK])[SHDC]|JK)";
/** @type {Record<string, RegExp>} */
const PATTERNS = {
  CardName: new RegExp(`^${CARD}$`),
  Move: new RegExp(`^[a-z]+( ${CARD})?$`),
  MemberId: /^[\da-f]{8}$/,
  GroupId: /^[\da-f]{16}$/,
  // The host's Python tidies names. One that turns the text round it came from no honest host.
  PlayerName: /^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u,
};
/** The page draws a thing for each card and each life. */
const MOST = { held: 11, lives: 99, stock: 120 };

export class Malformed extends Error {}

/**
 * Null in place of what is malformed.
 * @template T
 * @param {() => T} readAll
 */
export function unlessMalformed(readAll) {
  try {
    return readAll();
  } catch (error) {
    if (error instanceof Malformed) return null;
    throw error;
  }
}

/**
 * @param {unknown} value
 * @returns {Note}
 */
export const readNote = (value) => read(value, "Note");

/**
 * @param {unknown} value
 * @returns {LedgerSync}
 */
export const readSync = (value) => read(value, "LedgerSync");

/**
 * @param {unknown} value
 * @returns {Bulletin}
 */
export function readBulletin(value) {
  /** @type {Bulletin} */
  const bulletin = read(value, "Bulletin");
  const { people, host, successor, lobby, now } = bulletin;
  expect(people.some(({ id }) => id === host) && (lobby === null) !== (now === null));
  const seats = now?.view.seats ?? lobby?.seats ?? [];
  expect(people.every(({ seat, reserved }) => (seat ?? reserved ?? 0) < seats.length));
  expect(successor === null || isPublicKey(successor));
  return bulletin;
}

/**
 * Its views are still only changes to the bulletin's, and go through `readView` once applied.
 * @param {unknown} value
 * @returns {OwnPart}
 */
export const readOwnPart = (value) => read(value, "OwnPart");

/**
 * @param {unknown} value
 * @returns {TableView}
 */
export function readView(value) {
  /** @type {TableView} */
  const view = read(value, "TableView", Object(value).seats?.length);
  const { seats, result } = view;
  const bySeat = [view.ranking, ...(result ? [result.hands, result.livesLost] : [])];
  expect(seats.length >= 2 && seats.length <= 8 && bySeat.every((list) => list.length === seats.length));
  expect(seats.every(({ cards, lives }) => cards <= MOST.held && (lives ?? 0) <= MOST.lives));
  expect(view.hand.length <= MOST.held && view.stock <= MOST.stock);
  expect(result?.livesLost.every((lost) => lost <= MOST.lives) ?? true);
  for (const { groups, loose } of [view.arranged, ...(result?.hands ?? [])].filter((hand) => hand !== null)) {
    expect(
      groups.length <= MOST.held && [...groups.flatMap(({ cards }) => cards), ...loose].length <= MOST.held,
    );
  }
  expect(view.mode === "friends" && (view.phase === "over") === (result !== null));
  return view;
}

/**
 * @param {any} value
 * @param {Shape} shape
 * @param {number} seats how many there are for a `SeatNumber` to name
 * @returns {any}
 */
function read(value, shape, seats = Number.POSITIVE_INFINITY) {
  if (typeof shape === "string") {
    if (shape === "unknown") return value;
    const named = read(value, NAMED[shape], seats);
    expect(shape === "SeatNumber" ? named < seats : (PATTERNS[shape]?.test(named) ?? true));
    return named;
  }
  if ("orNull" in shape)
    return value === null || value === undefined ? null : read(value, shape.orNull, seats);
  if ("list" in shape) {
    expect(Array.isArray(value) && value.length <= shape.most);
    return value.map((/** @type {unknown} */ item) => read(item, shape.list, seats));
  }
  if ("fields" in shape) {
    const given = asObject(value);
    const fields = Object.entries(shape.fields);
    return Object.fromEntries(fields.map(([key, field]) => [key, read(given[key], field, seats)]));
  }
  if ("map" in shape) {
    const entries = Object.entries(asObject(value));
    expect(entries.length <= shape.most);
    return Object.fromEntries(entries.map(([key, item]) => [key, read(item, shape.map, seats)]));
  }
  if ("text" in shape) expect(typeof value === "string" && [...value].length <= shape.text);
  else if ("number" in shape) expect(Number.isInteger(value) && value >= 0 && value <= shape.number);
  else if ("codes" in shape) expect(shape.codes.includes(value));
  else expect(typeof value === "boolean");
  return value;
}

/**
 * @param {any} value
 * @returns {Record<string, unknown>}
 */
function asObject(value) {
  expect(typeof value === "object" && value !== null && !Array.isArray(value));
  return value;
}

/** @param {boolean} condition */
function expect(condition) {
  if (!condition) throw new Malformed();
}
