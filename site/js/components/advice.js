// A hint: the move and one sentence, with the counts and the other moves folded away.
import { html, nothing } from "lit-html";
import { rich, t } from "../i18n/i18n.js";
import { chip, moveText } from "./cards.js";
import { choiceBox, reasonsText, standingLine, standingText } from "./reasons.js";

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

/**
 * @param {Choice} best
 * @param {TableView} view
 */
function counts(best, { seats }) {
  const further = best.reasons.slice(1);
  return html`<details data-testid="hint-counts">
    <summary>${t("hint.counts")}</summary>
    ${further.length ? html`<p>${reasonsText(further, seats)}</p>` : nothing}
    ${standingLine(best)}
    <dl class="useful" aria-label=${t("hint.useful")}>${usefulRows(best.useful)}</dl>
  </details>`;
}

/**
 * @param {Choice[]} choices
 * @param {TableView} view
 */
function alternatives(choices, { seats, discards }) {
  const row = (
    /** @type {Choice} */ choice,
  ) => html`<details name="why-not" data-testid="why-not" data-choice=${choice.move}>
    <summary><span>${moveText(choice.move, discards.at(-1) ?? null)}</span> <small>${standingText(choice)}</small></summary>
    <p>${reasonsText(choice.reasons, seats)}</p>
  </details>`;
  return html`<details class="alternatives" data-testid="other-moves"><summary>${t("hint.why-not")}</summary>${choices.map(row)}</details>`;
}

/**
 * @param {Advice} advice
 * @param {TableView} view
 * @param {string | null} picked the card that is selected in the hand
 */
export function adviceBody({ move, choices }, view, picked) {
  const [best, ...others] = /** @type {[Choice, ...Choice[]]} */ (choices);
  const asked = others.find((choice) => choice.move === `discard ${picked}`);
  return html`<section data-choice=${move}>
      <p class="advice" data-move=${move}>${moveText(move, view.discards.at(-1) ?? null)}</p>
      <p data-testid="hint-reason">${reasonsText(best.reasons.slice(0, 1), view.seats)}</p>
      ${best.distance ? counts(best, view) : nothing}
    </section>
    ${asked && picked ? choiceBox(rich("hint.why-not-card", { card: chip(picked) }), asked, view.seats, "worse") : nothing}
    ${others.length && view.phase !== "fold" ? alternatives(others, view) : nothing}`;
}
