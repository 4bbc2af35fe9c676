// Every hand and the stock, at one moment of a replay.
import { html, nothing } from "lit-html";
import { arrangedHand, card } from "../../components/cards.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { openScreen } from "../../services/dialogs.js";

/** @import { Arranged, ReplayFrame } from "../../protocol/messages.js" */

/** @param {ReplayFrame} frame */
export function openAllCards({ view: { seats, wilds }, hands, stock }) {
  const row = (/** @type {Arranged | null} */ hand, /** @type {number} */ at) =>
    hand &&
    html`<li>
      <p><bdi>${seatName(seats, at)}</bdi> <small>${seats[at]?.status === "folded" ? t("seat.folded") : nothing}</small></p>
      ${arrangedHand(hand, wilds)}
    </li>`;
  openScreen({
    id: "all-cards",
    title: () => t("replay.all"),
    body: () => html`<ul class="hands">${hands.map(row)}</ul>
      <h3>${t("replay.stock")}</h3>
      <div class="spread small" data-testid="stock-cards">${stock.map((name) => card(name, wilds))}</div>`,
  });
}
