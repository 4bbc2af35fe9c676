// The table that this device shows: the player's own match, or a single round beside it.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { nextAutomaticMove, onlyBotsLive, onlyBotsPlay, PAUSES, Pacer } from "../platform/timing/pacing.js";
import { isScreenOpen } from "../services/dialogs.js";
import { device, earlyLesson, preferences } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { reportFailure } from "../services/notices.js";
import { applyUpdate, offline } from "../services/offline.js";
import { currentSetup, ensureGame, startGame } from "../services/own-game.js";
import { progressTemplate } from "../services/python.js";
import { redraw } from "../services/redraw.js";
import { currentScene } from "../services/scenes.js";
import { rulesPill, tableButtons } from "./bar.js";
import { followDaily, traitsOf } from "./modes.js";
import { ownEnding } from "./own-ending.js";
import { devicePanel } from "./panels.js";
import { quickLinks } from "./quick-links.js";

/** @import { Intent, Slots } from "../board/types.js" */
/** @import { Advice, Result, Shown, TableView } from "../protocol/messages.js" */

const pacer = new Pacer();
/** The address names another table, which is being set up. */
let arriving = false;
/** The bots play without pauses, because no person is left in the round. */
let skipping = false;
/** @type {{view: TableView, advice: Advice} | null} */
let advised = null;

/** @returns {Pick<typeof device, "status" | "isFree" | "change"> & {state: {shown: Shown | null} | null}} */
const source = () => (earlyLesson.state ? earlyLesson : device);

const shown = () => (source().status === "failed" ? null : (source().state?.shown ?? null));

const isArriving = () => arriving && source() === device;

/** @param {boolean} isSo */
export function setArriving(isSo) {
  arriving = isSo;
  redraw();
}

/** It names a move only while that move would be taken. */
function phase() {
  const { view, cover } = shown() ?? {};
  const { status, isFree } = source();
  if (status === "failed") return "error";
  if (status === "elsewhere") return "wait";
  if (status === "loading" || !view || (isArriving() && !isScreenOpen())) return "loading";
  if (!isFree) return "wait";
  if (view.result || view.legal.length) return view.phase;
  return cover?.due ? "handover" : "wait";
}

const isReady = () => source().isFree && !isArriving();

function skip() {
  skipping = true;
  redraw();
}

function nextRound() {
  const view = shown()?.view;
  if (isReady() && view?.result?.onward === "next")
    device.change("next", { at: view.at }).catch(reportFailure);
}

/** @param {TableView} view */
const leave = (view) => source().change("leave", { table: view.at.table }).then(ensureGame, reportFailure);

/** @param {TableView | undefined} view */
const canHint = (view) => Boolean(view?.legal.length && traitsOf(view).hints && isReady());

async function askForHint() {
  const view = shown()?.view;
  if (!view || !canHint(view)) return;
  const advice = await device.ask("hint", { at: view.at, seat: view.turn }).catch(reportFailure);
  if (!advice || shown()?.view !== view || !isReady()) return;
  advised = { view, advice };
  await go("hint", advice, view);
}

/**
 * @param {TableView} view
 * @param {Result} result
 */
function onwardButtons(view, { onward }) {
  const main = { kind: "main", off: !isReady() };
  if (onward === "leave")
    return button(t(`aside.done-${view.mode}`), () => leave(view), { ...main, id: "return" });
  if (onward === "rematch") {
    const again = () => startGame(currentSetup()).catch(reportFailure);
    return [
      button(t("menu.new-game"), () => go("new-game")),
      button(t("result.rematch"), again, { ...main, id: "rematch" }),
    ];
  }
  return [
    onlyBotsLive(view) ? button(t("result.skip-match"), skip, { id: "skip" }) : nothing,
    button(t("result.next"), nextRound, { ...main, id: "next-round" }),
  ];
}

/**
 * @param {TableView} view
 * @param {Result} result
 */
