// The answer to a puzzle, with every discard and its count, or to a mistake that was tried again.
import { html, nothing } from "lit-html";
import { arrangedHand, chip } from "../../components/cards.js";
import { choiceBox, copies, labelledMove, standingText } from "../../components/reasons.js";
import { seenChips } from "../../components/seen-cards.js";
import { rich, t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";

/** @import { CountedDiscard, Exercise, Retried, Solution } from "../../protocol/messages.js" */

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
 * It unfolds into the cards that make it up.
 * @param {CountedDiscard} count
 */
function countRow(count) {
  const marks = /** @type {const} */ (["best", "yours"]).filter((mark) => count[mark]);
  const said = marks.map((mark) => t(`exercise.${mark}`)).join(", ");
  return html`<details class=${marks.join(" ")} ?open=${count.told}>
    <summary>${chip(count.card)} ${standingText(count)} <small>${said && `(${said})`}</small></summary>
    <p class="chips">${count.useful.map(copies)}</p>
  </details>`;
}

/**
 * @param {Exercise} exercise
 * @param {Solution} solution
 */
function puzzleBody({ view, seen }, solution) {
  const { rating, gain, kept, counts } = solution;
  const sequel = gain
    ? t("puzzle.rating-moved", { rating, gain: gain > 0 ? `+${gain}` : `−${-gain}` })
    : t("puzzle.rating-kept", { rating });
  return html`<p data-testid="answer">${answerText(solution)}</p>
    <div role="group" aria-label=${t("puzzle.kept")}>${arrangedHand(kept, view.wilds)}</div>
    <p class="note" data-testid="sequel">${sequel}</p>
    <h3>${t("puzzle.every-discard")}</h3>
    <p class="note">${t("puzzle.method")}</p>
    ${seenChips(seen ?? [], view.turned)}
    <div class="counts" data-testid="counts">${counts.map(countRow)}</div>`;
}

/**
 * @param {Exercise} exercise
 * @param {Retried} retried
 */
function retryBody({ view: { arranged, wilds, discards, seats } }, { right, played, better }) {
  const top = discards.at(-1) ?? null;
  const advised = t(right ? "mistake.coachs" : "review.better");
  return html`${choiceBox(labelledMove(t("review.played"), played.move, top), played, seats, right ? "better" : "worse")}
    ${better ? choiceBox(labelledMove(advised, better.move, top), better, seats, "better") : nothing}
    ${arranged ? arrangedHand(arranged, wilds) : nothing}
    ${right ? nothing : html`<p data-testid="sequel">${t("mistake.returns")}</p>`}`;
}

/**
 * @param {Exercise} exercise
 * @param {string} move
 * @param {Solution | Retried} solution
 * @param {unknown} onward a button
 */
export function openSolution(exercise, move, solution, onward) {
  const praise = solution.best.includes(move) ? "exercise.right" : "mistake.fine";
  openScreen({
    id: "solution",
    title: () => t(solution.right ? praise : "exercise.wrong"),
    body: () => ("counts" in solution ? puzzleBody(exercise, solution) : retryBody(exercise, solution)),
    footer: () => onward,
  });
}
