// The bots' portraits, put together from Pablo Stanley's Open Peeps.
import { createAvatar } from "@dicebear/core";
import * as openPeeps from "@dicebear/open-peeps";
import { optimize } from "svgo";

/**
 * @typedef {object} Sitter
 * @property {Required<openPeeps.Options>["head"][number]} head
 * @property {Required<openPeeps.Options>["face"][number]} face
 * @property {Required<openPeeps.Options>["facialHair"][number]} [beard]
 * @property {Required<openPeeps.Options>["accessories"][number]} [glasses]
 * @property {string} [hair] only some heads take a colour; the rest are black
 * @property {string} skin
 * @property {string} shirt
 * @property {string} ground light, so that black hair and lines show on dark felt
 */

/**
 * By seat, as the bots' names are.
 * @type {Record<string, Sitter>}
 */
const SITTERS = {
  Téo: { head: "twists", face: "smile", skin: "b97c52", shirt: "3f7cac", ground: "f0cf7a" },
  Bia: { head: "medium3", face: "cute", skin: "e3ac80", shirt: "f0bd4a", ground: "f0a898" },
  Chico: {
    head: "noHair3",
    face: "calm",
    beard: "moustache9",
    hair: "f1efe9",
    skin: "d29566",
    shirt: "fffdf7",
    ground: "9cc4e0",
  },
  Dora: {
    head: "grayBun",
    face: "smile",
    glasses: "glasses",
    hair: "e4e1dc",
    skin: "b07650",
    shirt: "c8503f",
    ground: "c9b2de",
  },
  Edu: { head: "short5", face: "smile", beard: "chin", skin: "f3c9a5", shirt: "c8503f", ground: "9fd3c7" },
  Flor: { head: "bun", face: "cute", skin: "a46a45", shirt: "e8654f", ground: "f3e3bd" },
  Gil: { head: "hatHip", face: "calm", beard: "goatee1", skin: "c4885b", shirt: "fffdf7", ground: "c5d68c" },
  Iara: { head: "bangs2", face: "smile", skin: "cf9060", shirt: "3f9c8c", ground: "f5bd85" },
};

// The part of the 704-unit drawing that holds the head.
const CROP = { x: 78, y: 38, side: 620 };

/** @param {Sitter} sitter */
function portrait({ head, face, beard, glasses, hair = "000000", skin, shirt, ground }) {
  const drawing = createAvatar(openPeeps, {
    head: [head],
    face: [face],
    facialHair: beard ? [beard] : [],
    facialHairProbability: 100,
    accessories: glasses ? [glasses] : [],
    accessoriesProbability: 100,
    maskProbability: 0,
    headContrastColor: [hair],
    skinColor: [skin],
    clothingColor: [shirt],
    backgroundColor: [ground],
  }).toString();
  const cropped = drawing.replace(
    /viewBox="[^"]*"/,
    `viewBox="${CROP.x} ${CROP.y} ${CROP.side} ${CROP.side}"`,
  );
  // One unit is a third of a pixel on the largest portrait of the finest screen.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(cropped, { multipass: true, plugins: [{ name: "preset-default", params: { overrides } }] })
    .data;
}

/** One square picture for each seat. */
export const portraits = () => Object.values(SITTERS).map(portrait);
