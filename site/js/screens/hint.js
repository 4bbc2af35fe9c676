// The coach's advice on the move to make now, and why not any other.
import { html, nothing } from "lit-html";
import { chip, moveText } from "../components/cards.js";
import { button } from "../components/controls.js";
import { momentText, reasonsText, standingText } from "../components/reasons.js";
import { percent, rich, t } from "../i18n/i18n.js";
import { openScreen } from "../services/dialogs.js";
import { board } from "../services/table.js";

/** @import { Advice, Choice, TableView } from "../protocol/messages.js" */

/**
 * One row for each number of unseen copies, most first.
 * @param {Choice["useful"]} useful
 */
function usefulRows(useful) {
  const counts = [...new Set(useful.map(({ unseen }) => unseen))].sort((a, b) => b - a);
  return counts.map((count) => {
    const cards = useful.filter(({ unseen }) => unseen === count).map(({ card }) => chip(card));
    return html`<dt>${count}×</dt><dd class="chips">${cards}</dd>`;
  });
}

/** @param {Choice} choice */
const numbers = (choice) =>
  html`<p data-testid="standing">${momentText(choice)} <b>${standingText(choice)}</b></p>
    <dl class="useful" aria-label=${t("hint.useful")}>${usefulRows(choice.useful)}</dl>`;

/**
 * @param {Choice[]} choices
 * @param {TableView} view
 */
function alternatives(choices, { seats, discards }) {
  const row = (/** @type {Choice} */ choice) => html`<details name="why-not" data-testid="why-not">
    <summary><span>${moveText(choice.move, discards.at(-1) ?? null)}</span> <small>${standingText(choice)}</small></summary>
    <p>${reasonsText(choice, seats)}</p>
  </details>`;
  return html`<div class="alternatives"><h3>${t("hint.why-not")}</h3>${choices.map(row)}</div>`;
}

/**
 * @param {Advice} advice
 * @param {TableView} view
 * @param {string | null} picked the card that is selected in the hand
 */
function hintBody({ move, chance, choices }, view, picked) {
  const [best, ...others] = /** @type {[Choice, ...Choice[]]} */ (choices);
  const folding = view.phase === "fold";
  const asked = others.find((choice) => choice.move === `discard ${picked}`);
  return html`<p class="advice" data-move=${move}>${moveText(move, view.discards.at(-1) ?? null)}</p>
    <p data-testid="reasons">${reasonsText(best, view.seats)}${folding ? t(`hint.${move}`, { chance: percent(chance) }) : nothing}</p>
    ${asked && picked ? html`<p data-testid="why-not-picked"><b>${rich("hint.why-not-card", { card: chip(picked) })}</b> ${reasonsText(asked, view.seats)}</p>` : nothing}
    ${best.distance ? numbers(best) : nothing}
    ${others.length && !folding ? alternatives(others, view) : nothing}`;
}

/**
 * @param {Advice} advice
 * @param {TableView} view
 */
export function openHint(advice, view) {
  const picked = board.moves.hand.cardOf(board.moves.selected) ?? null;
  openScreen({
    id: "hint",
    title: () => t("hint"),
    body: () => hintBody(advice, view, picked),
    footer: (close) => {
      const follow = () => {
        close();
        board.moves.playPointed();
      };
      return button(t("hint.follow"), follow, { id: "follow", kind: "main" });
    },
  });
}
