// The keys that work wherever the focus is. Each language chooses its own letters.

import { t } from "../i18n/i18n.js";
import { isScreenOpen } from "../services/dialogs.js";
import { preferences } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { currentScene } from "../services/scenes.js";
import { board, table } from "../services/table.js";

/** @type {Record<string, () => unknown>} */
const SHORTCUTS = {
  stock: () => board.moves.play("stock"),
  take: () => board.moves.play("take"),
  discard: () => board.moves.discard(board.moves.selected),
  call: () => board.moves.win(),
  pass: () => board.moves.phase === "claim" && board.moves.play("pass"),
  sort: () => board.moves.toggleArranging(),
  "read-hand": () => board.read("hand"),
  "read-pile": () => board.read("pile"),
  "read-table": () => board.read("table"),
  help: () => go("keys"),
};
const ONLY_IN_SOME_SCENES = ["next", "hint"];

/** @param {KeyboardEvent} event */
function letterShortcut(event) {
  if (event.repeat || preferences.settings.shortcuts !== "on") return undefined;
  const name = [...Object.keys(SHORTCUTS), ...ONLY_IN_SOME_SCENES].find(
    (action) => t(`key.${action}`) === event.key.toUpperCase(),
  );
  return name && (currentScene()?.shortcuts?.[name] ?? SHORTCUTS[name]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  const scene = currentScene();
  if (!scene?.picture() || isScreenOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element) || target.matches("input, select, textarea")) return;
  // Someone who has scrolled down to read is not playing.
  if (table.getBoundingClientRect().bottom < table.offsetHeight / 2) return;
  const run = scene.shortcuts?.[key] ?? letterShortcut(event);
  const entersHand = (key === "ArrowLeft" || key === "ArrowRight") && !target.matches(".held");
  if (!run && !entersHand) return;
  event.preventDefault();
  event.stopPropagation();
  if (!run) board.focusHand();
  else if (!target.closest(".board")) board.focus();
  if (run) run();
}

export function listenForKeys() {
  addEventListener("keydown", onKey, { capture: true });
}
