// Runs before anything else: it either starts the worker or says why it cannot. The build turns it into ES5 so
// that any browser can read it, and cannot do that for `let` and `const`.
import { repairedAddress } from "./app/escaped-link.js";
import { giveUp, watchLoading } from "./fallback.js";

(() => {
  // A WebAssembly module that only an engine with exceptions and reference types accepts. Pyodide needs both.
  var WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];
  // Safari learnt this in the release that Pyodide needs.
  var LOOKBEHIND = "(?<=a)b";

  /** True from Chrome 112, Firefox 115 and Safari 16.4. The CSS property only dates the first two. */
  function isRecent() {
    try {
      return (
        new RegExp(LOOKBEHIND).test("ab") &&
        CSS.supports("animation-composition", "add") &&
        "Worker" in window &&
        WebAssembly.validate(new Uint8Array(WASM_PROBE))
      );
    } catch (_) {
      return false;
    }
  }

  function findObstacle() {
    if (location.protocol === "file:") return "file";
    if (typeof WebAssembly !== "object") return "no-wasm";
    return isRecent() ? "" : "old-browser";
  }

  function isBehindServiceWorker() {
    try {
      return navigator.serviceWorker.controller !== null;
    } catch (_) {
      return false; // plain HTTP, or storage is blocked
    }
  }

  var repaired = repairedAddress(location.href);
  if (repaired) history.replaceState(null, "", repaired);
  watchLoading();
  var obstacle = findObstacle();
  if (obstacle) return giveUp(obstacle);

  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var workerUrl = new URL(script.getAttribute("data-worker") || "", location.href).href;
  var wasCached = isBehindServiceWorker();

  /** @param {import("./platform/python/worker-messages.js").StartKind} kind */
  function startWorker(kind) {
    /** @type {import("./platform/python/worker-messages.js").Briefing} */
    var briefing = { kind: kind, maxTouchPoints: navigator.maxTouchPoints };
    return new Worker(workerUrl, { name: JSON.stringify(briefing) });
  }

  var worker = startWorker(wasCached ? "behind-service-worker" : "direct");
  /** @type {Event[]} */
  var missed = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
    event.preventDefault();
    missed.push(event);
  };
  window.pifeBoot = {
    version: script.getAttribute("data-version") || "",
    startWorker: startWorker,
    wasCached: wasCached,
    early: { worker: worker, missed: missed },
  };
})();
