// Wires the page together and starts the game.
import { judgeWhenIdle } from "./app/accuracy.js";
import { followAddress, followFragment, followSettingsInAddress, resumesHosting } from "./app/address.js";
import { followBackButton } from "./app/back-button.js";
import { drawTable } from "./app/frame.js";
import { listenForKeys } from "./app/keys.js";
import { onPageClick } from "./app/page-links.js";
import { ROUTES } from "./app/routes.js";
import { uploadChanges } from "./app/uploads.js";
import { guardWhatAppears } from "./components/guard.js";
import { hasStrings } from "./i18n/i18n.js";
import { keepBotsMoving, ownScene } from "./scenes/own.js";
import { noteReturns } from "./scenes/quick-links.js";
import { closeScreens, drawScreens } from "./services/dialogs.js";
import { isInvited } from "./services/friends.js";
import { watchInstallability } from "./services/install.js";
import { device, earlyLesson, events, persistence, tabs } from "./services/instances.js";
import { loadLazyAssets } from "./services/lazy-assets.js";
import { go, useRoutes } from "./services/navigation.js";
import { reportFailure } from "./services/notices.js";
import { runPendingAction, startPython } from "./services/python.js";
import { onRedraw } from "./services/redraw.js";
import { enterScene, leaveScene } from "./services/scenes.js";
import { applySettings } from "./services/settings.js";
import { warmUpBoard } from "./services/table.js";

function followOtherTabs() {
  // Asking is what notices a loss.
  for (const name of ["storage", "pageshow", "visibilitychange"]) addEventListener(name, () => tabs.owns());
  events.addEventListener("lost", () => {
    closeScreens();
    leaveScene();
  });
  events.addEventListener("received", () => {
    events.addEventListener("opened", applySettings, { once: true });
    if (device.status === "ready") device.open();
  });
}

/** Does what was asked for while Python was starting. */
async function catchUp() {
  await followAddress();
  await earlyLesson.handTo(device).catch(reportFailure);
  runPendingAction();
}

/** @param {Promise<void>} languageReady */
async function start(languageReady) {
  followOtherTabs();
  uploadChanges();
  const claimed = tabs.claim();
  guardWhatAppears();
  listenForKeys();
  watchInstallability();
  addEventListener("hashchange", followFragment);
  events.addEventListener("opened", catchUp);
  if (!isInvited() && !resumesHosting()) device.state = persistence.storedState();
  if (!isInvited()) earlyLesson.prepare(!persistence.hasSave);
  // Fetched beside the language. If that fails, `go` says so.
  if (isInvited()) Promise.allSettled([ROUTES.room(), loadLazyAssets()]);

  await languageReady;
  // Without words there is no table, and the page's own text goes on offering another try.
  if (!hasStrings()) return;
  document.documentElement.classList.add("playable");
  for (const listener of [drawTable, drawScreens, keepBotsMoving, warmUpBoard]) onRedraw(listener);
  followBackButton();
  noteReturns();
  judgeWhenIdle();
  enterScene(ownScene);
  await claimed;
  if (isInvited()) go("room", location.hash);
  else if (resumesHosting()) go("resume-hosting");
  await startPython();
}

useRoutes(ROUTES);
persistence.restorePreferences();
followSettingsInAddress();
addEventListener("click", onPageClick);
const languageReady = applySettings();
if (!document.documentElement.dataset.unsupported) start(languageReady);
