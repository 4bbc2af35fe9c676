import { html } from "lit-html";
import { t } from "../i18n/i18n.js";

/**
 * The calm line that says whether a group's standings are current.
 * @param {import("../protocol/messages.js").SyncStatus} status
 */
export const syncBadge = ({ state, unsent }) =>
  html`<p class="sync" role="status" data-testid="sync" data-state=${state}>${t(state === "local" && unsent ? "sync.unsent" : `sync.${state}`)}</p>`;
