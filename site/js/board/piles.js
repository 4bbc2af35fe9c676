// The middle of the table: the stock, the discard pile and the turned card.
import { html, nothing } from "lit-html";
import { back, card, face, wildChips } from "../components/cards.js";
import { icon } from "../components/controls.js";
import { spokenCard } from "../i18n/cards.js";
import { t } from "../i18n/i18n.js";

/** @import { TableView } from "../protocol/messages.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Showing } from "./types.js" */

/** @param {TableView} view */
export function pileSpeech({ discards, wilds }) {
  const top = discards.at(-1);
  return top ? t("speak.pile", { card: spokenCard(top, wilds) }) : t("table.pile-empty");
}

/**
 * Safari's clicks do not say what made them, so the pile notes that as it is pressed.
 * @param {PointerEvent} event
 */
function notePointer({ currentTarget, pointerType }) {
  /** @type {HTMLElement} */ (currentTarget).dataset.pointer = pointerType;
}

/**
 * The second click of a mouse's double click is ignored.
 * @param {Moves} moves
 * @param {() => unknown} press
 */
const onClick =
  (moves, press) =>
  (/** @type {MouseEvent} */ { currentTarget, detail }) => {
    const byTouch = /** @type {HTMLElement} */ (currentTarget).dataset.pointer === "touch";
    if (byTouch) moves.report({ type: "touch-pile" });
    if (byTouch || detail < 2) press();
  };

/**
 * @param {"stock" | "pile"} name
 * @param {number} count
 */
const captions = (name, count) =>
  html`<p class="pile-name" aria-hidden="true">${t(`table.${name}`)}</p><b class="count" aria-hidden="true">${count}</b>`;

/**
 * @param {Showing} showing
 * @param {Moves} moves
 */
export function pilesTemplate({ view, looks }, moves) {
  const [top, under] = [view.discards.at(-1), view.discards.at(-2)];
  const canDraw = (/** @type {string} */ move) => moves.phase === "draw" && view.legal.includes(move);
  const canDiscard = moves.phase === "discard" && moves.selected !== null;
  const look = (/** @type {string} */ move, /** @type {boolean} */ open) =>
    `pile${open ? " open" : ""}${moves.pointed === move ? " pointed" : ""}`;
  const direction = looks.clockwise ? "clockwise" : "anticlockwise";
  return html`<div class="middle"><div class="piles ${view.turned ? "with-turned" : ""} ${view.wilds.length ? "with-wilds" : ""} ${view.wilds.length > 3 ? "many-wilds" : ""} ${looks.guides ? "with-direction" : ""}">
    ${looks.guides ? html`<p class="direction ${direction}">${icon("round")}${t(`direction.${direction}`)}</p>` : nothing}
    <div class="place">
      <button type="button" class="${look("stock", canDraw("stock"))} ${view.stock > 1 ? "deep" : ""}" data-testid="stock" data-draw="stock"
        aria-label=${t("speak.stock", { count: view.stock })} @pointerdown=${notePointer} @click=${onClick(moves, () => moves.play("stock"))}>
        ${view.stock > 1 ? back() : nothing}
        <span class="top">${view.stock ? back() : nothing}</span>
      </button>
      ${captions("stock", view.stock)}
    </div>
    <div class="place">
      <button type="button" class=${look("take", canDraw("take") || canDiscard)} data-testid="discard-pile" data-draw="take"
        aria-label=${pileSpeech(view)} @pointerdown=${notePointer} @click=${onClick(moves, () => moves.pressDiscardPile())}>
        ${under ? face(under, view.wilds) : nothing}
        <span class="top">${top ? card(top, view.wilds) : nothing}</span>
      </button>
      ${captions("pile", view.discards.length)}
    </div>
    ${view.turned ? html`<div class="place turned" data-testid="turned">${card(view.turned)}<p class="pile-name">${t("table.turned")}</p></div>` : nothing}
    ${view.wilds.length ? html`<p class="wilds" data-testid="wilds"><span>${t("table.wild")}</span><span class="chips">${wildChips(view.wilds)}</span></p>` : nothing}
  </div></div>`;
}
