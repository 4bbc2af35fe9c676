// The page's one board, shown the current scene with the player's settings.
import { Board } from "../board/board.js";
import { t } from "../i18n/i18n.js";
import { PAUSES } from "../platform/timing/pacing.js";
import { askToKeepStorage, earlyLesson, hasPlayed, persistence, preferences, progress } from "./instances.js";
import { notify } from "./notices.js";
import { currentScene } from "./scenes.js";
import { keepAwake } from "./wake-lock.js";

/** @import { Looks } from "../board/types.js" */
/** @import { TableView } from "../protocol/messages.js" */

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const table = element("[data-testid=table]");

export const board = new Board(element(".board"), element("#announcements"), (intent) => {
  if (intent.type === "arrange") keepOrder();
  else currentScene()?.onIntent?.(intent);
});

/** @type {TableView | undefined} */
let shown;
/** @type {ReturnType<typeof currentScene>} */
let shownScene;

/** @returns {Looks} */
function looks() {
  const { autoSort, markMelds, sound, direction, pace } = preferences.settings;
  return {
    autoSort: /** @type {Looks["autoSort"]} */ (autoSort),
    markMelds: markMelds === "on",
    sound: sound === "on",
    clockwise: direction === "clockwise",
    guides: !hasPlayed(),
    paced: Boolean(PAUSES[pace]),
  };
}

/** These last only while they are showing. */
const TRANSIENT_MODES = ["replay", "exercise"];

function keepOrder() {
  if (!shown || TRANSIENT_MODES.includes(shown.mode) || preferences.orders[shown.mode] === board.order)
    return;
  preferences.orders[shown.mode] = board.order;
  persistence.savePreferences();
}

/**
 * What a new view means beyond the board.
 * @param {TableView} view
 * @param {TableView | undefined} earlier
 */
function followNews(view, earlier) {
  keepOrder();
  const events = earlier?.roundId === view.roundId ? view.log.slice(earlier.log.length) : [];
  if (events.some(({ kind }) => kind === "reshuffle"))
    notify({ code: "reshuffle", text: () => t("event.reshuffle") });
  if (view.result && events.length) askToKeepStorage();
}

export function showScene() {
  const scene = currentScene();
  const picture = scene?.picture();
  const [earlier, earlierScene] = [shown, shownScene];
  shownScene = scene;
  shown = picture?.view;
  if (shown) table.dataset.round = String(shown.at.round);
  else delete table.dataset.round;
  board.show(
    picture
      ? { ...picture, looks: { ...looks(), ...picture.looks }, order: preferences.orders[picture.view.mode] }
      : null,
  );
  if (shown === earlier && scene === earlierScene) return;
  keepAwake(
    scene?.keepsAwake ?? Boolean(shown && !shown.result && shown.mode !== "replay"),
    scene?.awakeMinutes,
  );
  if (shown && shown !== earlier) followNews(shown, earlier);
}

/** By then the page has its own files, and the processor only waits for Python's. */
const WELL_UNDER_WAY = 0.3;
let isWarm = false;

/**
 * A browser's first board costs several times the next. So while Python downloads, a view is laid out and
 * cleared within one task, where nobody sees or hears it.
 */
export function warmUpBoard() {
  const view = earlyLesson.opening;
  isWarm ||= Boolean(shown);
  if (isWarm || !view || progress.fraction < WELL_UNDER_WAY) return;
  isWarm = true;
  board.show({ view, ready: false, hurried: true, looks: { ...looks(), sound: false } });
  table.getBoundingClientRect();
  board.show(null);
}

/** Brings the table into view, with the keyboard on it. */
export function goToTable() {
  table.scrollIntoView();
  board.focus();
}

/**
 * Not through the address, which may hold an invitation or a round, and would make a reload land there.
 * @param {string} id
 */
export function goToSection(id) {
  if (id === table.id) return goToTable();
  document.getElementById(id)?.focus({ preventScroll: true });
  document.getElementById(id)?.scrollIntoView();
}
