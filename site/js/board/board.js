// The picture of one view. It is shown a view and reports intents, and knows nothing of where either goes.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { render } from "../components/render.js";
import { playSound } from "../components/sound.js";
import { Dragging } from "./drag.js";
import { Elements, keyOf } from "./elements.js";
import { handTemplate } from "./hand.js";
import { handKey } from "./keys.js";
import { deal, mayMove, measure, travel } from "./motion.js";
import { Moves } from "./moves.js";
import { pileSpeech, pilesTemplate } from "./piles.js";
import { isOut, promptTemplate } from "./prompt.js";
import { resultTemplate } from "./result.js";
import { seatsTemplate } from "./seats.js";
import { eventSpeech, handSpeech, roundSpeech, say, tableSpeech, turnSpeech } from "./speech.js";

/** @import { TableEvent, TableView } from "../protocol/messages.js" */
/** @import { Intent, Showing } from "./types.js" */

/** What takes the focus when it appears: it is all that there is to do. */
const SOLE_CHOICE = ".result .main, .hand-cover .main, .prompt .answer.main, [data-testid=call]";

export class Board {
  /** What the player can do, for keys and screens that act for them. */
  moves;
  #parts;
  #dragging;
  #log;
  /** @type {TableView | undefined} */
  #drawnView;
  #drawnOrder = "";
  /** @type {number | null} */
  #tabStop = null;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} log a live region
   * @param {(intent: Intent) => void} report
   */
  constructor(root, log, report) {
    const redraw = () => this.#draw();
    this.#log = log;
    this.#parts = new Elements(root);
    this.moves = new Moves({ report, redraw, say: (text) => say(log, text) });
    this.#dragging = new Dragging(this.#parts, this.moves, redraw);
    root.tabIndex = -1;
    root.addEventListener("focusin", ({ target }) => this.#moveTabStop(target));
    root.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Showing | null} showing null clears it, and it forgets the hand */
  show(showing) {
    this.moves.follow(showing);
    this.#draw();
  }

  /** How the cards lie, for whoever stores that. */
  get order() {
    return this.moves.hand.kept;
  }

  /** Puts the keyboard where the play is. */
  focus() {
    const choice = this.#parts.find(SOLE_CHOICE);
    if (choice) choice.focus({ preventScroll: true });
    else this.focusHand();
  }

  focusHand() {
    const parts = this.#parts;
    const card = parts.heldCard(this.moves.selected) ?? parts.heldCard(this.#tabStop) ?? parts.heldCards()[0];
    (card ?? parts.root).focus({ preventScroll: true });
  }

  /**
   * Says something to a screen reader, on request.
   * @param {"hand" | "pile" | "table"} what
   */
  read(what) {
    const view = this.moves.showing?.view;
    if (!view) return;
    const cards = this.moves.hand.cards.map(({ card }) => card);
    say(this.#log, { hand: handSpeech, pile: pileSpeech, table: tableSpeech }[what](view, cards));
  }

  /** @param {Showing} showing */
  #template(showing) {
    const { view, slots } = showing;
    const { moves } = this;
    const isWatching = isOut(showing) && view.mode !== "replay";
    return html`<div class="play-area">
        <div class="stage mode-${view.mode} others-${view.seats.length - 1} ${isWatching ? "handless" : ""}" ?inert=${Boolean(view.result)}>
          <div class="felt ${slots?.seats ? "seatless" : ""}">${slots?.seats ?? seatsTemplate(showing, moves)}${pilesTemplate(showing, moves)}</div>
          ${promptTemplate(showing, moves)}
          ${handTemplate(showing, moves, this.#tabStop)}
        </div>
      </div>
      ${view.result ? keyed(view.roundId, resultTemplate(showing, view.result)) : nothing}
      <div class="flights" aria-hidden="true"></div>`;
  }

  /** Draws the final state at once, and then adds what a template cannot: focus, motion, sound and speech. */
  #draw() {
    const parts = this.#parts;
    const { showing, hand } = this.moves;
    const [earlier, view] = [this.#drawnView, showing?.view];
    this.#drawnView = view;
    // What was said about one person's cards must not be there for the next.
    if (view?.me !== earlier?.me) this.#log.replaceChildren();
    if (!showing || !view) return void render(nothing, parts.root);
    const sameRound = earlier?.roundId === view.roundId;
    const events = sameRound ? view.log.slice(earlier.log.length) : [];

    // Measuring forces a layout, so it is done only when some card has somewhere to go.
    const order = hand.cards.map(({ key }) => key).join();
    // A card dropped on the pile stays there until the move is answered.
    const isAwaiting = !showing.ready && view.legal.length > 0 && (hand.leaving ?? hand.arrivingAt) !== null;
    const hasMoved =
      events.length || order !== this.#drawnOrder || (!isAwaiting && parts.find("[data-dragged]"));
    const before = sameRound && hasMoved && mayMove(showing) ? measure(parts) : null;
    this.#drawnOrder = order;

    const focused = document.activeElement;
    const hadFocus = parts.root.contains(focused);
    const place = parts.heldCards().indexOf(/** @type {HTMLElement} */ (focused));
    if (!isAwaiting) this.#dragging.release();
    render(this.#template(showing), parts.root);

    // In the same task as the render, or a key pressed in between would find nothing focused.
    if (hadFocus) this.#keepFocus(/** @type {HTMLElement} */ (focused), place, view !== earlier);
    if (before) travel(parts, before, showing, events);
    else if (!sameRound && view.at.step === 0 && mayMove(showing)) deal(parts);
    if (!sameRound || events.length || view.me !== earlier.me) this.#tell(showing, events, !sameRound);
  }

  /**
   * Focus follows the play, and is never left on something that has gone.
   * @param {HTMLElement} was
   * @param {number} place in the hand
   * @param {boolean} isNews
   */
  #keepFocus(was, place, isNews) {
    const parts = this.#parts;
    const cards = parts.heldCards();
    const isStillThere = was.isConnected && was !== parts.root && !was.closest("[inert]");
    const choice = isNews || !isStillThere ? parts.find(SOLE_CHOICE) : null;
    const drawn = isNews && this.moves.phase === "discard" ? parts.heldCard(this.moves.hand.drawn) : null;
    const near = cards[Math.min(Math.max(place, 0), cards.length - 1)] ?? parts.root;
    const next = choice ?? drawn ?? (isStillThere ? was : near);
    if (next !== document.activeElement) next.focus({ preventScroll: true });
  }

  /**
   * @param {Showing} showing
   * @param {TableEvent[]} events
   * @param {boolean} isNewRound
   */
  #tell(showing, events, isNewRound) {
    const { view, looks, hurried } = showing;
    const told = hurried && !view.result ? [] : events;
    const lines = [
      isNewRound && roundSpeech(view),
      ...told.map((event) => eventSpeech(view, event)),
      turnSpeech(showing),
    ];
    for (const line of lines) if (line) say(this.#log, line);
    if (looks.sound) for (const { kind, seat } of told) playSound(kind, seat === view.me);
  }

  /** @param {EventTarget | null} target */
  #moveTabStop(target) {
    if (!(target instanceof HTMLElement) || !target.matches(".held")) return;
    this.#tabStop = keyOf(target);
    for (const card of this.#parts.heldCards()) card.tabIndex = card === target ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement) || !target.matches(".held")) return;
    if (handKey(event, keyOf(target), this.#parts, this.moves)) event.preventDefault();
  }
}
