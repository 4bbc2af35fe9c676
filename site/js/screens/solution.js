// The answer to a puzzle or a mistake, with every discard and its count.
import { html, nothing } from "lit-html";
import { arrangedHand, chip, moveText } from "../components/cards.js";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { openScreen } from "../services/dialogs.js";

/** @import { CountedDiscard, Exercise, Solution } from "../protocol/messages.js" */

/**
 * @param {Solution} solution
 * @param {string} move
 */
function countsTable({ counts, best }, move) {
  const nearest = counts[0]?.distance;
  const row = (/** @type {CountedDiscard} */ { card, distance, outs, helpful }) => {
    const [isBest, isYours] = [best.includes(`discard ${card}`), move === `discard ${card}`];
    return html`<tr class="${isBest ? "best" : ""} ${isYours ? "yours" : ""}">
      <th scope="row">${chip(card)} <small>${[isBest && t("exercise.best"), isYours && t("exercise.yours")].filter(Boolean).join(", ")}</small></th>
      <td>${distance}</td>
      <td><b>${outs}</b></td>
    </tr>
    ${(isBest || isYours) && distance === nearest ? html`<tr class="helpful"><td colspan="3"><span class="chips">${helpful.map(chip)}</span></td></tr>` : nothing}`;
  };
  return html`<table class="counts" data-testid="counts">
    <thead><tr>${["throw", "distance", "outs"].map((column) => html`<th scope="col">${t(`exercise.${column}`)}</th>`)}</tr></thead>
    <tbody>${counts.map(row)}</tbody>
  </table>`;
}

/** @param {{name: string, exercise: Exercise, move: string, solution: Solution, next: () => unknown, onwardLabel: string}} answered */
export function openSolution({ name, exercise, move, solution, next, onwardLabel }) {
  const { right, best, counts, rating, gain } = solution;
  const { arranged, wilds } = exercise.view;
  const top = exercise.view.discards.at(-1) ?? null;
  const sequel = () => {
    if (name === "mistake") return right ? nothing : t("mistake.returns");
    return gain
      ? t("puzzle.rating-moved", { rating, gain: gain > 0 ? `+${gain}` : `−${-gain}` })
      : t("puzzle.rating-kept", { rating });
  };
  openScreen({
    id: "solution",
    title: () => t(right ? "exercise.right" : "exercise.wrong"),
    body: () => html`<p class="advice">${right ? nothing : `${t("review.better")}: `}${best.map((one, at) => [at ? " / " : "", moveText(one, top)])}</p>
      ${arranged ? arrangedHand(arranged, wilds) : nothing}
      <p data-testid="sequel">${sequel()}</p>
      ${counts.length ? [countsTable(solution, move), html`<p class="note">${t(`${name}.method`)}</p>`] : nothing}`,
    footer: () => button(t(onwardLabel), next, { id: "solution-onward", kind: "main" }),
  });
}
