// Wires the page together and starts the game.
import { followAddress, followRoundLink, followSettingsInAddress } from "./game/address.js";
import { keepBotsMoving } from "./game/bots.js";
import { leaveToOtherTab, onOpened, open } from "./game/python.js";
import { restorePreferences, storedView } from "./game/saving.js";
import { claimGame, onGameLost } from "./game/tabs.js";
import { t } from "./i18n.js";
import { notify } from "./notices.js";
import { watchOffline } from "./offline.js";
import { grantWish, onPageClick } from "./page-links.js";
import { guardDoubleTaps } from "./parts/double-tap.js";
import { closeScreens, drawScreens } from "./screens/screen.js";
import { onUpdate, update } from "./state.js";
import { listenForDrags } from "./table/drag.js";
import { listenForKeys } from "./table/keys.js";
import { forgetOrder } from "./table/order.js";
import { drawTable } from "./table/table.js";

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
  onGameLost(() => {
    closeScreens();
    forgetOrder();
    leaveToOtherTab();
  });
  onOpened(async () => {
    await followAddress();
    grantWish();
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
