// The keyboard. Each language chooses its own letters.
import { t } from "../i18n.js";
import { preferences } from "../preferences.js";
import { openHint } from "../screens/hint.js";
import { openKeys } from "../screens/reference.js";
import { phase, state, update } from "../state.js";
import { readHand, readPile, readTable } from "./announce.js";
import { heldCard, heldCards, keyOf, table } from "./elements.js";
import { discard, play, proceed, shiftCard } from "./moves.js";
import { hand, placeOf, sortHand } from "./order.js";

/** @type {Record<string, (view: import("../protocol.js").View) => unknown>} */
export const SHORTCUTS = {
  stock: () => play("stock"),
  take: () => play("take"),
  discard: () => discard(state.selected),
  sort: () => sortHand("melds"),
  next: (view) => view.kind === "match" && view.result?.champion === null && proceed("next", "over"),
  hint: openHint,
  "read-hand": readHand,
  "read-pile": readPile,
  "read-table": readTable,
  help: openKeys,
};

/** Focus is in the hand. @param {KeyboardEvent} event @param {number} key @returns {boolean} whether the key was used */
function handKey(event, key) {
  const at = placeOf(key);
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -at, End: hand.cards.length - 1 - at };
  const step = steps[event.key];
  if (step !== undefined && event.shiftKey) shiftCard(key, step);
  else if (step !== undefined)
    heldCards()
      .at((at + step) % hand.cards.length)
      ?.focus();
  else if (event.key === "Escape") update({ selected: null });
  else if (event.key === "Enter" && state.selected === key && phase() === "discard") discard(key);
  else return false;
  return true;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target } = event;
  const { view } = state;
  if (!view || state.openScreens || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof HTMLElement) || (target !== document.body && !table.contains(target))) return;
  // Someone who has scrolled down to read is not playing.
  if (table.getBoundingClientRect().bottom < table.offsetHeight / 2) return;
  // A key held down must not select, discard and draw in one go.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (target.matches(".held") && handKey(event, keyOf(target))) return event.preventDefault();
  if (event.repeat || preferences.settings.shortcuts !== "on") return;
  const name = Object.keys(SHORTCUTS).find((action) => t(`key.${action}`) === event.key.toUpperCase());
  if (!name) return;
  event.preventDefault();
  if (target === document.body) (heldCard(state.selected) ?? heldCards()[0])?.focus({ preventScroll: true });
  SHORTCUTS[name]?.(view);
}

export function listenForKeys() {
  addEventListener("keydown", onKey);
}
