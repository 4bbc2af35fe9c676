// What taps, drags and keys come down to. They share one selection, and none of this touches the page.
import { cardName } from "../i18n/cards.js";
import { t } from "../i18n/i18n.js";
import { HandOrder } from "./hand-order.js";

/** @import { TableView } from "../protocol/messages.js" */
/** @import { Intent, Showing, SortBy } from "./types.js" */

/**
 * The string that says why a move is not among the legal ones.
 * @param {TableView} view
 * @param {string} move
 */
function reminderFor({ phase, taught }, move) {
  const discarding = move.startsWith("discard");
  if (phase !== "draw" && phase !== "discard") return `nudge.${phase}`;
  if (phase === "draw" && discarding) return "nudge.draw";
  if (phase === "discard" && !discarding) return "nudge.discard";
  if (taught) return "error.off-lesson";
  return discarding ? "error.just-taken" : "nudge.stock-only";
}

export class Moves {
  hand = new HandOrder();
  /** @type {Showing | null} */
  showing = null;
  /** @type {number | null} The key of the selected card. */
  selected = null;
  /** @type {(() => string) | null} Why the last tap did nothing. */
  reminder = null;

  #outside;

  /** @param {{report: (intent: Intent) => void, redraw: () => void, say: (text: string) => void}} outside */
  constructor(outside) {
    this.#outside = outside;
    this.report = outside.report;
  }

  /** @param {Showing | null} showing */
  follow(showing) {
    const isNews = showing?.view !== this.showing?.view;
    this.showing = showing;
    if (!isNews) return;
    this.reminder = null;
    if (!showing) this.hand = new HandOrder();
    const wasDiscarding = this.hand.leaving !== null;
    const hasChanged = !showing || this.hand.follow(showing.view, showing.looks, showing.order);
    if (hasChanged || wasDiscarding) this.selected = null;
  }

  /** The phase in which this seat can move right now, if any. */
  get phase() {
    return this.showing?.ready && this.showing.view.legal.length ? this.showing.view.phase : null;
  }

  /** The move that the coach or the guided hand points at. */
  get pointed() {
    return this.showing?.view.taught ?? this.showing?.pointed ?? null;
  }

  /**
   * @param {string} move
   * @returns {boolean} whether it was reported
   */
  play(move) {
    const view = this.showing?.view;
    if (!view || !this.phase) return false;
    if (view.legal.includes(move)) {
      this.#outside.report({ type: "move", move });
      return true;
    }
    const [, card] = move.split(" ");
    this.#remind(() => t(reminderFor(view, move), { card: card ? cardName(card) : "" }));
    return false;
  }

  /** @param {number | null} key */
  discard(key) {
    const card = this.hand.cardOf(key);
    if (card) {
      // Set first, because the answer may come before `play` returns.
      if (this.phase && this.showing?.view.legal.includes(`discard ${card}`)) this.hand.leaving = key;
      this.play(`discard ${card}`);
    } else if (this.phase === "discard") this.#remind(() => t("nudge.choose"));
  }

  /**
   * A draw that was dragged to a place in the hand.
   * @param {string} move
   * @param {number} place
   */
  drawTo(move, place) {
    if (this.phase !== "draw") return;
    this.hand.arrivingAt = place;
    if (!this.play(move)) this.hand.arrivingAt = null;
  }

  pressDiscardPile() {
    if (this.phase === "discard") this.discard(this.selected);
    else this.play("take");
  }

  /** Makes the move that glows, with the very card that glows. */
  playPointed() {
    if (this.pointed) this.#playWithCard(this.pointed);
  }

  /** @param {number | null} key */
  select(key) {
    this.selected = key;
    this.reminder = null;
    this.#outside.redraw();
  }

  /** @param {SortBy} by */
  sort(by) {
    this.hand.sort(by);
    this.#rearranged();
  }

  /** Arranges the hand, or undoes that if nothing has moved since. */
  toggleArranging() {
    if (this.hand.canUndo) this.hand.undoArranging();
    else if (!this.hand.isArranged) this.hand.arrange();
    this.#rearranged();
  }

  /** Makes a move that wins at once, if there is one. */
  win() {
    const [move] = this.showing?.view.winning ?? [];
    if (move) this.#playWithCard(move);
  }

  /**
   * @param {number} key
   * @param {number} place
   */
  moveCard(key, place) {
    this.hand.move(key, place);
    this.#rearranged();
  }

  /**
   * @param {number} key
   * @param {number} by
   */
  shiftCard(key, by) {
    const { hand } = this;
    this.moveCard(key, hand.placeOf(key) + by);
    const card = cardName(hand.cardOf(key) ?? "JK");
    this.#outside.say(t("hand.moved", { card, place: hand.placeOf(key) + 1, count: hand.cards.length }));
  }

  /** @param {string} move */
  #playWithCard(move) {
    const key = this.hand.keyFor(move);
    if (key === null) this.play(move);
    else this.discard(key);
  }

  #rearranged() {
    this.#outside.redraw();
    this.#outside.report({ type: "arrange" });
  }

  /** @param {() => string} text */
  #remind(text) {
    this.reminder = text;
    this.#outside.redraw();
    this.#outside.say(text());
  }
}
