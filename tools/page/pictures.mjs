// Writes the court pictures, the portraits, the icons and the link preview into the directory it is given.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { optimize } from "svgo";
import { drawingOf, markup, PICTURE_CARDS, suitPath } from "./deck.mjs";
import { faceDefinitions } from "./faces.mjs";
import { chosenFaces, defaultFaces, portraits } from "./portraits.mjs";

const FELT = "#14573f";
const PAPER = "#fffdf7";
const RED = "#c11d2a";
const BLACK = "#17191c";
const INKS = { '"red"': `"${RED}"`, '"#44F"': '"#27407f"', '"#FC4"': '"#f0bd4a"' };

/**
 * @param {string} viewBox
 * @param {string} body
 */
const svg = (viewBox, body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`;

/**
 * The figure alone: the page draws the paper and the indices itself.
 * @param {string} card
 */
function picture(card) {
  const [definitions, ...layers] = drawingOf(card).children;
  const figure = layers.filter((layer) => layer.tag === "use" && Number(layer.props.height) > 200);
  const scale = card === "JK" ? 0.8 : 0.86;
  let body = `${definitions ? markup(definitions) : ""}<g transform="scale(${scale})">${figure.map(markup).join("")}</g>`;
  if (card !== "JK") {
    // The figures run off their frame. Its two corners give way to the indices.
    const notch = `d="M-74-115h20v78q0 10-10 10h-10z" fill="${PAPER}"`;
    body += `<path d="M-71-112H71v224H-71z" fill="none" stroke="#44F" stroke-width="1.5"/>`;
    body += `<path ${notch}/><path ${notch} transform="rotate(180)"/>`;
  }
  for (const [bright, ink] of Object.entries(INKS)) body = body.replaceAll(bright, ink);
  // The figures are drawn on a grid of 1300 by 2000, so whole numbers are finer than any screen.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(svg("-120 -168 240 336", body), {
    plugins: [{ name: "preset-default", params: { overrides } }],
  }).data;
}

/**
 * @param {string} transform
 * @param {string} body
 */
const blank = (transform, body) =>
  `<g transform="${transform}"><rect x="-120" y="-168" width="240" height="336" rx="20" fill="${PAPER}" ` +
  `stroke="#0a3324" stroke-width="5"/>${body}</g>`;

/**
 * @param {number} radius of the corners
 * @param {number} scale of the cards
 */
function icon(radius, scale) {
  const cards = ["C", "S", "H"].map((suit, at) => {
    const place = suit === "H" ? "scale(.19)" : "translate(-72 -108)scale(.075)";
    const pip = `<path d="${suitPath(suit)}" transform="${place}" fill="${suit === "H" ? RED : BLACK}"/>`;
    return blank(`rotate(${(at - 1) * 17} 0 260)`, pip);
  });
  const ground = `<rect x="-256" y="-256" width="512" height="512" rx="${radius}" fill="${FELT}"/>`;
  return svg(
    "-256 -256 512 512",
    `${ground}<g transform="scale(${scale})translate(0 -8)">${cards.join("")}</g>`,
  );
}

/**
 * A winning hand on the felt.
 * @param {Map<string, string>} pictures
 */
function preview(pictures) {
  const cards = "AS 2S 3S 7H 7C 7D JH QH KH".split(" ").map((card, at) => {
    const ink = "HD".includes(card.slice(-1)) ? RED : BLACK;
    const figure = pictures.has(card)
      ? `<image x="-120" y="-168" width="240" height="336" href="data:image/svg+xml;base64,${btoa(pictures.get(card) ?? "")}"/>`
      : "";
    const angle = (at - 4) * 4.2 + (Math.floor(at / 3) - 1) * 2.4;
    return blank(
      `rotate(${angle} 0 1100)`,
      `${figure}<use href="#face-${card}" color="${ink}" fill="${ink}"/>`,
    );
  });
  const ground = `<rect x="-600" y="-290" width="1200" height="630" fill="${FELT}"/>`;
  return svg("-600 -290 1200 630", `<defs>${faceDefinitions()}</defs>${ground}${cards.join("")}`);
}

/**
 * @param {string} image
 * @param {number} width
 */
const png = (image, width) =>
  new Resvg(image, { fitTo: { mode: "width", value: width }, font: { loadSystemFonts: false } })
    .render()
    .asPng();

const directory = process.argv[2] ?? ".";
const pictures = new Map(PICTURE_CARDS.map((card) => [card, picture(card)]));
const files = {
  ...Object.fromEntries([...pictures].map(([card, image]) => [`art/${card}.svg`, image])),
  ...Object.fromEntries(portraits().map((image, seat) => [`art/face-${seat}.svg`, image])),
  ...Object.fromEntries(chosenFaces().map((image, at) => [`art/people/${at}.svg`, image])),
  ...Object.fromEntries(defaultFaces().map((image, at) => [`art/people/default-${at}.svg`, image])),
  "icon.svg": icon(104, 0.92),
  "icon-192.png": png(icon(104, 0.92), 192),
  "icon-512.png": png(icon(104, 0.92), 512),
  "icon-maskable.png": png(icon(0, 0.72), 192),
  "apple-touch-icon.png": png(icon(0, 0.86), 180),
  "preview.png": png(preview(pictures), 1200),
};
mkdirSync(join(directory, "art", "people"), { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