function resultButtons(view, result) {
  const people = [view.me ?? -1, ...view.seats.keys()].filter(
    (at) => result.hands[at] && !view.seats[at]?.bot,
  );
  const [reviewed] = people;
  const off = device.status !== "ready" || source() !== device;
  return [
    offline.updateWaiting ? button(t("result.update"), applyUpdate, { id: "update" }) : nothing,
    traitsOf(view).ending?.(view) ?? nothing,
    !traitsOf(view).reviews || reviewed === undefined
      ? nothing
      : button(t("review"), () => go("review", view.roundId, reviewed), { id: "review", off }),
    traitsOf(view).replays
      ? button(t("replay"), () => go("replay", { round: view.roundId }), { id: "replay", off })
      : nothing,
    onwardButtons(view, result),
  ];
}

/**
 * @param {TableView} view
 * @returns {Slots}
 */
function slots(view) {
  if (view.result) return { onward: resultButtons(view, view.result), standings: ownEnding(view) };
  if (source().status === "loading") return { message: progressTemplate() };
  if (onlyBotsPlay(view) && !skipping) return { actions: button(t("prompt.skip"), skip, { id: "skip" }) };
  return {};
}

/** @param {Intent} intent */
function onIntent(intent) {
  const view = shown()?.view;
  if (intent.type === "seat") go("moves", intent.seat);
  if (intent.type === "touch-pile") pacer.waitOutDoubleTap();
  if (!view || !isReady()) return;
  if (intent.type === "uncover")
    device.change("uncover", { at: view.at, seat: intent.seat }).catch(reportFailure);
  if (intent.type !== "move") return;
  source().change("act", { at: view.at, seat: view.turn, move: intent.move }).catch(reportFailure);
}

/** @type {import("../services/scenes.js").Scene} */
export const ownScene = {
  phase,
  onIntent,
  panel: devicePanel,
  shortcuts: { next: nextRound, hint: askForHint },
  quickLinks: () => quickLinks(shown()?.view),
  onBack() {
    const view = shown()?.view;
    // Not from a daily or shared deal, which leaving would throw away.
    return view?.mode === "lesson" ? () => leave(view) : undefined;
  },
  picture() {
    const { view, cover } = shown() ?? {};
    if (!view) return null;
    const pointed = advised?.view === view ? advised.advice.move : null;
    const { looks } = traitsOf(view);
    return { view, cover, pointed, looks, ready: isReady(), hurried: skipping, slots: slots(view) };
  },
  bar() {
    const view = shown()?.view;
    if (!view) return nothing;
    const caption = traitsOf(view).caption?.();
    const way = () =>
      button(
        html`<span>${t(`aside.leave-${view.mode}`)}</span> ${caption ? html`<span class="round">${caption}</span>` : nothing}`,
        () => leave(view),
        {
          id: "leave",
          kind: "pill",
        },
      );
    return [
      view.mode === "match" ? rulesPill(view) : way(),
      traitsOf(view).hints && view.seats[view.me ?? -1]?.status !== "out"
        ? iconButton("hint", t("hint"), askForHint, { id: "hint", off: !canHint(view) })
        : nothing,
      tableButtons(),
    ];
  },
};

/** Asks for whatever is due unasked. Bots wait while a screen or another scene covers the table. */
export function keepBotsMoving() {
  const view = shown()?.view;
  followDaily(view);
  const op = view && nextAutomaticMove(view, skipping);
  if (!op && device.isFree) skipping = false;
  if (!view || !op || !isReady() || isScreenOpen() || currentScene() !== ownScene) return pacer.cancel();
  const pause = skipping ? 0 : (PAUSES[preferences.settings.pace] ?? 0);
  pacer.schedule(`${op} ${view.roundId} ${view.at.step} ${pause}`, pause, () =>
    source().change(op, { at: view.at }).catch(reportFailure),
  );
}
