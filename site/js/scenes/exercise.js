// A position to solve on the board: a puzzle, or one of the player's own mistakes.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { labelledMove } from "../components/reasons.js";
import { seenCards } from "../components/seen-cards.js";
import { today } from "../i18n/days.js";
import { t } from "../i18n/i18n.js";
import { rulesTitle } from "../i18n/phrases.js";
import { closeScreens } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { notify, reportFailure } from "../services/notices.js";
import { redraw } from "../services/redraw.js";
import { leaveScene } from "../services/scenes.js";
import { enterStudy } from "../services/side-games.js";
import { movesButton } from "./bar.js";

/** @import { Exercise, Retried, Solution } from "../protocol/messages.js" */
/** @import { Scene } from "../services/scenes.js" */
/**
 * @typedef {object} Kind
 * @property {"puzzle" | "mistake"} name
 * @property {(move: string) => Promise<Solution | Retried>} solve
 * @property {() => unknown} onward
 * @property {string} onwardLabel a string's key
 */

/**
 * A puzzle is in the address while it is showing, so that it survives a reload.
 * @param {string | null} id
 */
function nameInAddress(id) {
  const address = new URL(location.href);
  if (id) address.searchParams.set("puzzle", id);
  else if (address.searchParams.has("puzzle")) address.searchParams.delete("puzzle");
  history.replaceState(history.state, "", address);
}

/**
 * @param {Exercise} exercise
 * @param {Kind} kind
 */
function show(exercise, { name, solve, onward, onwardLabel }) {
  const { id, view, difficulty, seen } = exercise;
  /** @type {{move: string, solution: Solution | Retried} | null} */
  let answer = null;
  let isJudging = false;
  const isReady = () => device.isFree && !isJudging && !answer;
  const next = () => {
    closeScreens();
    return onward();
  };
  const explain = () => answer && go("solution", { exercise, ...answer, next, onwardLabel });
  const judge = async (/** @type {string} */ move) => {
    isJudging = true;
    redraw();
    const solution = await solve(move).catch(reportFailure);
    answer = solution ? { move, solution } : null;
    isJudging = false;
    redraw();
    await explain();
  };
  const slots = () => {
    const seats = seen ? seenCards(seen, view) : undefined;
    if (!answer) return { seats, question: seen ? t("puzzle.question") : undefined };
    const [best = ""] = answer.solution.best;
    return {
      seats,
      message: answer.solution.right
        ? t("exercise.right")
        : labelledMove(t("review.better"), best, view.discards.at(-1) ?? null),
      actions: [
        iconButton("hint", t("exercise.why"), explain, { id: "why" }),
        button(t(onwardLabel), next, { id: "onward", kind: "main fresh" }),
      ],
    };
  };
  const leave = () => leaveScene(scene);
  /** @type {Scene} */
  const scene = {
    phase: () => (isReady() ? view.phase : "wait"),
    onIntent: (intent) => intent.type === "move" && judge(intent.move),
    onLeave: () => nameInAddress(null),
    shortcuts: { Escape: leave, next: () => answer && next() },
    picture: () => ({
      view,
      ready: isReady(),
      pointed: answer?.solution.right ? answer.move : answer?.solution.best[0],
      looks: { guides: false },
      slots: slots(),
    }),
    bar: () => [
      iconButton("close", t("close"), leave, { id: "close" }),
      button(
        html`<span>${t(`${name}.title`)}</span> <span class="round">${rulesTitle(view.rules)}${difficulty ? ` · ${difficulty}` : ""}</span>`,
        () => go("practice"),
        { id: "exercise", kind: "pill" },
      ),
      seen ? nothing : movesButton(),
      name === "puzzle"
        ? iconButton("share", t("share"), () => go("share-puzzle", id), { id: "share-puzzle" })
        : nothing,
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
    .catch((error) => reportFailure(error, which.id ? "notice.bad-link" : undefined));
  if (!exercise) return;
  const { id } = exercise;
  await show(exercise, {
    name: "puzzle",
    solve: (move) => device.update("solve-puzzle", { id, move }),
    onward: () => go("puzzle", { after: id }),
    onwardLabel: "puzzle.next",
  });
  nameInAddress(id);
  redraw();
}

/**
 * One from a review, which is gone back to afterwards, or else the next that is due.
 * @param {{round: string, seat: number, step: number}} [reviewed]
 */
export async function openMistake(reviewed) {
  const exercise = await device.ask("mistake", {
    id: reviewed && `${reviewed.round}@${reviewed.step}`,
    today: today(),
  });
  if (!exercise) {
    leaveScene();
    return notify({ code: "no-mistakes", text: () => t("mistake.none-left") });
  }
  const backToReview = () => {
    leaveScene();
    return reviewed && go("review", reviewed.round, reviewed.seat);
  };
  await show(exercise, {
    name: "mistake",
    solve: (move) => device.update("solve-mistake", { id: exercise.id, move, today: today() }),
    onward: reviewed ? backToReview : () => go("mistake"),
    onwardLabel: reviewed ? "mistake.back" : "mistake.next",
  });
}
