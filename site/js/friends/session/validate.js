// Checks what arrives from another device against the types in pife_core/messages, and keeps only what they name.

import SHAPES from "./shapes.json" with { type: "json" };

/** @import { Bulletin, Note, OwnPart, TableView } from "../../protocol/messages.js" */

/**
 * A type as tools/codegen/message_shapes.py writes it. A string names another.
 * @typedef {string | {text: number} | {number: number} | {flag: true} | {codes: unknown[]} | {orNull: Shape}
 *   | {list: Shape, most: number} | {map: Shape, most: number} | {fields: {[key: string]: Shape}}} Shape
 */

const NAMED = /** @type {Record<string, Shape>} */ (SHAPES);
const CARD = "((10|[2-9AJQK])[SHDC]|JK)";
/** @type {Record<string, RegExp>} */
const PATTERNS = { CardName: new RegExp(`^${CARD}$`), Move: new RegExp(`^[a-z]+( ${CARD})?$`) };
/** The page draws a thing for each card and each life. */
const MOST = { held: 11, lives: 99, stock: 120 };

export class Malformed extends Error {}

/**
 * @param {unknown} value
 * @returns {Note}
 */
export const readNote = (value) => read(value, "Note");

/**
 * @param {unknown} value
 * @returns {Bulletin}
 */
export function readBulletin(value) {
  /** @type {Bulletin} */
  const bulletin = read(value, "Bulletin");
  expect(bulletin.people.length > 0 && (bulletin.lobby === null) !== (bulletin.now === null));
  const seats = bulletin.now?.view.seats ?? bulletin.lobby?.seats ?? [];
  expect(bulletin.people.every(({ seat, promised }) => (seat ?? promised ?? 0) < seats.length));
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
    return shape === "PlayerName" ? tidyName(named) : named;
  }
  if ("orNull" in shape) return value === null ? null : read(value, shape.orNull, seats);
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

export const LONGEST_NAME = SHAPES.PlayerName.text;

/**
 * A name as it was meant: no stray spaces, nothing invisible, and nothing that turns the text round it.
 * @param {string} text
 */
export function tidyName(text) {
  const visible = text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}\u3164\u2800]/gu, "") // the joiner holds emoji together
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .replace(/ +/g, " ");
  const name = [...visible.trim()].slice(0, LONGEST_NAME).join("").trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : "";
}
