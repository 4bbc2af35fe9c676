// The discard pile and the moves of this round, or what one player took and threw.
import { html } from "lit-html";
import { card, eventLine } from "../../components/cards.js";
import { radios } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { openScreen } from "../../services/dialogs.js";
import { shownView } from "../../services/scenes.js";

/** @import { TableView } from "../../protocol/messages.js" */

/** These name a seat, but are nobody's move. */
const TABLE_EVENTS = ["reshuffle", "void"];

/**
 * @param {TableView} view
 * @param {number | null} seat
 */
function movesOf({ log, discards, seats, wilds }, seat) {
  const events = log
    .filter((event) => seat === null || (event.seat === seat && !TABLE_EVENTS.includes(event.kind)))
    .reverse();
  const cardsOf = (/** @type {string[]} */ ...kinds) =>
    events.flatMap((event) => (event.card && kinds.includes(event.kind) ? event.card : []));
  const empty = html`<p class="note">${t("moves.nothing")}</p>`;
  /**
   * @param {string} name
   * @param {string[]} cards
   */
  const spread = (name, cards) => html`<h3>${t(`moves.${name}`)}</h3>
    <div class="spread small" data-testid="cards-${name}">${cards.length ? cards.map((one) => card(one, wilds)) : empty}</div>`;
  return html`${
    seat === null
      ? spread("pile", [...discards].reverse())
      : [spread("took", cardsOf("take", "claim")), spread("threw", cardsOf("discard"))]
  }
    <h3>${t("moves.list")}</h3>
    ${events.length ? html`<ol class="lines" reversed>${events.map((event) => html`<li>${eventLine(seats, event)}</li>`)}</ol>` : empty}`;
}

/** @param {number | null} seat with none, everyone's */
export function openMoves(seat = null) {
  /** @param {TableView} view */
  const seatChoice = ({ seats }) =>
    radios({
      name: "whose",
      label: t("moves.whose"),
      options: [
        ["", t("moves.everyone")],
        ...seats.map((_, at) => [`${at}`, html`<bdi>${seatName(seats, at)}</bdi>`]),
      ],
      value: `${seat ?? ""}`,
      choose: (value) => (seat = value ? Number(value) : null),
    });
  openScreen({
    id: "moves",
    title: () => t("bar.moves"),
    body() {
      const view = shownView();
      return view && [seatChoice(view), movesOf(view, seat)];
    },
  });
}
