// Card faces as SVG definitions, 240 by 336 around the origin. Run, it prints the sprite that pages carry.
// The indices are far larger than on a printed card, because a fan on a phone shows little else.
import { fileURLToPath } from "node:url";
import svgpath from "svgpath";
import { RANKS, rankPath, SUITS, suitPath } from "./deck.mjs";

const SIDE = 31;
const END = 104;
/** @param {number} y */
const pair = (y) => [
  [-SIDE, y],
  [SIDE, y],
];
const CORNERS = [...pair(-END), ...pair(END)];
const SIX = [...CORNERS, ...pair(0)];
const EIGHT = [...CORNERS, ...pair(-END / 3), ...pair(END / 3)];

/** @type {Record<string, number[][]>} */
const PIPS = {
  A: [[0, 0]],
  2: [
    [0, -END],
    [0, END],
  ],
  3: [-END, 0, END].map((y) => [0, y]),
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -END / 2]],
  8: [...SIX, [0, -END / 2], [0, END / 2]],
  9: [...EIGHT, [0, 0]],
  10: [...EIGHT, [0, -END / 1.5], [0, END / 1.5]],
};

const STAR = "M0-500 135-165 495-140 220 90 305 440 0 250-305 440-220 90-495-140-135-165Z";
const STROKE =
  'fill="none" stroke="currentColor" stroke-width="150" stroke-linecap="round" stroke-linejoin="round"';

/**
 * An outline moved to a point of the card, in its own finer units. Relative steps repeat, and so compress.
 * @param {string} outline
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative to turn it over
 */
const moved = (outline, x, y, scale) =>
  svgpath(outline)
    .scale(Math.sign(scale))
    .translate(Math.round(x / Math.abs(scale)), Math.round(y / Math.abs(scale)))
    .rel()
    .toString();

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
  const places = PIPS[rank];
  if (!places) return "";
  const size = rank === "A" ? 0.13 : places.length > 6 ? 0.049 : 0.056;
  const outline = places.map(([x = 0, y = 0]) => moved(suitPath(suit), x, y, y > 0 ? -size : size)).join("");
  return `<g class="pips"><path d="${outline}" transform="scale(${size})"/></g>`;
}

/**
 * @param {string} outline
 * @param {number} y
 * @param {number} size
 * @param {string} paint
 */
const mark = (outline, y, size, paint = "") =>
  `<path d="${outline}" transform="translate(27 ${y})scale(${size})"${paint && ` ${paint}`}/>`;

/**
 * A browser copies a face for every card that uses it, so a face is a few flat paths and uses nothing itself.
 * @param {string} card
 * @param {string} index
 * @param {string} middle
 */
const face = (card, index, middle) =>
  `<g id="face-${card}">${middle}<g class="index" transform="translate(-112 -158)">${index}</g>` +
  `<g class="index upside-down" transform="rotate(180)translate(-112 -158)">${index}</g></g>`;

export function faceDefinitions() {
  return [
    ...SUITS.map((suit) => `<path id="suit-${suit}" d="${suitPath(suit)}"/>`),
    `<path id="suit-K" d="${STAR}"/>`,
    ...SUITS.flatMap((suit) =>
      RANKS.map((rank) => {
        const index = mark(rankPath(rank), 36, 0.062, STROKE) + mark(suitPath(suit), 105, 0.054);
        return face(rank + suit, index, pips(rank, suit));
      }),
    ),
    face("JK", mark(STAR, 32, 0.056), ""),
  ].join("");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.stdout.write(`<svg class="sprite" aria-hidden="true"><defs>${faceDefinitions()}</defs></svg>`);
}
