// A group's page: who leads, the last result, and the ways to play.
import { html } from "lit-html";
import { t } from "../../i18n/i18n.js";

/**
 * @param {string} _id the group's
 * @param {unknown} tableSlot the way to play online
 */
export const groupHome = (_id, tableSlot) =>
  html`<section class="group-home" data-testid="group-home">${tableSlot}</section>`;

/** @param {string} _id the group's */
export const whoFaces = (_id) => html``;

/** @param {string} _id the group's */
export const linkReplaced = (_id) => html`<section class="panel" data-testid="link-replaced"></section>`;

export const sealedCopyNote = () => html`<p class="note">${t("group.sealed")}</p>`;
