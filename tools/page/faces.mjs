// Card faces as SVG definitions, 240 by 336 around the origin. Run, it prints the sprite that pages carry.
// The indices are far larger than on a printed card, because a fan on a phone shows little else.
import { fileURLToPath } from "node:url";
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

/** @param {string} id @param {number} x @param {number} y @param {number} scale */
const place = (id, x, y, scale) =>
  `<use href="#${id}" transform="translate(${x} ${Math.round(y)})scale(${scale})"/>`;

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  if (rank === "A") return place(`suit-${suit}`, 0, 0, 0.13);
  const size = Number(rank) > 6 ? 0.049 : 0.056;
  return (PIPS[rank] ?? [])
    .map(([x = 0, y = 0]) => place(`suit-${suit}`, x, y, y > 0 ? -size : size))
    .join("");
}

/** @param {string} card @param {string} index @param {string} middle */
const face = (card, index, middle) =>
  `<g id="face-${card}"><g class="pips">${middle}</g><g id="index-${card}" transform="translate(-112 -158)">` +
  `<g class="index">${index}</g></g><use href="#index-${card}" transform="rotate(180)"/></g>`;

export function faceDefinitions() {
  const stroke =
    'fill="none" stroke="currentColor" stroke-width="150" stroke-linecap="round" stroke-linejoin="round"';
  return [
    ...SUITS.map((suit) => `<path id="suit-${suit}" d="${suitPath(suit)}"/>`),
    ...RANKS.map((rank) => `<path id="rank-${rank}" d="${rankPath(rank)}" ${stroke}/>`),
    '<path id="suit-K" d="M0-500 135-165 495-140 220 90 305 440 0 250-305 440-220 90-495-140-135-165Z"/>',
    ...SUITS.flatMap((suit) =>
      RANKS.map((rank) => {
        const index = place(`rank-${rank}`, 27, 36, 0.062) + place(`suit-${suit}`, 27, 105, 0.054);
        return face(rank + suit, index, pips(rank, suit));
      }),
    ),
    face("JK", place("suit-K", 29, 32, 0.058), ""),
  ].join("");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.stdout.write(`<svg class="sprite" aria-hidden="true"><defs>${faceDefinitions()}</defs></svg>`);
}
