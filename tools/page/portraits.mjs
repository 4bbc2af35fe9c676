// The portraits of bots and people, put together from Pablo Stanley's Open Peeps.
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

/**
 * What people choose from, oldest first. Documents store a face's index, so never reorder or remove one.
 * `FACES` in pife_core/messages/values.py counts them.
 * @type {Omit<Sitter, "ground">[]}
 */
const CHOICES = [
  { head: "grayBun", face: "old", glasses: "glasses2", hair: "f1efe9", skin: "f8d9bd", shirt: "7a5ea8" },
  { head: "grayShort", face: "old", beard: "moustache4", hair: "e4e1dc", skin: "edb98a", shirt: "3f7cac" },
  { head: "grayMedium", face: "smile", glasses: "glasses4", hair: "e4e1dc", skin: "9a6240", shirt: "3f9c8c" },
  { head: "noHair3", face: "old", glasses: "glasses", hair: "e4e1dc", skin: "7d4e33", shirt: "f0bd4a" },
  { head: "grayMedium", face: "old", hair: "f1efe9", skin: "d29566", shirt: "e8654f" },
  { head: "noHair3", face: "smile", beard: "moustache6", hair: "d8d4cc", skin: "f8d9bd", shirt: "3f9c8c" },
  { head: "grayBun", face: "calm", hair: "d8d4cc", skin: "7d4e33", shirt: "f0bd4a" },
  { head: "grayShort", face: "smile", glasses: "glasses3", hair: "f1efe9", skin: "9a6240", shirt: "c8503f" },
  { head: "longCurly", face: "smile", skin: "b97c52", shirt: "f0bd4a" },
  { head: "short1", face: "smile", beard: "full", skin: "edb98a", shirt: "3f9c8c" },
  {
    head: "mediumBangs2",
    face: "smile",
    glasses: "glasses",
    hair: "8a4b24",
    skin: "f8d9bd",
    shirt: "3f7cac",
  },
  { head: "noHair1", face: "smile", beard: "goatee1", skin: "7d4e33", shirt: "fffdf7" },
  { head: "medium2", face: "cute", skin: "9a6240", shirt: "e8654f" },
  { head: "short4", face: "calm", beard: "moustache2", hair: "6b4226", skin: "d29566", shirt: "3f7cac" },
  { head: "bangs", face: "smile", hair: "d9a441", skin: "f8d9bd", shirt: "c8503f" },
  { head: "shaved2", face: "smile", beard: "full3", glasses: "glasses2", skin: "b97c52", shirt: "7a5ea8" },
  { head: "hijab", face: "smile", skin: "d29566", shirt: "3f9c8c" },
  { head: "flatTop", face: "smile", skin: "9a6240", shirt: "c8503f" },
  { head: "long", face: "calm", skin: "edb98a", shirt: "7a5ea8" },
  { head: "pomp", face: "smile", beard: "chin", glasses: "sunglasses", skin: "d29566", shirt: "fffdf7" },
  { head: "cornrows2", face: "smile", skin: "7d4e33", shirt: "3f7cac" },
  { head: "dreads2", face: "calm", beard: "goatee2", skin: "b97c52", shirt: "f0bd4a" },
  { head: "mediumStraight", face: "smile", glasses: "glasses3", skin: "d29566", shirt: "c8503f" },
  { head: "short4", face: "smile", hair: "d9a441", skin: "f8d9bd", shirt: "3f9c8c" },
  { head: "bun2", face: "smile", skin: "b97c52", shirt: "3f7cac" },
  { head: "short2", face: "smile", glasses: "glasses", skin: "edb98a", shirt: "e8654f" },
  { head: "buns", face: "cute", skin: "edb98a", shirt: "e8654f" },
  { head: "afro", face: "cute", skin: "7d4e33", shirt: "3f9c8c" },
  { head: "bantuKnots", face: "cute", skin: "9a6240", shirt: "f0bd4a" },
  { head: "short3", face: "smile", skin: "d29566", shirt: "f0bd4a" },
  { head: "mediumBangs2", face: "cute", hair: "c2562b", skin: "f8d9bd", shirt: "3f9c8c" },
  { head: "mohawk", face: "lovingGrin1", hair: "c2562b", skin: "edb98a", shirt: "7a5ea8" },
];
const GROUNDS = ["f0cf7a", "9cc4e0", "f0a898", "c5d68c", "c9b2de", "9fd3c7", "f5bd85"];

/**
 * For someone who has not chosen: a drawing in one tint, with a hat, which guesses at nobody's age or colour.
 * @type {Pick<Sitter, "head" | "face" | "glasses">[]}
 */
const DEFAULTS = [
  { head: "hatBeanie", face: "smile", glasses: "glasses" },
  { head: "hatHip", face: "smile", glasses: "sunglasses" },
  { head: "hatBeanie", face: "smile", glasses: "sunglasses2" },
  { head: "hatHip", face: "smile" },
];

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
    // Firefox draws a picture on a canvas only if it has a size.
    `width="${CROP.side}" height="${CROP.side}" viewBox="${CROP.x} ${CROP.y} ${CROP.side} ${CROP.side}"`,
  );
  // One unit is a third of a pixel on the largest portrait of the finest screen.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(cropped, { multipass: true, plugins: [{ name: "preset-default", params: { overrides } }] })
    .data;
}

/** One square picture for each seat. */
export const portraits = () => Object.values(SITTERS).map(portrait);

export const chosenFaces = () =>
  CHOICES.map((sitter, at) => portrait({ ...sitter, ground: GROUNDS[at % GROUNDS.length] }));

export const defaultFaces = () =>
  GROUNDS.map((ground, at) =>
    portrait({ ...DEFAULTS[at % DEFAULTS.length], skin: ground, shirt: "fffdf7", ground }),
  );
