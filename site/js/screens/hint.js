// The coach's advice on the move to make now.
import { html, nothing } from "lit-html";
import { ask, reportFailure } from "../game/python.js";
import { percent, t } from "../i18n.js";
import { chip, moveText } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { phase, state, update } from "../state.js";
import { play } from "../table/moves.js";
import { distanceText } from "../words.js";
import { openScreen } from "./screen.js";

/** @typedef {{move: string, reason: string, distance: number, chance: number, useful: {card: string, unseen: number}[]}} Hint */

/** One row for each number of unseen copies, most first. @param {Hint["useful"]} useful */
function usefulRows(useful) {
  const counts = [...new Set(useful.map(({ unseen }) => unseen))].sort((a, b) => b - a);
  return counts.map((count) => {
    const cards = useful.filter(({ unseen }) => unseen === count).map(({ card }) => chip(card));
    return html`<dt>${count}×</dt><dd class="chips">${cards}</dd>`;
  });
}

/** @param {Hint} hint @param {string | null} top */
const hintBody = ({ move, reason, distance, useful, chance }, top) =>
  html`<p class="advice" data-move=${move}>${moveText(move, top)}</p>
    <p>${t(reason === "stock" && useful.some(({ card }) => card === top) ? "hint.stock-anyway" : `hint.${reason}`, { chance: percent(chance) })}</p>
    ${
      reason === "wins"
        ? nothing
        : html`<p><b>${distanceText(distance)}.</b> ${useful.length ? t("hint.useful") : nothing}</p>
      <dl class="useful">${usefulRows(useful)}</dl>`
    }`;

export async function openHint() {
  const { view } = state;
  if (!view?.legal.length || view.kind === "lesson" || phase() !== view.phase) return;
  /** @type {Hint | undefined} */
  const hint = await ask("hint").catch(reportFailure);
  if (!hint || state.view !== view || state.pending) return;
  update({ advised: hint.move });
  openScreen({
    id: "hint",
    title: () => t("hint"),
    body: () => hintBody(hint, view.discards.at(-1) ?? null),
    footer: (close) => {
      const follow = () => {
        close();
        play(hint.move);
      };
      return button(t("hint.follow"), follow, { id: "follow", kind: "main" });
    },
  });
}
