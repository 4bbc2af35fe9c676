// What a puzzle asks the player to count: the cards that are out, and the turned one.
import { html, nothing } from "lit-html";
import { t } from "../i18n/i18n.js";
import { chip } from "./cards.js";

/** @import { TableView } from "../protocol/messages.js" */

/**
 * @param {string[]} seen
 * @param {string | null} turned
 */
export const seenChips = (seen, turned) =>
  html`<p class="chips">
    <b>${seen.length ? `${t("puzzle.seen")}:` : t("puzzle.none-seen")}</b> ${seen.map(chip)}
    ${turned ? html`<span class="copies">&nbsp;<b>${t("table.turned")}:</b> ${chip(turned)}</span>` : nothing}
  </p>`;

/**
 * On the felt. A Cacheta puzzle brings the rules that bear on it.
 * @param {string[]} seen
 * @param {TableView} view
 */
export const seenCards = (seen, { turned }) =>
  html`<div class="seen" data-testid="seen" tabindex="0" role="group" aria-label=${t("puzzle.seen")}>
    ${seenChips(seen, turned)}
    ${turned ? html`<p data-testid="puzzle-rules">${t("puzzle.cacheta")}</p>` : nothing}
  </div>`;
