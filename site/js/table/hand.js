// The watcher's own cards and the tools beside them.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { t } from "../i18n.js";
import { back, face, spokenCard } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { preferences } from "../preferences.js";
import { state } from "../state.js";
import { toggleSelected } from "./moves.js";
import { hand, meldMarks, placeOf, sortHand } from "./order.js";
import { pointedMove } from "./piles.js";
import { bottomSeat, plate } from "./seats.js";

/** @import { View } from "../protocol.js" */

/** @type {number | null} The one card that Tab stops at. */
let tabStop = null;

/** @param {FocusEvent} event */
function rememberTabStop({ target, currentTarget }) {
  if (!(target instanceof HTMLElement && currentTarget instanceof HTMLElement)) return;
  tabStop = Number(target.dataset.key);
  for (const card of currentTarget.querySelectorAll("button")) card.tabIndex = card === target ? 0 : -1;
}

/** @param {View} view */
function cardsTemplate(view) {
  const marks = preferences.settings.markMelds === "on" ? meldMarks(view) : new Map();
  if (placeOf(tabStop) < 0) tabStop = hand.cards[0]?.key ?? null;
  const pointed = hand.cards.filter(({ card }) => pointedMove(view) === `discard ${card}`);
  const advised = pointed.find(({ key }) => !marks.has(key)) ?? pointed[0];
  return repeat(
    hand.cards,
    ({ key }) => key,
    ({ key, card }) => {
      const meld = marks.get(key);
      const notes = [
        spokenCard(card, view.wilds),
        key === hand.drawn && t("hand.drawn"),
        meld !== undefined && t("hand.in-meld", { number: meld + 1 }),
      ];
      return html`<button type="button" class="held${key === hand.drawn ? " drawn" : ""}${key === advised?.key ? " pointed" : ""}"
        data-key=${key} data-card=${card} data-meld=${meld === undefined ? nothing : meld + 1} .tabIndex=${key === tabStop ? 0 : -1}
        aria-label=${notes.filter(Boolean).join(", ")} aria-pressed=${key === state.selected} @click=${() => toggleSelected(key)}
        >${face(card, view.wilds)}</button>`;
    },
  );
}

/** @param {View} view */
function stepsTemplate(view) {
  return html`<ol class="steps" aria-label=${t("steps")}>
    ${["draw", "combine", "discard"].map((step) => html`<li aria-current=${step === view.phase ? "step" : nothing}>${t(`steps.${step}`)}</li>`)}
  </ol>`;
}

/** The cards are keyed by round, because `repeat` leaves a marker behind for each that goes. @param {View} view */
export function handTemplate(view) {
  const seat = bottomSeat(view);
  return html`
    <div class="hand ${view.seats[seat]?.status}" data-testid="hand" role="toolbar" aria-label=${t("hand")} @focusin=${rememberTabStop}>
      ${keyed(view.id, cardsTemplate(view))}
      ${view.me === null ? html`<span class="fan">${Array.from({ length: view.seats[seat]?.cards ?? 0 }, back)}</span>` : nothing}
    </div>
    <div class="me">${plate(view, seat)}</div>
    <div class="sorting" role="group" aria-label=${t("sort")}>
      <span aria-hidden="true">${t("sort")}</span>
      ${["suit", "rank", "melds"].map((by) => button(t(`sort.${by}`), () => sortHand(by), { id: `sort-${by}`, off: !hand.cards.length }))}
    </div>
    ${stepsTemplate(view)}`;
}
