// A position to solve on the board: a puzzle, or one of the player's own mistakes.

import { html } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { labelledMove } from "../components/reasons.js";
import { seenCards } from "../components/seen-cards.js";
import { today } from "../i18n/days.js";
import { t } from "../i18n/i18n.js";
import { rulesTitle } from "../i18n/phrases.js";
import { setParameter } from "../platform/address-bar.js";
import { openSolution } from "../screens/study/solution.js";
import { afterClosingScreens, attempt } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { notify, reportFailure } from "../services/notices.js";
import { leaveScene } from "../services/scenes.js";
import { enterStudy } from "../services/side-games.js";
import { movesButton } from "./bar.js";

/** @import { Exercise, Retried, Solution } from "../protocol/messages.js" */

/**
 * @param {Exercise} exercise
 * @param {string} onwardLabel a string's key
 * @param {() => unknown} onward
 */
function show(exercise, onwardLabel, onward) {
  const { kind, id, view, difficulty, seen } = exercise;
  let move = "";
  /** @type {Solution | Retried | undefined} */
  let solution;
  const isReady = () => device.isFree && !move;
  const next = afterClosingScreens(onward);
  const onwardButton = (/** @type {string} */ hook) =>
    button(t(onwardLabel), next, { id: hook, kind: "main fresh" });
  const explain = () => solution && openSolution(exercise, move, solution, onwardButton("solution-onward"));
  const judge = async (/** @type {string} */ chosen) => {
    move = chosen;
    solution = await device.update(`solve-${kind}`, { id, move, today: today() }).catch(reportFailure);
    if (solution) explain();
    else move = "";
  };
  const slots = () => {
    const seats = seen ? seenCards(seen, view) : undefined;
    if (!solution) return { seats, question: seen ? t("puzzle.question") : undefined };
    const better = labelledMove(t("review.better"), solution.best[0] ?? "", view.discards.at(-1) ?? null);
    const actions = [iconButton("hint", t("exercise.why"), explain, { id: "why" }), onwardButton("onward")];
    return { seats, message: solution.right ? t("exercise.right") : better, actions };
  };
  const leave = () => leaveScene(scene);
  const share = () => go("share-link", "puzzle", `?puzzle=${id}`);
  /** @type {import("../services/scenes.js").Scene} */
  const scene = {
    phase: () => (isReady() ? view.phase : "wait"),
    onIntent: (intent) => intent.type === "move" && isReady() && attempt(() => judge(intent.move)),
    onLeave: () => setParameter("puzzle", null),
    shortcuts: { Escape: leave, next: () => solution && next() },
    picture() {
      const pointed = solution?.right ? move : solution?.best[0];
      return { view, ready: isReady(), pointed, looks: { guides: false }, slots: slots() };
    },
    bar: () => [
      iconButton("close", t("close"), leave, { id: "close" }),
      button(
        html`<span>${t(`${kind}.title`)}</span> <span class="round">${rulesTitle(view.rules)}${difficulty ? ` · ${difficulty}` : ""}</span>`,
        () => go("practice"),
        { id: "exercise", kind: "pill" },
      ),
      seen ? iconButton("share", t("share"), share, { id: "share-puzzle" }) : movesButton(),
    ],
  };
  return enterStudy(scene);
}

/**
 * The one named, or else the next that suits the player.
 * @param {{id?: string, after?: string}} which
 */
export async function openPuzzle(which) {
  const exercise = await device
    .ask("puzzle", which)
    .catch((error) => reportFailure(error, which.id && "notice.bad-link"));
  if (!exercise) return;
  await show(exercise, "puzzle.next", () => go("puzzle", { after: exercise.id }));
  setParameter("puzzle", exercise.id);
}

/**
 * One from a review, which is gone back to afterwards, or else the next that is due.
 * @param {{round: string, seat: number, step: number}} [reviewed]
 * @returns {Promise<void>}
 */
export async function openMistake(reviewed) {
  const id = reviewed && `${reviewed.round}@${reviewed.step}`;
  const exercise = await device.ask("mistake", { id, today: today() });
  if (!exercise) {
    leaveScene();
    return notify({ code: "no-mistakes", text: () => t("mistake.none-left") });
  }
  if (!reviewed) return show(exercise, "mistake.next", () => go("mistake"));
  await show(exercise, "mistake.back", () => {
    leaveScene();
    go("review", { round: reviewed.round }, reviewed.seat, reviewed.step);
  });
}
