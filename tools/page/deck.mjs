// Reads Adrian Kennard's card designs out of the React components that they are published as.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

/** @typedef {{tag: string, props: Record<string, string | number>, children: Drawing[]}} Drawing */

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = ["S", "H", "D", "C"];
export const PICTURE_CARDS = [...SUITS.flatMap((suit) => ["J", "Q", "K"].map((rank) => rank + suit)), "JK"];

const source = readFileSync(
  new URL("../../node_modules/@letele/playing-cards/dist/index.esm.js", import.meta.url),
);

/** @type {(tag: string, props: Drawing["props"] | null, ...children: Drawing[]) => Drawing} */
const createElement = (tag, props, ...children) => ({
  tag,
  props: props ?? {},
  children: children.filter(Boolean),
});

/** @type {(name: string) => (props: object) => Drawing} */
const component = runInNewContext(
  `${String(source).replace(/^(import|export) .*$/gm, "")}; (name) => eval(name)`,
  {
    React: { createElement },
    _extends: Object.assign,
  },
);

/**
 * @param {string} card
 * @returns {Drawing}
 */
export function drawingOf(card) {
  return component(card === "JK" ? "SvgJ1" : `Svg${card.slice(-1)}${card.slice(0, -1)}`)({});
}

/**
 * @param {string} card
 * @param {string} viewBox
 * @returns {string}
 */
function symbolPath(card, viewBox) {
  const symbol = drawingOf(card).children[0]?.children.find((child) => child.props.viewBox === viewBox);
  return String(symbol?.children[0]?.props.d);
}

/**
 * A stroke, in a box of 1000 units around the origin.
 * @param {string} rank
 */
export const rankPath = (rank) => symbolPath(`${rank}H`, "-500 -500 1000 1000");

/**
 * An outline, 1000 units high, around the origin.
 * @param {string} suit
 */
export const suitPath = (suit) => symbolPath(`2${suit}`, "-600 -600 1200 1200");

/**
 * @param {Drawing} drawing
 * @returns {string}
 */
export function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(([name, value]) => {
    const svgName = name.replace("xlinkHref", "href").replace(/^(stroke|fill)([A-Z])/, "$1-$2");
    return ` ${svgName.includes("-") ? svgName.toLowerCase() : svgName}="${value}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}
