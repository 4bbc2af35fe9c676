// The links and buttons of the masthead and the reading sections, which are plain HTML.
import { followTableQuery } from "./game/address.js";
import { changeSetting } from "./game/saving.js";
import { openChecker } from "./screens/checker.js";
import { startLesson } from "./screens/menu.js";
import { currentSetup } from "./screens/new-game.js";
import { state } from "./state.js";
import { table } from "./table/elements.js";

/** @type {(() => unknown) | null} What the reader asked for while Python was still starting. */
let wish = null;

/** @param {MouseEvent} event */
export function onPageClick(event) {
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

export function grantWish() {
  wish?.();
  wish = null;
}
