// Draws a podium and its standings on a canvas, to be sent as a picture.
import { render } from "lit-html";
import { portrait } from "../components/people.js";
import { byPlace } from "../components/podium.js";
import { rowLabel, sentName, sentRows } from "../i18n/ending.js";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";

/** @import { Ending, Finisher, Standings } from "../i18n/ending.js" */
/** @typedef {{name: string, caption: string, place: string, face: HTMLImageElement | null}} Figure */
/** @typedef {{font?: string, size: number, colour?: string, align?: CanvasTextAlign, width?: number}} TextStyle */
/** @typedef {CanvasRenderingContext2D} Pen */

const WIDTH = 1080;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
const PODIUM_FOOT = 860;
const ROW = 72;
const FOOTER = 130;
// The light theme's, whatever the sender's is.
const COLOURS = { felt: "#17603f", rail: "#082a1e", gold: "#f3c75a", soft: "#c9dccf", ink: "#241a02" };
const STEP_COLOURS = [COLOURS.gold, "#d5dbd8", "#dba472"];
const STEP_HEIGHTS = [210, 150, 105];
const DISPLAY = '"Young Serif", Georgia, serif';

/**
 * Each face comes from the markup and styles that show it on the page, or is null if it cannot be fetched.
 * @param {Finisher[]} people
 * @returns {Promise<Figure[]>}
 */
function loadFigures(people) {
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  const portraits = people.map((_, at) => portrait(people, at));
  render(portraits, holder);
  const figures = people.map(async ({ caption, rounds, place }, at) => {
    const [shown, face] = [holder.children[at], new Image()];
    face.src = shown.querySelector("img")?.src ?? getComputedStyle(shown).backgroundImage.split('"')[1];
    await face.decode().catch(() => {});
    return {
      name: sentName(seatName(people, at)),
      caption: caption ?? t("seat.wins", { count: rounds }),
      place: t("result.place", { place }),
      face: face.naturalWidth > 0 ? face : null,
    };
  });
  holder.remove();
  return Promise.all(figures);
}

/**
 * One line, which shrinks by up to a third to fit, and is then narrowed.
 * @param {Pen} pen
 * @param {string} text
 * @param {number[]} at across, and down to its middle
 * @param {TextStyle} style
 */
