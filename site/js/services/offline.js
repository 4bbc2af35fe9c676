// The page's side of offline play and updates. The other side is sw.js.
import { t } from "../i18n/i18n.js";
import { notify } from "./notices.js";
import { redraw } from "./redraw.js";

const CHECK_EVERY_MS = 30 * 60 * 1000;
const FIRST_CACHING_AFTER_MS = 1000;
const ASK_FOR_MS = 4000;

/** `ready`: this version is cached whole. `updateWaiting`: a new one is, and the next load will use it. */
export const offline = { ready: false, updateWaiting: false };

/** Plain HTTP, blocked storage and the browsers inside some apps leave no service workers. */
let isImpossible = false;

/** Promises only what is so. */
export function offlineText() {
  if (offline.ready) return t("notice.offline-ready");
  return t(isImpossible ? "offline.impossible" : "offline.not-yet");
}

/** Has the site cached for offline play, and looks for new versions. */
export function watchOffline() {
  try {
    listen();
  } catch {
    isImpossible = true;
    return;
  }
  // A first caching checks every file, which would take the processor just as the table is first drawn.
  setTimeout(keepChecking, window.pifeBoot.wasCached ? 0 : FIRST_CACHING_AFTER_MS);
}

/** Switches to the newest version. */
export function applyUpdate() {
  location.reload();
}

/** A page that is cached for offline play would reload as it is, so the new release is fetched first. */
export async function fetchUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => {});
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  applyUpdate();
}

/** Whether the site now has another release than this page's, whose files may then be gone. */
export async function isOutdated() {
  if (offline.updateWaiting) return true;
  try {
    const response = await fetch(location.pathname, {
      cache: "no-store",
      signal: AbortSignal.timeout(ASK_FOR_MS),
    });
    const deployed = /data-version="(\w+)"/.exec(await response.text())?.[1];
    return deployed !== undefined && deployed !== window.pifeBoot.version;
  } catch {
    return false; // a reload would only trade this page for the browser's error
  }
}

function listen() {
  const { serviceWorker } = navigator;
  const { version, wasCached } = window.pifeBoot;
  serviceWorker.onmessage = ({ data }) => {
    const isNews = data === version && !offline.ready && !wasCached;
    offline[data === version ? "ready" : "updateWaiting"] = true;
    if (isNews) notify({ code: "offline-ready", text: () => t("notice.offline-ready") });
    redraw();
  };
  const askVersion = () => serviceWorker.controller?.postMessage(version);
  serviceWorker.oncontrollerchange = askVersion;
  askVersion();
}

function keepChecking() {
  let checkedAt = 0;
  const check = async () => {
    checkedAt = Date.now();
    try {
      // Registering again retries a first download that broke, but does not look for a newer version.
      const registration = await navigator.serviceWorker.register("sw.js");
      if (!registration.installing) await registration.update();
    } catch {
      // Offline, or service workers are blocked: whatever works now goes on working.
    }
  };
  check();
  window.addEventListener("online", check);
  // An installed game can stay open for weeks without a load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - checkedAt >= CHECK_EVERY_MS) check();
  });
}
