// What the table says until its script has taken over, or if that never happens. It is part of boot.js, and its
// words are in the page, so it needs no other file to speak the reader's language.
import { closestLanguage, defaultLanguage } from "./i18n/match-language.js";

var SLOW_AFTER_MS = 3000;

var root = document.documentElement;
/** @type {Record<string, Record<string, string>>} By language. */
var words = JSON.parse(document.getElementById("fallback-words")?.textContent || "{}");
var pageLanguage = root.lang;
var isSlow = false;

function storedLanguage() {
  var key = `pife:${location.pathname.replace(/[^/]*$/, "")}:page`;
  try {
    return String(JSON.parse(localStorage.getItem(key) || "").settings.language);
  } catch (_) {
    return ""; // nothing is stored, or storage is blocked
  }
}

function readersLanguage() {
  var codes = Object.keys(words);
  var asked = /[?&]lang=([\w-]+)/.exec(location.search);
  return (
    closestLanguage(codes, asked?.[1] || "") ||
    closestLanguage(codes, storedLanguage()) ||
    defaultLanguage(codes, pageLanguage)
  );
}

function show() {
  var panel = document.getElementById("fallback");
  var retry = document.getElementById("fallback-retry");
  if (!panel || !retry) return;
  var obstacle = root.getAttribute("data-unsupported");
  var language = readersLanguage();
  /**
   * @param {string} part
   * @param {string} key of the words, or empty to hide it
   */
  var say = (part, key) => {
    var element = /** @type {HTMLElement} */ (document.getElementById(`fallback-${part}`));
    element.textContent = words[language]?.[key] || "";
    element.hidden = !key;
  };
  say("message", obstacle || (isSlow ? "slow" : "loading"));
  say("rules", "rules");
  say("retry", (obstacle ? obstacle === "cut" : isSlow) ? "retry" : "");
  retry.onclick = () => location.reload();
  panel.lang = language;
  // The style sheet shows it too. Without one, it waits until it has something to say.
  panel.hidden = !obstacle && !isSlow;
  if (obstacle) document.getElementById("table")?.setAttribute("data-phase", "error");
}

/**
 * The first cause stands.
 * @param {string} obstacle
 */
export function giveUp(obstacle) {
  if (root.hasAttribute("data-unsupported") || root.classList.contains("playable")) return;
  root.setAttribute("data-unsupported", obstacle);
  show();
}

export function watchLoading() {
  document.addEventListener("readystatechange", show);
  setTimeout(() => {
    isSlow = true;
    show();
  }, SLOW_AFTER_MS);
  // A style sheet or script that did not arrive, or one of ours that came only in part and so threw.
  addEventListener(
    "error",
    (event) => {
      var element = /** @type {HTMLLinkElement & HTMLScriptElement} */ (event.target);
      if (/\/main\.(css|js)$/.test(event.filename || element.href || element.src || "")) giveUp("cut");
    },
    true,
  );
  addEventListener("language-missing", () => giveUp("cut"));
}