function write(pen, text, [x, y], style) {
  const { font = "system-ui, sans-serif", size, colour = "#fffdf7", align = "center", width = INNER } = style;
  Object.assign(pen, { font: `${size}px ${font}`, fillStyle: colour, textAlign: align });
  const scale = Math.min(1, Math.max(2 / 3, width / pen.measureText(text).width));
  pen.font = `${Math.floor(size * scale)}px ${font}`;
  pen.fillText(text, x, y, width);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {Parameters<Pen["roundRect"]>} shape which stays as the pen's path
 */
function box(pen, colour, ...shape) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {Figure} figure
 * @param {number[]} circle
 */
function drawFace(pen, { name, face }, [x, y, radius]) {
  pen.save();
  box(pen, COLOURS.soft, x - radius, y - radius, 2 * radius, 2 * radius, radius);
  pen.clip();
  if (face) pen.drawImage(face, x - radius, y - radius, 2 * radius, 2 * radius);
  else write(pen, [...name][0], [x, y], { font: DISPLAY, size: radius, colour: COLOURS.ink });
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {ReturnType<typeof byPlace>["steps"]} places
 * @param {Figure[]} figures
 */
function drawPodium(pen, [first, second, ...others], figures) {
  const steps = [second, first, ...others].filter(Boolean);
  const count = steps.flatMap(({ holders }) => holders).length;
  const column = Math.min(INNER / count, INNER / STEP_HEIGHTS.length);
  let left = (WIDTH - column * count) / 2;
  for (const { place, holders } of steps) {
    const [width, height] = [column * holders.length, STEP_HEIGHTS[place - 1]];
    const top = PODIUM_FOOT - height;
    box(pen, STEP_COLOURS[place - 1], left + 5, top, width - 10, height, [18, 18, 0, 0]);
    const middle = [left + width / 2, top + height / 2];
    write(pen, figures[holders[0]].place, middle, { size: 64, colour: COLOURS.ink, width });
    holders.forEach((at, index) => {
      const [x, radius] = [left + column * (index + 0.5), Math.min(place === 1 ? 115 : 90, column * 0.44)];
      drawFace(pen, figures[at], [x, top - 130 - radius, radius]);
      write(pen, figures[at].name, [x, top - 90], { size: Math.min(38, column / 4), width: column - 12 });
      write(pen, figures[at].caption, [x, top - 38], { size: 32, colour: COLOURS.soft, width: column - 12 });
    });
    left += width;
  }
}

/**
 * @param {Pen} pen
 * @param {Standings} standings
 * @param {number} top
 */
function drawStandings(pen, { title, rows }, top) {
  const [matchesAt, roundsAt] = [670, WIDTH - MARGIN - 110];
  box(pen, "rgb(0 0 0 / 0.25)", MARGIN / 2, top, WIDTH - MARGIN, (rows.length + 1) * ROW + 16, 24);
  let y = top + 8 + ROW / 2;
  const total = (/** @type {number} */ x, /** @type {string} */ text, /** @type {number} */ gain) => {
    write(pen, text, [x + 45, y], { size: 38, align: "right", width: 170 });
    if (gain) write(pen, `+${gain}`, [x + 57, y], { size: 32, colour: COLOURS.gold, align: "left" });
  };
  write(pen, title, [MARGIN, y], {
    font: DISPLAY,
    size: 40,
    colour: COLOURS.gold,
    align: "left",
    width: 470,
  });
  write(pen, t("ending.matches"), [matchesAt, y], { size: 28, colour: COLOURS.soft, width: 210 });
  write(pen, t("ending.rounds"), [roundsAt, y], { size: 28, colour: COLOURS.soft, width: 210 });
  for (const row of rows) {
    y += ROW;
    const { matches, played, climbed = 0 } = row;
    const moved = climbed ? ` ${climbed > 0 ? "▲" : "▼"}${Math.abs(climbed)}` : "";
    write(pen, rowLabel(row) + moved, [MARGIN, y], { size: 38, align: "left", width: 470 });
    total(matchesAt, t("ending.won-of", { matches, played }), row.newMatches);
    total(roundsAt, String(row.rounds), row.newRounds);
  }
}

/**
 * @param {Ending} ending
 * @param {string} address of the site
 * @returns {Promise<Blob>} a PNG
 */
export async function drawEnding({ title, game, people, standings }, address) {
  // A canvas does not wait for a font. Without it, the picture has the fallback.
  await document.fonts.load(`1px ${DISPLAY}`).catch(() => []);
  const [figures, places] = [await loadFigures(people), byPlace(people)];
  const below = places.rest.flatMap(({ holders }) => holders).map((at) => figures[at]);
  const rows = sentRows(standings?.rows ?? [], standings?.most);
  const standingsTop = PODIUM_FOOT + 48 + below.length * ROW;
  const height = standingsTop + (rows.length > 0 ? (rows.length + 1) * ROW + 16 : 0) + FOOTER;

  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const felt = pen.createRadialGradient(WIDTH / 2, 450, 0, WIDTH / 2, 450, height);
  felt.addColorStop(0, COLOURS.felt);
  felt.addColorStop(1, COLOURS.rail);
  Object.assign(pen, { fillStyle: felt, textBaseline: "middle" }).fillRect(0, 0, WIDTH, height);
  write(pen, game, [WIDTH / 2, 105], { font: DISPLAY, size: 88, colour: COLOURS.gold });
  write(pen, title, [WIDTH / 2, 205], { size: 46 });
  drawPodium(pen, places.steps, figures);
  below.forEach((figure, row) => {
    const y = PODIUM_FOOT + 24 + (row + 0.5) * ROW;
    write(pen, figure.place, [MARGIN, y], { size: 38, colour: COLOURS.soft, align: "left" });
    drawFace(pen, figure, [MARGIN + 115, y, 29]);
    write(pen, figure.name, [MARGIN + 165, y], { size: 40, align: "left", width: 540 });
    write(pen, figure.caption, [WIDTH - MARGIN, y], { size: 34, colour: COLOURS.soft, align: "right" });
  });
  if (standings && rows.length > 0) drawStandings(pen, { ...standings, rows }, standingsTop);
  const site = address.replace(/^https?:\/\/|\/$/g, "");
  write(pen, site, [WIDTH / 2, height - FOOTER / 2], { size: 32, colour: COLOURS.soft });
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
}
