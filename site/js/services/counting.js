// The way into a group's standings for a match that was played here. It shows only to a member of a group.
import { html, nothing } from "lit-html";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { hasGroups } from "./friends.js";
import { go } from "./navigation.js";

/**
 * @param {"device" | "cards"} venue
 * @param {{bot: string | null, wins: number}[]} players
 */
export function countingButton(venue, players) {
  const isShared = players.filter(({ bot }) => !bot).length > 1;
  if (!isShared || !players.some(({ wins }) => wins) || !hasGroups()) return nothing;
  return html`<div class="more">${button(t("count.open"), () => go("count-match", venue), { id: "count-match" })}</div>`;
}
