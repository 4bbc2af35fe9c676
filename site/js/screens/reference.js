// Screens that only show what is already known: scores, a replay's cards and the keys.
import { html, nothing } from "lit-html";
import { arrangedHand, card } from "../components/cards.js";
import { scoreboard } from "../components/people.js";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { openScreen } from "../services/dialogs.js";
import { shownView } from "../services/scenes.js";

/** @import { Arranged, ReplayFrame, TableView } from "../protocol/messages.js" */

const KEYS =
  "tab arrows shift enter escape stock take discard call pass sort next hint read-hand read-pile read-table help";

/**
 * @param {string} id
 * @param {string} title
 * @param {(view: TableView) => unknown} body
 */
function openForView(id, title, body) {
  const bodyNow = () => {
    const view = shownView();
    return view && body(view);
  };
  openScreen({ id, title: () => t(title), body: bodyNow });
}

export const openScores = () => openForView("scores", "menu.scores", scoreboard);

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

export function openKeys() {
  const row = (/** @type {string} */ name) =>
    html`<dt><kbd>${t(`key.${name}`)}</kbd></dt><dd>${t(`key.${name}.help`)}</dd>`;
  openScreen({
    id: "keys",
    title: () => t("menu.keys"),
    body: () => html`<dl class="terms">${KEYS.split(" ").map(row)}</dl>`,
  });
}
