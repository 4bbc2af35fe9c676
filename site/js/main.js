// Wires the page together and starts the game.
import { followAddress, followRoundLink, followSettingsInAddress, followTableQuery } from "./game/address.js";
import { keepBotsMoving } from "./game/bots.js";
import { leaveToOtherTab, onOpened, open } from "./game/python.js";
import { changeSetting, restorePreferences, storedView } from "./game/saving.js";
import { claimGame, onGameLost } from "./game/tabs.js";
import { t } from "./i18n.js";
import { notify } from "./notices.js";
import { watchOffline } from "./offline.js";
import { guardDoubleTaps } from "./parts/double-tap.js";
import { openBackup } from "./screens/backup.js";
import { openChecker } from "./screens/checker.js";
import { startLesson } from "./screens/menu.js";
import { currentSetup } from "./screens/new-game.js";
import { closeScreens, drawScreens } from "./screens/screen.js";
import { onUpdate, state, update } from "./state.js";
import { listenForDrags } from "./table/drag.js";
import { table } from "./table/elements.js";
import { listenForKeys } from "./table/keys.js";
import { forgetOrder } from "./table/order.js";
import { drawTable } from "./table/table.js";

/** @type {(() => unknown) | null} What the reader asked for while Python was still starting. */
let wish = null;

/** The masthead and the reading sections are plain HTML, so their links and buttons are handled here. @param {MouseEvent} event */
function onPageClick(event) {
  const control =
    event.target instanceof Element ? event.target.closest("a[hreflang], a.try, [data-open]") : null;
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const language = control.getAttribute("hreflang");
  if (language) {
    const part = control.closest("[data-part]");
    changeSetting("language", language);
    /** @type {HTMLElement | null | undefined} */ (part?.querySelector(`a[hreflang="${language}"]`))?.focus();
    return;
  }
  const tryRules = () =>
    followTableQuery(new URLSearchParams(control.getAttribute("href") ?? ""), currentSetup().seats);
  const run =
    { lesson: startLesson, checker: openChecker }[control.getAttribute("data-open") ?? ""] ?? tryRules;
  if (run !== openChecker || state.status !== "ready") table.scrollIntoView();
  if (state.status === "ready") run();
  else wish = run;
}

/** @param {"ready" | "update"} news */
function onOfflineNews(news) {
  update(news === "ready" ? { offlineReady: true } : { updateWaiting: true });
  if (news === "ready" && !window.pifeBoot.wasCached)
    notify({ code: "offline-ready", text: () => t("notice.offline-ready") });
}

/** The stored view is a disposable copy: if it cannot be drawn, the page waits for Python instead. */
function showStoredView() {
  try {
    update({ view: storedView() });
  } catch {
    update({ view: null });
  }
}

async function start() {
  document.documentElement.classList.add("playable");
  onUpdate(drawTable);
  onUpdate(drawScreens);
  onUpdate(keepBotsMoving);
  guardDoubleTaps();
  listenForDrags();
  listenForKeys();
  addEventListener("hashchange", followRoundLink);
  addEventListener("pife:backup", openBackup);
  onGameLost(() => {
    closeScreens();
    forgetOrder();
    leaveToOtherTab();
  });
  onOpened(async () => {
    await followAddress();
    wish?.();
    wish = null;
  });
  showStoredView();
  await open();
  watchOffline(onOfflineNews);
}

const canPlay = !document.documentElement.dataset.unsupported;
if (canPlay) claimGame();
restorePreferences();
followSettingsInAddress();
addEventListener("click", onPageClick);
if (canPlay) start();
