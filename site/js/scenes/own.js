// The table that this device shows: the player's own match, or a single round beside it.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { dayName } from "../i18n/days.js";
import { rich, t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { PAUSES, Pacer } from "../platform/timing/pacing.js";
import { Answer } from "../services/answers.js";
import { isScreenOpen } from "../services/dialogs.js";
import { device, earlyLesson, hasPlayed, preferences } from "../services/instances.js";
import { go, onDemand } from "../services/navigation.js";
import { reportFailure } from "../services/notices.js";
import { applyUpdate, offline } from "../services/offline.js";
import { currentSetup, ensureGame, startGame } from "../services/own-game.js";
import { progressTemplate } from "../services/python.js";
import { redraw } from "../services/redraw.js";
import { currentScene } from "../services/scenes.js";
import { devicePanel } from "./panels.js";
import { quickLinks, todaysDealButton } from "./quick-links.js";
import { tableScene } from "./table.js";

/** @import { Advice, Shown, TableView } from "../protocol/messages.js" */

const LESSON_LOOKS = /** @type {const} */ ({ autoSort: "melds", guides: true });

const pacer = new Pacer();
/** The address names another table, which is being set up. */
let arriving = false;
/** The bots play without pauses, because no person is left in the round. */
let skipping = false;
/** @type {{view: TableView, advice: Advice} | null} */
let advised = null;
/** Another scene, such as a table of friends, was over this one at the last redraw. */
let wasCovered = false;

/** @returns {Pick<typeof device, "status" | "isFree" | "change"> & {state: {shown: Shown | null} | null}} */
const client = () => (earlyLesson.state ? earlyLesson : device);

const shown = () => (client().status === "failed" ? null : (client().state?.shown ?? null));

const isArriving = () => arriving && client() === device;

/** @param {boolean} isSo */
export function setArriving(isSo) {
  arriving = isSo;
  redraw();
}

function phase() {
  const { status } = client();
  if (status === "failed") return "error";
  if (status === "elsewhere") return "wait";
  return status === "loading" || !shown() || (isArriving() && !isScreenOpen()) ? "loading" : undefined;
}

const isReady = () => client().isFree && !isArriving();

function skip() {
  skipping = true;
  redraw();
}

/** @param {TableView} view */
const leave = (view) => client().change("leave", { table: view.at.table }).then(ensureGame, reportFailure);

/**
 * The guided hand has its own advice, and daily results are compared, so nobody is helped.
 * @param {TableView} view
 */
const hasHints = ({ mode }) => mode !== "lesson" && mode !== "daily";

/** @param {TableView} view */
const canHint = (view) => view.legal.length > 0 && hasHints(view) && isReady();

async function askForHint() {
  const view = shown()?.view;
  if (!view || !canHint(view)) return;
  const advice = await device.ask("hint", { at: view.at, seat: view.turn }).catch(reportFailure);
  if (!advice || shown()?.view !== view || !isReady()) return;
  advised = { view, advice };
  await go("hint", advice, view);
}

/** @param {TableView} view */
function moveOn(view) {
  if (view.result?.onward === "leave") return leave(view);
  if (view.result?.onward === "rematch") return startGame(currentSetup()).catch(reportFailure);
  return device.change("next", { at: view.at }).catch(reportFailure);
}

const daily = onDemand(() => import("../screens/study/daily.js"));

/** @param {TableView} view */
function resultActions(view) {
  const onward = view.result?.onward;
  return [
    offline.updateWaiting ? button(t("result.update"), applyUpdate, { id: "update" }) : nothing,
    view.mode === "match" ? todaysDealButton() : nothing,
    view.mode === "daily" ? daily()?.dailyResult(view) : nothing,
    onward === "rematch" ? button(t("menu.new-game"), () => go("new-game"), { kind: "brief" }) : nothing,
    onward === "next" && view.onlyBots ? button(t("result.skip-match"), skip, { id: "skip" }) : nothing,
  ];
}

/** @param {TableView} view */
function slots(view) {
  if (view.result)
    return { message: view.mode === "lesson" ? t("lesson.end") : nothing, actions: resultActions(view) };
  if (client().status === "loading") return { message: progressTemplate() };
  if (view.onlyBots && !skipping) return { actions: button(t("prompt.skip"), skip, { id: "skip" }) };
  return { actions: meetsTheBots(view) ? legend() : nothing };
}

/**
 * Whether this is the first turn against bots that the player has not chosen or not met.
 * @param {TableView} view
 */
const meetsTheBots = ({ mode, at, seats, log, me, question }) =>
  (!hasPlayed() || !preferences.setup) &&
  mode === "match" &&
  at.round === 1 &&
  question !== "redraw" &&
  seats.every((seat, index) => seat.bot || index === me) &&
  !log.some(({ seat, kind }) => seat === me && kind === "discard");

const legend = () =>
  html`<span class="legend" data-testid="legend">${rich("prompt.legend", { mark: html`<b class="dealer">${t("seat.dealer-mark")}</b>` })}</span>`;

const shownRound = () => shown()?.view.roundId ?? "";

/** Against bots or on a shared device, the standings are each person's own record of matches. */
const records = new Answer(async () => {
  const round = shownRound();
  return { round, rows: await device.ask("match-records", { round }) };
}, shownRound);

/** @param {TableView} view */
function standings({ roundId, seats }) {
  const { round, rows = [] } = records.value ?? {};
  if (round !== roundId) return undefined;
  const more =
    shown()?.passed && button(t("score.matches"), () => go("score-matches"), { id: "score-matches" });
  const named = rows.map((row) => ({ ...row, name: seatName(seats, row.seat) }));
  return { title: t("ending.record"), rows: named, more: more || nothing };
}

/** @param {TableView} view */
function wayBack(view) {
  const { day = 0, counts } = device.state?.daily ?? {};
  const date = view.mode === "daily" && dayName(day, { day: "numeric", month: "short" });
  const caption = date && (counts ? date : t("daily.date-not-counted", { date }));
  return button(
    html`<span>${t(`aside.leave-${view.mode}`)}</span> ${caption ? html`<span class="round">${caption}</span>` : nothing}`,
    () => leave(view),
    { id: "leave", kind: "pill" },
  );
}

/** @type {import("./table.js").Source} */
const source = {
  shown() {
    const { view, cover } = shown() ?? {};
    if (!view) return null;
    const pointed = advised?.view === view ? advised.advice.move : null;
    const looks = view.mode === "lesson" ? LESSON_LOOKS : {};
    return { view, cover, pointed, looks, hurried: skipping };
  },
  isReady,
  phase,
  panel: devicePanel,
  play: (move, { at, turn }) => client().change("act", { at, seat: turn, move }).catch(reportFailure),
  moveOn,
  touchPile: () => pacer.waitOutDoubleTap(),
  uncover: (seat, { at }) => device.change("uncover", { at, seat }).catch(reportFailure),
  // A daily deal's comparison leads to its review.
  study: (view) =>
    view.mode !== "daily" && client() === device && device.status === "ready"
      ? { round: view.roundId }
      : null,
  standings,
  slots,
  pill: (view) => (view.mode === "match" ? undefined : wayBack(view)),
  barButtons: (view) =>
    hasHints(view) && view.seats[view.me ?? -1]?.status !== "out"
      ? iconButton("hint", t("hint"), askForHint, { id: "hint", off: !canHint(view) })
      : nothing,
};

export const ownScene = tableScene(source, {
  shortcuts: { hint: askForHint },
  quickLinks: () => quickLinks(shown()?.view),
  onBack() {
    const view = shown()?.view;
    // Not from a daily or shared deal, which leaving would throw away.
    return view?.mode === "lesson" ? () => leave(view) : undefined;
  },
});

/** @param {TableView} view */
function automaticMove({ result, seats, turn, onlyBots }) {
  if (!result) return seats[turn]?.bot ? "step" : null;
  return skipping && onlyBots && result.onward === "next" ? "next" : null;
}

/** Asks for whatever is due unasked. Bots wait while a screen or another scene covers the table. */
export function keepBotsMoving() {
  const view = shown()?.view;
  const isCovered = currentScene() !== ownScene;
  if (wasCovered && !isCovered) ensureGame();
  wasCovered = isCovered;
  const op = view && automaticMove(view);
  if (!op && device.isFree) skipping = false;
  if (!view || !op || !isReady() || isScreenOpen() || isCovered) return pacer.cancel();
  const pause = skipping ? 0 : (PAUSES[preferences.settings.pace] ?? 0);
  pacer.schedule(`${op} ${view.roundId} ${view.at.step} ${pause}`, pause, () =>
    client().change(op, { at: view.at }).catch(reportFailure),
  );
}
