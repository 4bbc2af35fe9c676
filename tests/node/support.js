// Stand-ins for what a browser and Python supply.
import { readdirSync, readFileSync } from "node:fs";
import { useStrings } from "../../site/js/i18n/i18n.js";

export function speak(language) {
  const folder = new URL(`../../site/locales/${language}/`, import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  useStrings(
    language,
    Object.assign({}, ...files.map((name) => JSON.parse(readFileSync(new URL(name, folder))))),
  );
}

export const cards = (text) => text.split(" ").filter(Boolean);

/** A view with only what the logic under test reads. Melds are written "2D 3D 4D". */
export const view = (hand, { melds = [], ...others } = {}) => ({
  roundId: "t-1",
  me: 0,
  hand: cards(hand),
  wilds: [],
  drawn: null,
  phase: "draw",
  legal: [],
  taught: null,
  arranged: { groups: melds.map((meld) => ({ cards: cards(meld), whole: true })), loose: [] },
  ...others,
});

/** localStorage, which refuses to grow while it `isFull`. */
export class FakeArea {
  values = new Map();
  isFull = false;
  get length() {
    return this.values.size;
  }
  key = (at) => [...this.values.keys()][at] ?? null;
  getItem = (key) => this.values.get(key) ?? null;
  removeItem = (key) => this.values.delete(key);
  setItem(key, value) {
    if (this.isFull && value.length > (this.getItem(key)?.length ?? -1))
      throw new Error("QuotaExceededError");
    this.values.set(key, value);
  }
}

/** Lets every promise that can settle do so. */
export const settled = () => new Promise(setImmediate);
