// Cards, fans and hands, as they appear anywhere on the page.
import { html, nothing, svg } from "lit-html";
import { rich, t } from "../i18n.js";
import { cardName, rankOf, suitOf } from "../words.js";

/** @import { Arranged, Group } from "../protocol.js" */

/** @param {string} card @param {string[]} wilds */
const classes = (card, wilds) =>
  `card suit-${suitOf(card)} face-${card}${wilds.includes(card) ? " wild" : ""}`;
/** @param {string} card */
const drawing = (card) =>
  html`<svg viewBox="-120 -168 240 336" aria-hidden="true"><use href="#face-${card}"/></svg>`;

/** @param {string} card @param {string[]} wilds */
export const spokenCard = (card, wilds) =>
  cardName(card) + (wilds.includes(card) && card !== "JK" ? `, ${t("card.wild")}` : "");

/** A face-up card. tools/page/reading.py writes the same markup. @param {string} name @param {string[]} wilds */
export const card = (name, wilds = []) =>
  html`<span class=${classes(name, wilds)} data-card=${name} role="img" aria-label=${spokenCard(name, wilds)}>${drawing(name)}</span>`;

/** The picture alone, for a card that its parent names. @param {string} name @param {string[]} wilds */
export const face = (name, wilds) => html`<span class=${classes(name, wilds)}>${drawing(name)}</span>`;

export const back = () => html`<span class="card back"></span>`;

/** A card mentioned in a line of text. @param {string} name */
export const chip = (name) =>
  html`<span class="chip suit-${suitOf(name)}" role="img" aria-label=${cardName(name)}
    >${name === "JK" ? nothing : rankOf(name)}<svg viewBox="-500 -520 1000 1040" aria-hidden="true">${svg`<use href="#suit-${suitOf(name)}"/>`}</svg></span>`;

/** @param {string[]} cards @param {string[]} wilds */
export const fan = (cards, wilds = []) =>
  html`<span class="fan">${cards.map((name) => card(name, wilds))}</span>`;

/** @param {Group} group @param {string[]} wilds */
function groupFan({ cards, standsFor, whole }, wilds) {
  const standIns = whole ? standsFor.filter((meaning, at) => meaning !== cards[at]) : [];
  const used = cards.filter((name, at) => name !== standsFor[at]);
  return html`<span class="group ${whole ? "whole" : ""}" role="group" aria-label=${t(whole ? "hand.meld" : "hand.started")}>
    ${fan(cards, wilds)}
    ${standIns.map((meaning, at) => html`<span class="stand-in">${chip(used[at] ?? meaning)}=${chip(meaning)}</span>`)}
  </span>`;
}

/** A hand split into its melds, with what each stand-in stands for. @param {Arranged} hand @param {string[]} wilds */
export const arrangedHand = ({ groups, loose }, wilds) =>
  html`<span class="arranged">
    ${groups.map((group) => groupFan(group, wilds))}
    ${loose.length ? html`<span class="group" role="group" aria-label=${t("hand.loose")}>${fan(loose, wilds)}</span>` : nothing}
  </span>`;

/** A move as Python writes it, in words. @param {string} move @param {string | null} top of the discard pile */
export function moveText(move, top) {
  const [kind = "", name = top] = move.split(" ");
  return rich(`move.${kind}`, { card: name ? chip(name) : "" });
}
