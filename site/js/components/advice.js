// A hint: a button that names the move, and one sentence, with the counts and the other moves folded away.
import { html, nothing } from "lit-html";
import { rich, t } from "../i18n/i18n.js";
import { chip, moveText } from "./cards.js";
import { button } from "./controls.js";
import { choiceBox, copies, reasonsText, standingLine, standingText } from "./reasons.js";

/** @import { Advice, Choice, TableView } from "../protocol/messages.js" */

/**
 * @param {Choice} best
 * @param {TableView} view
 */
const counts = (best, { seats }) =>
  html`<details data-testid="hint-counts">
    <summary>${t("hint.counts")}</summary>
    ${standingLine(best)}
    <p class="chips useful" role="group" aria-label=${t("hint.useful")}>
      ${best.useful.map((one) => html`<span data-helping=${one.card} data-unseen=${one.unseen}>${copies(one)}</span>`)}
    </p>
    <p>${reasonsText(best.reasons.slice(1), seats)}</p>
  </details>`;

/**
 * @param {Choice} choice
 * @param {TableView} view
 */
const alternative = (choice, { seats, discards }) =>
  html`<details name="why-not" data-testid="why-not" data-choice=${choice.move}>
    <summary><span>${moveText(choice.move, discards.at(-1) ?? null)}</span> <small>${standingText(choice)}</small></summary>
    <p>${reasonsText(choice.reasons, seats)}</p>
  </details>`;

/**
 * What was asked comes first: with another card selected in the hand, that is why not to throw it.
 * @param {Advice} advice
 * @param {TableView} view
 * @param {string | null} picked the card that is selected
 * @param {() => void} follow
 */
export function adviceBody({ move, choices }, view, picked, follow) {
  const [best, ...others] = /** @type {[Choice, ...Choice[]]} */ (choices);
  const asked = others.find((choice) => choice.move === `discard ${picked}`);
  const whyNot = html`<details class="alternatives" data-testid="other-moves">
    <summary>${t("hint.why-not")}</summary>${others.map((choice) => alternative(choice, view))}
  </details>`;
  return html`${asked && picked ? choiceBox(rich("hint.why-not-card", { card: chip(picked) }), asked, view.seats, "worse") : nothing}
    <section data-choice=${move} data-move=${move}>
      ${asked ? html`<h3>${t("hint.instead")}</h3>` : nothing}
      ${button(moveText(move, view.discards.at(-1) ?? null), follow, { id: "follow", kind: "main advice" })}
      <p data-testid="hint-reason">${reasonsText(best.reasons.slice(0, 1), view.seats)}</p>
      ${best.distance ? counts(best, view) : nothing}
    </section>
    ${others.length && view.phase !== "fold" ? whyNot : nothing}`;
}
