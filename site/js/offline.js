// The page's side of offline play and updates. The other side is sw.js.

const CHECK_EVERY_MS = 30 * 60 * 1000;

/**
 * Has the site cached for offline play, and looks for new versions.
 * @param {(state: "ready" | "update") => void} onState "ready": this version is cached whole.
 *   "update": a new one is, and the next load will use it. Each is reported once.
 */
export function watchOffline(onState) {
  try {
    listen(onState);
  } catch {
    // Plain HTTP and blocked storage leave no service workers. The game still plays online.
    return;
  }
  keepChecking();
}

/** Switches to the version that `watchOffline` announced. */
export function applyUpdate() {
  location.reload();
}

/** @param {(state: "ready" | "update") => void} onState */
function listen(onState) {
  const { serviceWorker } = navigator;
  const { version } = window.pifeBoot;
  let reported = "";
  serviceWorker.onmessage = ({ data }) => {
    const state = data === version ? "ready" : "update";
    if (state !== reported) onState(state);
    reported = state;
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
