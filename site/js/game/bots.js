// Asks for the bots' moves one at a time, at a pace that can be followed.
import { preferences } from "../preferences.js";
import { phase, state, update } from "../state.js";
import { change, reportFailure } from "./python.js";

/** @type {Record<string, number>} Milliseconds before each of a bot's moves. */
const PAUSES = { relaxed: 1400, normal: 800, quick: 350, instant: 0 };
const DOUBLE_TAP = 350;

/** @type {{for: string, id: number} | null} */
let timer = null;
let quietUntil = 0;

export const pause = () => (state.skipping ? 0 : (PAUSES[preferences.settings.pace] ?? 0));

/** Keeps the turn from coming back between the taps of a double tap, whose second would then draw a card. */
export function waitOutDoubleTap() {
  quietUntil = performance.now() + DOUBLE_TAP;
}

/** @param {import("../protocol.js").View} view */
export const onlyBotsPlay = (view) => view.seats.every((seat) => seat.bot || seat.status !== "playing");

/** @param {import("../protocol.js").View} view */
export const onlyBotsLive = (view) =>
  view.kind === "match" && view.seats.every((seat) => seat.lives !== null && (seat.bot || seat.lives === 0));

/** The request that is due without anyone's asking. Bots wait while a screen covers the table. */
function due() {
  const { view } = state;
  if (!view || state.status !== "ready" || state.pending || state.arriving || state.openScreens) return null;
  if (view.phase === "wait") return "step";
  return state.skipping && phase() === "over" && onlyBotsLive(view) && view.result?.champion === null
    ? "next"
    : null;
}

export function keepBotsMoving() {
  const op = due();
  const purpose = op ? `${op} ${state.view?.id} ${state.view?.step} ${pause()}` : "";
  if (timer?.for === purpose) return;
  clearTimeout(timer?.id);
  timer = null;
  if (!op) {
    if (state.skipping && !state.pending && state.view?.phase !== "wait") update({ skipping: false });
    return;
  }
  const move = () => {
    const left = quietUntil - performance.now();
    if (left > 0) timer = { for: purpose, id: setTimeout(move, left) };
    else change(op).catch(reportFailure);
  };
  timer = { for: purpose, id: setTimeout(move, pause()) };
}
