// The links and buttons of the masthead and the reading sections, which are plain HTML.

import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { currentSetup } from "../services/own-game.js";
import { runWhenPythonIsReady } from "../services/python.js";
import { changeSetting } from "../services/settings.js";
import { learn } from "../services/side-games.js";
import { goToSection, table } from "../services/table.js";
import { followTableQuery } from "./address.js";
import { followScroll } from "./back-button.js";

/** @param {MouseEvent} event */
export function onPageClick(event) {
  const control =
    event.target instanceof Element
      ? event.target.closest("a[hreflang], a.try, [data-open], .playable a[href^='#']")
      : null;
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const href = control.getAttribute("href") ?? "";
  if (href.startsWith("#")) {
    goToSection(href.slice(1));
    return followScroll();
  }
  const language = control.getAttribute("hreflang");
  if (language) {
    const part = control.closest("[data-part]");
    const link = () =>
      /** @type {HTMLElement | null | undefined} */ (part?.querySelector(`a[hreflang="${language}"]`));
    changeSetting("language", language).then(() => link()?.focus());
    return;
  }
  const opens = control.getAttribute("data-open");
  if (opens !== "checker" || device.status !== "ready") table.scrollIntoView();
  if (opens === "lesson") learn();
  else if (opens === "checker") runWhenPythonIsReady(() => go("checker"));
  else runWhenPythonIsReady(() => followTableQuery(new URLSearchParams(href), currentSetup().seats));
}
