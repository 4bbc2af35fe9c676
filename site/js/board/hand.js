// The bottom seat: its cards or their cover, and the tools beside them.
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { back, face } from "../components/cards.js";
import { button, icon } from "../components/controls.js";
import { spokenCard } from "../i18n/cards.js";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { bottomSeat, plate } from "./seats.js";
import { firstRowLength, gapsAfter } from "./spacing.js";

/** @import { Moves } from "./moves.js" */
/** @import { Showing } from "./types.js" */

/**
 * @param {Showing} showing
 * @param {Moves} moves
 * @param {number | null} tabStop
 */
function cardsTemplate({ view, looks }, moves, tabStop) {
  const { hand, selected } = moves;
  const marks = looks.markMelds ? hand.meldMarks() : new Map();
  const pointed = hand.keyFor(moves.pointed);
  const stop = hand.placeOf(tabStop) < 0 ? hand.cards[0]?.key : tabStop;
  const melds = hand.cards.map(({ key }) => marks.get(key));
  const [gaps, firstRow] = [gapsAfter(melds), firstRowLength(melds)];
  return repeat(
    hand.cards,
    ({ key }) => key,
    ({ key, card }, at) => {
      const meld = melds[at];
      const endsRow = at === firstRow - 1;
      const classes = {
        drawn: key === hand.drawn,
        pointed: key === pointed,
        "before-gap": gaps.includes(at),
        "second-from-gap": gaps.includes(at + 1),
        "third-from-gap": gaps.includes(at + 2),
        "first-row": at < firstRow,
        "ends-row": endsRow,
      };
      const notes = [
        spokenCard(card, view.wilds),
        key === hand.drawn && t("hand.drawn"),
        meld !== undefined && t("hand.in-meld", { number: meld + 1 }),
      ];
      return html`<button type="button" class="held ${classMap(classes)}"
        data-key=${key} data-card=${card} data-meld=${meld === undefined ? nothing : meld + 1} .tabIndex=${key === stop ? 0 : -1}
        aria-label=${notes.filter(Boolean).join(", ")} aria-pressed=${key === selected}
        @click=${() => moves.select(key === selected ? null : key)}>${face(card, view.wilds, meld === undefined ? nothing : html`<i class="band"></i>`)}</button
        >${endsRow && at < hand.cards.length - 1 ? html`<i class="row-break"></i>` : nothing}`;
    },
  );
}

/**
 * It is made anew for each person, so that its guard starts again.
 * @param {Showing} showing
 * @param {Moves} moves
 */
function coverTemplate({ view, cover, ready }, moves) {
  if (!cover?.due) return nothing;
  const label = t("handover.show", { name: seatName(view.seats, cover.seat) });
  const uncover = () => moves.report({ type: "uncover", seat: cover.seat });
  const press = button(label, uncover, { id: "hand-over", kind: "main fresh", off: !ready });
  return keyed(
    `${view.roundId} ${view.at.step}`,
    html`<div class="hand-cover" data-testid="handover">${press}</div>`,
  );
}

/** @param {Moves} moves */
function arrangeButton(moves) {
  const { cards, canUndo, isArranged } = moves.hand;
  if (!cards.length) return nothing;
  const content = html`${icon(canUndo ? "undo" : "sort")}<span>${t(canUndo ? "hand.undo" : "hand.arrange")}</span>`;
  return button(content, () => moves.toggleArranging(), {
    id: "arrange",
    kind: "arrange",
    off: isArranged && !canUndo,
  });
}

/** @param {Moves} moves */
const stepsTemplate = ({ phase }) =>
  html`<ol class="steps" aria-label=${t("steps")}>
    ${["draw", "combine", "discard"].map((step) => html`<li aria-current=${step === phase ? "step" : nothing}>${t(`steps.${step}`)}</li>`)}
  </ol>`;

/**
 * The cards are keyed by round, because `repeat` leaves a marker behind for each that goes.
 * @param {Showing} showing
 * @param {Moves} moves
 * @param {number | null} tabStop the one card that Tab stops at
 */
export function handTemplate(showing, moves, tabStop) {
  const { view, looks, slots } = showing;
  const seat = bottomSeat(showing);
  const hidden = view.me === null ? (view.seats[seat]?.cards ?? 0) : 0;
  return html`
    <div class="hand ${view.seats[seat]?.status}" data-testid="hand" role="toolbar" aria-label=${t("hand")}>
      ${keyed(view.roundId, cardsTemplate(showing, moves, tabStop))}
      ${hidden ? html`<span class="fan">${Array.from({ length: hidden }, back)}</span>` : nothing}
    </div>
    ${coverTemplate(showing, moves)}
    <div class="me" data-seat=${view.me === null ? seat : nothing}>${plate(showing, seat)}</div>
    <div class="tools">${slots?.tools ?? (view.mode === "lesson" ? nothing : arrangeButton(moves))}</div>
    ${looks.guides && (view.me !== null || showing.cover) ? stepsTemplate(moves) : nothing}`;
}
