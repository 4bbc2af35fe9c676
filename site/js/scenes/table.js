// The one table scene. A source says what is on the table and takes the moves: this device, or a table of friends.
import { html, nothing } from "lit-html";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { go, onDemand } from "../services/navigation.js";
import { ownTitle } from "../services/saved-rules.js";
import { movesButton, rulesPill, soundButton } from "./bar.js";

/** @import { Slots } from "../board/types.js" */
/** @import { SeatNumber, TableView } from "../protocol/messages.js" */
/** @import { Picture, Scene } from "../services/scenes.js" */

/**
 * The board's slots, and those of a result. There, `message` and `actions` go with its buttons.
 * @typedef {Omit<Slots, "standings"> & {mark?: unknown, onwardLabel?: string}} SourceSlots
 *   `mark` is a small sign before the buttons. `onwardLabel` renames the main one, and `onward` replaces it.
 */
/**
 * @typedef {object} Source
 * @property {() => Omit<Picture, "ready" | "slots"> | null} shown the view, with any cover
 * @property {() => boolean} isReady whether a move, or moving on from a result, would be taken now
 * @property {() => string | undefined} phase where the view does not tell it, as when there is none
 * @property {() => unknown} panel what stands in the board's place while there is no view
 * @property {(move: string, view: TableView) => unknown} play
 * @property {(view: TableView) => unknown} moveOn from a result, to what its `onward` names
 * @property {() => void} touchPile
 * @property {(seat: SeatNumber, view: TableView) => unknown} [uncover]
 * @property {(view: TableView) => {round: string} | {link: string} | null} study where a finished round is kept
 * @property {(view: TableView) => import("../i18n/ending.js").Standings | undefined} standings under a podium
 * @property {(view: TableView) => SourceSlots} slots
 * @property {(view: TableView) => unknown} [pill] in the bar, in place of the rules' name
 * @property {(view: TableView) => unknown} barButtons before those that every table has
 */

const ONWARD_HOOKS = { next: "next-round", rematch: "rematch", leave: "return" };

const endings = onDemand(() => import("./ending.js"));

/**
 * @param {Source} source
 * @param {TableView} view
 * @returns {Slots}
 */
function slotsOf(source, view) {
  const slots = source.slots(view);
  if (!view.result) return slots;
  const { message, actions, mark, onwardLabel, badge, tools } = slots;
  const { onward, champion } = view.result;
  const studied = source.study(view);
  const label = onwardLabel ?? t(onward === "leave" ? `aside.done-${view.mode}` : `result.${onward}`);
  const main = { id: ONWARD_HOOKS[onward], kind: "main", off: !source.isReady() };
  return {
    badge,
    tools,
    standings:
      champion === null
        ? nothing
        : endings()?.matchDetails(view, source.standings(view), ownTitle(view.rules)),
    onward: html`<p role="status">${message}</p><span class="mark">${mark}</span>${actions}
      ${studied ? button(t("review.open"), () => go("review", studied, view.me), { id: "review" }) : nothing}
      ${slots.onward ?? button(label, () => source.moveOn(view), main)}`,
  };
}

/**
 * It names a move only while that move would be taken.
 * @param {Source} source
 */
function phaseOf(source) {
  const { view, cover } = source.shown() ?? {};
  if (!view || !source.isReady()) return "wait";
  if (view.result || view.legal.length) return view.phase;
  return cover?.due ? "handover" : "wait";
}

/**
 * @param {Source} source
 * @param {Partial<Scene>} more whatever else its scene has, such as keys of its own
 * @returns {Scene}
 */
export function tableScene(source, more = {}) {
  const readyView = () => (source.isReady() ? source.shown()?.view : undefined);
  const next = () => {
    const view = readyView();
    if (view?.result?.onward === "next") source.moveOn(view);
  };
  return {
    ...more,
    shortcuts: { next, ...more.shortcuts },
    phase: () => source.phase() ?? phaseOf(source),
    panel: source.panel,
    picture() {
      const shown = source.shown();
      return shown && { ...shown, ready: source.isReady(), slots: slotsOf(source, shown.view) };
    },
    bar() {
      const view = source.shown()?.view;
      return view
        ? [source.pill?.(view) ?? rulesPill(view), source.barButtons(view), movesButton(), soundButton()]
        : nothing;
    },
    onIntent(intent) {
      const view = readyView();
      if (intent.type === "seat") go("moves", intent.seat);
      else if (intent.type === "touch-pile") source.touchPile();
      else if (intent.type === "uncover" && view) source.uncover?.(intent.seat, view);
      else if (intent.type === "move" && view) source.play(intent.move, view);
    },
  };
}
