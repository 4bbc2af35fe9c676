// Draws a podium and its standings on a canvas, to be sent as a picture.
import { render } from "lit-html";
import { portrait } from "../components/people.js";
import { byPlace } from "../components/podium.js";
import { rowLabel, sentName, sentRows } from "../i18n/ending.js";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";

/** @typedef {import("../components/podium.js").Finisher & {caption?: string}} Finisher */
/** @import { Ending, Standings } from "./ending.js" */
/** @typedef {{font?: string, size: number, colour?: string, align?: CanvasTextAlign, width?: number}} TextStyle */

const WIDTH = 1080;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
const PODIUM_FOOT = 860;
const ROW = 72;
const FOOTER = 130;
// The light theme's, whatever the sender's is.
const COLOURS = {
  felt: "#17603f",
  rail: "#082a1e",
  gold: "#f3c75a",
  paper: "#fffdf7",
  soft: "#c9dccf",
  ink: "#241a02",
};
const STEP_COLOURS = [COLOURS.gold, "#d5dbd8", "#dba472"];
const STEP_HEIGHTS = [210, 150, 105];
const DISPLAY = '"Young Serif", Georgia, serif';

/**
 * Each face's picture, from the markup and styles that show it on the page. Null if it cannot be fetched.
 * @param {Finisher[]} people
 */
function loadFaces(people) {
  const holder = Object.assign(document.createElement("div"), { hidden: true });
  render(
    people.map((_, at) => portrait(people, at)),
    document.body.appendChild(holder),
  );
  const addresses = [...holder.children].map(
    (face) => face.querySelector("img")?.src ?? getComputedStyle(face).backgroundImage.split('"')[1],
  );
  holder.remove();
  return Promise.all(
    addresses.map((src) => {
      const image = Object.assign(new Image(), { src });
      return image.decode().then(
        () => image,
        () => null,
      );
    }),
  );
}

class Picture {
  canvas = document.createElement("canvas");
  #context;
  #people;
  #faces;

  /**
   * @param {number} height
   * @param {Finisher[]} people
   * @param {(HTMLImageElement | null)[]} faces
   */
  constructor(height, people, faces) {
    Object.assign(this.canvas, { width: WIDTH, height });
    this.#context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.#people = people;
    this.#faces = faces;
    const felt = this.#context.createRadialGradient(WIDTH / 2, 450, 0, WIDTH / 2, 450, height);
    felt.addColorStop(0, COLOURS.felt);
    felt.addColorStop(1, COLOURS.rail);
    this.#context.fillStyle = felt;
    this.#context.fillRect(0, 0, WIDTH, height);
  }

  /**
   * One line, which shrinks by up to a third to fit, and is then cut short.
   * @param {string} text
   * @param {number} x
   * @param {number} y its middle
   * @param {TextStyle} style
   */
  text(
    text,
    x,
    y,
    { font = "system-ui, sans-serif", size, colour = COLOURS.paper, align = "center", width = INNER },
  ) {
    const context = this.#context;
    Object.assign(context, {
      font: `${size}px ${font}`,
      fillStyle: colour,
      textAlign: align,
      textBaseline: "middle",
    });
    const scale = Math.min(1, Math.max(2 / 3, width / context.measureText(text).width));
    context.font = `${Math.floor(size * scale)}px ${font}`;
    const letters = [...text];
    let line = text;
    while (context.measureText(line).width > width && letters.pop()) line = `${letters.join("").trimEnd()}…`;
    context.fillText(line, x, y);
  }

