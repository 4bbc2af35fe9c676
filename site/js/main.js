// Wires the page together and starts the game.
import { judgeWhenIdle } from "./app/accuracy.js";
import { followAddress, followFragment, followSettingsInAddress, resumesHosting } from "./app/address.js";
import { followBackButton } from "./app/back-button.js";
import { DESTINATIONS } from "./app/destinations.js";
import { drawTable } from "./app/frame.js";
import { listenForKeys } from "./app/keys.js";
import { onPageClick } from "./app/page-links.js";
import { guardWhatAppears } from "./parts/guard.js";
import { keepBotsMoving, ownScene } from "./scenes/own.js";
import { closeScreens, drawScreens } from "./shell/dialogs.js";
import { isInvited } from "./shell/friends.js";
import { grantWish } from "./shell/games.js";
import { fetchTheRest } from "./shell/later.js";
import { go, useDestinations } from "./shell/navigation.js";
import { reportFailure } from "./shell/notices.js";
import { startPython } from "./shell/python.js";
import { onRedraw } from "./shell/redraw.js";
import { enterScene, leaveScene } from "./shell/scenes.js";
import { device, earlyLesson, events, keeper, tabs } from "./shell/services.js";
import { applySettings } from "./shell/settings.js";
import { board, warmUpBoard } from "./shell/table.js";
import { hasStrings } from "./words/i18n.js";

function followOtherTabs() {
  // Asking is what notices a loss.
  for (const name of ["storage", "pageshow", "visibilitychange"]) addEventListener(name, () => tabs.owns());
  events.addEventListener("lost", () => {
    closeScreens();
    leaveScene();
  });
  events.addEventListener("received", () => {
    keeper.restorePreferences();
    board.show(null);
    applySettings();
    if (device.status === "ready") device.open();
  });
}

/** Does what was asked for while Python was starting. */
async function catchUp() {
  await followAddress();
  await earlyLesson.handTo(device).catch(reportFailure);
  grantWish();
}

/** @param {Promise<void>} languageReady */
async function start(languageReady) {
  followOtherTabs();
  const claimed = tabs.claim();
  guardWhatAppears();
  listenForKeys();
  addEventListener("hashchange", followFragment);
  events.addEventListener("opened", catchUp);
  if (!isInvited() && !resumesHosting()) device.state = keeper.storedState();
  if (!isInvited()) earlyLesson.prepare(!keeper.hasSave);
  // Fetched beside the language. If that fails, `go` says so.
  if (isInvited()) Promise.allSettled([DESTINATIONS.join(), fetchTheRest()]);

  await languageReady;
  // Without words there is no table, and the page's own text goes on offering another try.
  if (!hasStrings()) return;
  document.documentElement.classList.add("playable");
  for (const listener of [drawTable, drawScreens, keepBotsMoving, warmUpBoard]) onRedraw(listener);
  followBackButton();
  judgeWhenIdle();
  enterScene(ownScene);
  await claimed;
  if (isInvited()) return go("join");
  if (resumesHosting()) go("resume-hosting");
  await startPython();
}

useDestinations(DESTINATIONS);
keeper.restorePreferences();
followSettingsInAddress();
addEventListener("click", onPageClick);
const languageReady = applySettings();
if (!document.documentElement.dataset.unsupported) start(languageReady);
