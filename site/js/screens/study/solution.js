// The answer to a puzzle, with every discard and its count, or to a mistake that was tried again.
import { html, nothing } from "lit-html";
import { arrangedHand, chip } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { betterBox, choiceBox, copies, labelledMove, standingText } from "../../components/reasons.js";
import { seenChips } from "../../components/seen-cards.js";
import { rich, t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";

/** @import { Choice, CountedDiscard, Exercise, Retried, Solution } from "../../protocol/messages.js" */

/**
 * @param {string} key
 * @param {CountedDiscard} count
 */
const countText = (key, { card, distance, outs }) =>
  rich(key, { card: chip(card), distance: t("puzzle.distance", { count: distance }), count: outs });

/** @param {Solution} solution */
function answerText({ counts: [best], compared }) {
  if (!best) return nothing;
  return [
    countText(best.distance ? "puzzle.answer" : "puzzle.answer-wins", best),
    " ",
    compared
      ? countText(compared.distance > best.distance ? "puzzle.further" : "puzzle.fewer", compared)
      : nothing,
  ];
}

/**
 * Each count unfolds into the cards that make it up. Those of the opening sentences are open.
 * @param {Solution} solution
 * @param {string} move
 */
function countsList({ counts, best, compared }, move) {
  const row = (/** @type {CountedDiscard} */ count) => {
    const [isBest, isYours] = [best.includes(`discard ${count.card}`), move === `discard ${count.card}`];
    const isOpen = isBest || (count.card === compared?.card && count.distance === counts[0]?.distance);
    const marks = [isBest && t("exercise.best"), isYours && t("exercise.yours")].filter(Boolean).join(", ");
    return html`<details class="${isBest ? "best" : ""} ${isYours ? "yours" : ""}" ?open=${isOpen}>
      <summary>${chip(count.card)} ${standingText(count)} <small>${marks && `(${marks})`}</small></summary>
      <p class="chips">${count.useful.map(copies)}</p>
    </details>`;
  };
  return html`<div class="counts" data-testid="counts">${counts.map(row)}</div>`;
}

/**
 * @param {Exercise} exercise
 * @param {string} move
 * @param {Solution} solution
 */
function puzzleBody({ view, seen }, move, solution) {
  const { rating, gain, kept } = solution;
  const sequel = gain
    ? t("puzzle.rating-moved", { rating, gain: gain > 0 ? `+${gain}` : `−${-gain}` })
    : t("puzzle.rating-kept", { rating });
  return html`<p data-testid="answer">${answerText(solution)}</p>
    <div role="group" aria-label=${t("puzzle.kept")}>${arrangedHand(kept, view.wilds)}</div>
    <p class="note" data-testid="sequel">${sequel}</p>
    <h3>${t("puzzle.every-discard")}</h3>
    <p class="note">${t("puzzle.method")}</p>
    ${seenChips(seen ?? [], view.turned)}
    ${countsList(solution, move)}`;
}

/**
 * @param {Exercise} exercise
 * @param {string} move
 * @param {Retried} retried
 */
function retryBody({ view: { arranged, wilds, discards, seats } }, move, { right, choices }) {
  const best = /** @type {Choice} */ (choices[0]);
  const yours = choices.find((choice) => choice.move === move) ?? best;
  const top = discards.at(-1) ?? null;
  const advised = labelledMove(t(right ? "mistake.coachs" : "review.better"), best.move, top);
  return html`${choiceBox(labelledMove(t("review.played"), move, top), yours, seats, right ? "better" : "worse")}
    ${yours === best ? nothing : betterBox(advised, best, yours, seats)}
    ${arranged ? arrangedHand(arranged, wilds) : nothing}
    ${right ? nothing : html`<p data-testid="sequel">${t("mistake.returns")}</p>`}`;
}

/** @param {{exercise: Exercise, move: string, solution: Solution | Retried, next: () => unknown, onwardLabel: string}} answered */
export function openSolution({ exercise, move, solution, next, onwardLabel }) {
  const praise = solution.best.includes(move) ? "exercise.right" : "mistake.fine";
  openScreen({
    id: "solution",
    title: () => t(solution.right ? praise : "exercise.wrong"),
    body: () =>
      "counts" in solution ? puzzleBody(exercise, move, solution) : retryBody(exercise, move, solution),
    footer: () => button(t(onwardLabel), next, { id: "solution-onward", kind: "main" }),
  });
}
