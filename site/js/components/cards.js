// Cards, fans and hands, as they appear anywhere on the page.
import { html, nothing, svg } from "lit-html";
import { cardName, rankOf, spokenCard, suitOf } from "../i18n/cards.js";
import { rich, t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";

/** @import { Arranged, GroupView, Player, TableEvent } from "../protocol/messages.js" */

/**
 * @param {string} card
 * @param {string[]} wilds
 */
const classes = (card, wilds) =>
  `card suit-${suitOf(card)} face-${card}${wilds.includes(card) ? " wild" : ""}`;
/** @param {string} card */
const drawing = (card) =>
  html`<svg viewBox="-120 -168 240 336" aria-hidden="true"><use href="#face-${card}"/></svg>`;

/**
 * A face-up card. tools/page/reading.py writes the same markup.
 * @param {string} name
 * @param {string[]} wilds
 */
export const card = (name, wilds = [], moreClasses = "") =>
  html`<span class=${classes(name, wilds) + moreClasses} data-card=${name} role="img" aria-label=${spokenCard(name, wilds)}>${drawing(name)}</span>`;

/**
 * The picture alone, for a card that its parent names.
 * @param {string} name
 * @param {string[]} wilds
 * @param {unknown} mark drawn on it
 */
export const face = (name, wilds, mark = nothing) =>
  html`<span class=${classes(name, wilds)}>${drawing(name)}${mark}</span>`;

export const back = () => html`<span class="card back"></span>`;

/** @param {string} name */
const suitSign = (name) =>
  html`<svg class="suit-${suitOf(name)}" viewBox="-500 -520 1000 1040" aria-hidden="true">${svg`<use href="#suit-${suitOf(name)}"/>`}</svg>`;

/**
 * A card mentioned in a line of text.
 * @param {string} name
 */
export const chip = (name) =>
  html`<span class="chip suit-${suitOf(name)}" translate="no" role="img" aria-label=${cardName(name)}
    >${name === "JK" ? nothing : rankOf(name)}${suitSign(name)}</span>`;

/**
 * The wild cards. A rank that is wild in every suit is written once.
 * @param {string[]} wilds
 */
export function wildChips(wilds) {
  const [first = "", , third = "JK"] = wilds;
  if (third === "JK") return wilds.map(chip);
  return html`<span class="chip" translate="no" role="img" aria-label=${wilds.map(cardName).join(", ")}>${rankOf(first)}${wilds.map(suitSign)}</span>`;
}

/**
 * @param {string[]} cards
 * @param {string[]} wilds
 */
export const fan = (cards, wilds = []) =>
  html`<span class="fan">${cards.map((name) => card(name, wilds))}</span>`;

/**
 * @param {GroupView} group
 * @param {string[]} wilds
 * @param {string | null} lifted
 */
function groupFan({ cards, standsFor, whole }, wilds, lifted) {
  const standIns = whole ? standsFor.filter((meaning, at) => meaning !== cards[at]) : [];
  const used = cards.filter((name, at) => name !== standsFor[at]);
  const liftedAt = cards.indexOf(lifted ?? "");
  return html`<span class="group ${whole ? "whole" : ""}" role="group" aria-label=${t(whole ? "hand.meld" : "hand.started")}>
    <span class="fan">${cards.map((name, at) => card(name, wilds, at === liftedAt ? " deciding" : ""))}</span>
    ${standIns.map((meaning, at) => html`<span class="stand-in">${chip(used[at] ?? meaning)}=${chip(meaning)}</span>`)}
  </span>`;
}

/**
 * A hand split into its melds, with what each stand-in stands for.
 * @param {Arranged} hand
 * @param {string[]} wilds
 * @param {string | null} deciding a card to lift out of its meld
 */
export function arrangedHand({ groups, loose }, wilds, deciding = null) {
  const decided = groups.find(({ cards }) => cards.includes(deciding ?? ""));
  return html`<span class="arranged">
    ${groups.map((group) => groupFan(group, wilds, group === decided ? deciding : null))}
    ${loose.length ? html`<span class="group" role="group" aria-label=${t("hand.loose")}>${fan(loose, wilds)}</span>` : nothing}
  </span>`;
}

/**
 * @param {Player[]} seats
 * @param {TableEvent} event
 */
export const eventLine = (seats, { kind, seat, card: name }) =>
  rich(`event.${kind}`, { name: html`<b><bdi>${seatName(seats, seat)}</bdi></b>`, card: name && chip(name) });

/**
 * A move as Python writes it, in words.
 * @param {string} move
 * @param {string | null} top of the discard pile
 */
export function moveText(move, top) {
  const [kind = "", name = top] = move.split(" ");
  return rich(`move.${kind}`, { card: name ? chip(name) : "" });
}
