// The middle of the table: the stock, the discard pile and the turned card.
import { html, nothing } from "lit-html";
import { waitOutDoubleTap } from "../game/bots.js";
import { t } from "../i18n.js";
import { back, card, chip, face, spokenCard } from "../parts/cards.js";
import { button, icon } from "../parts/controls.js";
import { preferences } from "../preferences.js";
import { startLesson } from "../screens/menu.js";
import { openDiscards } from "../screens/reference.js";
import { phase, state } from "../state.js";
import { read } from "../storage.js";
import { play, pressDiscardPile } from "./moves.js";

/** @import { View } from "../protocol.js" */

/** The move that the coach or the guided hand points at. @param {View} view */
export const pointedMove = (view) => (view.kind === "lesson" ? view.legal[0] : state.advised);

/** The guided hand is offered until the first move of someone who has never finished a round. @param {View} view */
const isNewcomer = (view) =>
  view.kind === "match" && !view.step && !view.wilds.length && !read("journal") && !preferences.orders.lesson;

let lastPointer = "";

/** @param {() => unknown} press */
const listeners = (press) => ({
  /** @param {MouseEvent} event */
  handleEvent(event) {
    if (event instanceof PointerEvent && event.type === "pointerdown") lastPointer = event.pointerType;
    else if (lastPointer === "touch") {
      waitOutDoubleTap();
      press();
    } else if (event.detail < 2) press();
  },
});
const onStock = listeners(() => play("stock"));
const onPile = listeners(pressDiscardPile);

/** @param {View} view */
export function pilesTemplate(view) {
  const [top, under] = [view.discards.at(-1), view.discards.at(-2)];
  const canDraw = phase() === "draw";
  const canDiscard = phase() === "discard" && state.selected !== null;
  const pileName = top ? t("speak.pile", { card: spokenCard(top, view.wilds) }) : t("table.pile-empty");
  const look = (/** @type {string} */ move, /** @type {boolean} */ open) =>
    `pile${open ? " open" : ""}${pointedMove(view) === move ? " pointed" : ""}`;
  return html`<div class="middle">
    <p class="direction">${icon("round")}${t("table.direction")}</p>
    <div class="piles">
      <div>
        <button type="button" class="${look("stock", canDraw && view.legal.includes("stock"))} ${view.stock > 1 ? "deep" : ""}" data-testid="stock" data-draw="stock"
          aria-label=${t("speak.stock", { count: view.stock })} @pointerdown=${onStock} @click=${onStock}>
          ${view.stock > 1 ? back() : nothing}
          <span class="top">${view.stock ? back() : nothing}</span>
        </button>
        <p class="pile-name" aria-hidden="true">${t("table.stock")} <b>${view.stock}</b></p>
      </div>
      <div>
        <button type="button" class=${look("take", (canDraw && view.legal.includes("take")) || canDiscard)} data-testid="discard-pile" data-draw="take"
          aria-label=${pileName} @pointerdown=${onPile} @click=${onPile}>
          ${under ? face(under, view.wilds) : nothing}
          <span class="top">${top ? card(top, view.wilds) : nothing}</span>
        </button>
        ${button(html`${t("table.pile")} <b>${view.discards.length}</b>${icon("look")}`, openDiscards, { id: "look", label: t("table.look", { count: view.discards.length }), kind: "plain pile-name" })}
      </div>
    </div>
    <div class="wilds" data-testid="wilds">
      ${isNewcomer(view) ? button(t("table.newcomer"), startLesson, { id: "newcomer" }) : nothing}
      ${view.turned ? html`<span class="captioned" data-testid="turned">${card(view.turned)}${t("table.turned")}</span>` : nothing}
      ${view.wilds.length ? html`<span class="captioned"><span class="chips">${view.wilds.map(chip)}</span>${t("table.wild")}</span>` : nothing}
    </div>
  </div>`;
}