  /** @param {ReturnType<typeof byPlace>["steps"]} places */
  podium([first, second, ...others]) {
    const steps = [second, first, ...others].filter(Boolean);
    const count = steps.flatMap(({ holders }) => holders).length;
    const column = Math.min(INNER / count, INNER / STEP_HEIGHTS.length);
    let left = (WIDTH - column * count) / 2;
    for (const { place, holders } of steps) {
      const [width, height] = [column * holders.length, STEP_HEIGHTS[place - 1]];
      const top = PODIUM_FOOT - height;
      this.#context.fillStyle = STEP_COLOURS[place - 1];
      this.#context.beginPath();
      this.#context.roundRect(left + 5, top, width - 10, height, [18, 18, 0, 0]);
      this.#context.fill();
      const style = { size: 64, colour: COLOURS.ink, width };
      this.text(t("result.place", { place }), left + width / 2, top + height / 2, style);
      holders.forEach((at, index) => {
        const x = left + column * (index + 0.5);
        const radius = Math.min(place === 1 ? 115 : 90, column * 0.44);
        this.#face(at, x, top - 130 - radius, radius);
        this.text(this.#name(at), x, top - 90, { size: Math.min(38, column / 4), width: column - 12 });
        this.text(this.#wins(at), x, top - 38, { size: 32, colour: COLOURS.soft, width: column - 12 });
      });
      left += width;
    }
  }

  /**
   * Someone who finished below the podium.
   * @param {number} at
   * @param {number} y
   */
  finisherRow(at, y) {
    const place = t("result.place", { place: this.#people[at].place });
    this.text(place, MARGIN, y, { size: 38, colour: COLOURS.soft, align: "left" });
    this.#face(at, MARGIN + 115, y, 29);
    this.text(this.#name(at), MARGIN + 165, y, { size: 40, align: "left", width: 540 });
    this.text(this.#wins(at), WIDTH - MARGIN, y, { size: 34, colour: COLOURS.soft, align: "right" });
  }

  /**
   * @param {Standings} standings
   * @param {number} top
   */
  standings({ title, rows }, top) {
    const [matchesAt, roundsAt] = [670, WIDTH - MARGIN - 110];
    this.#context.fillStyle = "rgb(0 0 0 / 0.25)";
    this.#context.beginPath();
    this.#context.roundRect(MARGIN / 2, top, WIDTH - MARGIN, (rows.length + 1) * ROW + 16, 24);
    this.#context.fill();
    let y = top + 8 + ROW / 2;
    this.text(title, MARGIN, y, { font: DISPLAY, size: 40, colour: COLOURS.gold, align: "left", width: 470 });
    this.text(t("ending.matches"), matchesAt, y, { size: 28, colour: COLOURS.soft, width: 210 });
    this.text(t("ending.rounds"), roundsAt, y, { size: 28, colour: COLOURS.soft, width: 210 });
    for (const row of rows) {
      y += ROW;
      const { matches, played, climbed = 0 } = row;
      const moved = climbed ? ` ${climbed > 0 ? "▲" : "▼"}${Math.abs(climbed)}` : "";
      this.text(rowLabel(row) + moved, MARGIN, y, { size: 38, align: "left", width: 470 });
      this.#total(t("ending.won-of", { matches, played }), row.newMatches, matchesAt, y);
      this.#total(String(row.rounds), row.newRounds, roundsAt, y);
    }
  }

  /**
   * @param {string} total
   * @param {number} gain
   * @param {number} x
   * @param {number} y
   */
  #total(total, gain, x, y) {
    this.text(total, x + 45, y, { size: 38, align: "right", width: 170 });
    if (gain) this.text(`+${gain}`, x + 57, y, { size: 32, colour: COLOURS.gold, align: "left" });
  }

  /** @param {number} at */
  #name = (at) => sentName(seatName(this.#people, at));

  /** @param {number} at */
  #wins = (at) => this.#people[at].caption ?? t("seat.wins", { count: this.#people[at].rounds });

  /**
   * @param {number} at
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  #face(at, x, y, radius) {
    const [context, image] = [this.#context, this.#faces[at]];
    context.save();
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = COLOURS.soft;
    context.fill();
    context.clip();
    if (image) context.drawImage(image, x - radius, y - radius, 2 * radius, 2 * radius);
    else this.text([...this.#name(at)][0], x, y, { font: DISPLAY, size: radius, colour: COLOURS.ink });
    context.restore();
  }
}

/**
 * @param {Ending & {standings?: {most?: number}}} ending `most` rows, where that is not the usual number
 * @param {string} address of the site
 * @returns {Promise<Blob>} a PNG
 */
export async function drawEnding({ title, game, people, standings }, address) {
  // A canvas does not wait for a font. Without it, the picture has the fallback.
  const [faces] = await Promise.all([
    loadFaces(people),
    document.fonts.load(`1px ${DISPLAY}`).catch(() => []),
  ]);
  const places = byPlace(people);
  const rest = places.rest.flatMap(({ holders }) => holders);
  const rows = sentRows(standings?.rows ?? [], standings?.most);
  const standingsTop = PODIUM_FOOT + 48 + rest.length * ROW;
  const height = standingsTop + (rows.length > 0 ? (rows.length + 1) * ROW + 16 : 0) + FOOTER;

  const picture = new Picture(height, people, faces);
  picture.text(game, WIDTH / 2, 105, { font: DISPLAY, size: 88, colour: COLOURS.gold });
  picture.text(title, WIDTH / 2, 205, { size: 46 });
  picture.podium(places.steps);
  for (const [row, at] of rest.entries()) picture.finisherRow(at, PODIUM_FOOT + 24 + (row + 0.5) * ROW);
  if (standings && rows.length > 0) picture.standings({ ...standings, rows }, standingsTop);
  const site = address.replace(/^https?:\/\/|\/$/g, "");
  picture.text(site, WIDTH / 2, height - FOOTER / 2, { size: 32, colour: COLOURS.soft });
  return new Promise((resolve, reject) =>
    picture.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The picture could not be encoded")),
    ),
  );
}
