// The links and buttons of the masthead and the reading sections, which are plain HTML.

import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { currentSetup } from "../services/own-game.js";
import { runWhenPythonIsReady } from "../services/python.js";
import { changeSetting } from "../services/settings.js";
import { canStartLesson, startLesson } from "../services/side-games.js";
import { goToTable, table } from "../services/table.js";
import { followTableQuery } from "./address.js";
import { followScroll } from "./back-button.js";

/**
 * Not through the address, which may hold an invitation or a round.
 * @param {string} id
 */
function goToSection(id) {
  if (id === table.id) goToTable();
  else {
    document.getElementById(id)?.focus({ preventScroll: true });
    document.getElementById(id)?.scrollIntoView();
  }
  followScroll();
}

/** @param {MouseEvent} event */
export function onPageClick(event) {
  const control =
    event.target instanceof Element
      ? event.target.closest("a[hreflang], a.try, [data-open], .playable a[href^='#']")
      : null;
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const href = control.getAttribute("href") ?? "";
  if (href.startsWith("#")) return goToSection(href.slice(1));
  const language = control.getAttribute("hreflang");
  if (language) {
    const part = control.closest("[data-part]");
    const link = () =>
      /** @type {HTMLElement | null | undefined} */ (part?.querySelector(`a[hreflang="${language}"]`));
    changeSetting("language", language).then(() => link()?.focus());
    return;
  }
  const tryRules = () => followTableQuery(new URLSearchParams(href), currentSetup().seats);
  const openChecker = () => go("checker");
  const run =
    { lesson: startLesson, checker: openChecker }[control.getAttribute("data-open") ?? ""] ?? tryRules;
  if (run !== openChecker || device.status !== "ready") table.scrollIntoView();
  if (run === startLesson && canStartLesson()) startLesson();
  else runWhenPythonIsReady(run);
}
