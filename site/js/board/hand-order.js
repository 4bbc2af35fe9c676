// The order of the cards in the hand, which belongs to the player. Python only says which cards they are.
import { RANKS, rankOf, SUITS, suitOf } from "../i18n/cards.js";

/** @import { TableView } from "../protocol/messages.js" */
/** @import { Looks, StoredOrder, SortBy } from "./types.js" */
/** @typedef {{key: number, card: string}} Held The key tells twins apart. */

/**
 * Takes the first copy of a card out of a list.
 * @param {Held[]} from
 * @param {string} card
 */
function takeFrom(from, card) {
  const at = from.findIndex((held) => held.card === card);
  return at < 0 ? [] : from.splice(at, 1);
}

export class HandOrder {
  /** @type {Held[]} */
  cards = [];
  /** @type {number | null} The key of the card just drawn. */
  drawn = null;
  /** @type {number | null} The key of the card on its way to the pile, so that the right twin leaves. */
  leaving = null;
  /** @type {number | null} Where the next card drawn goes, if it was dragged to a place. */
  arrivingAt = null;
  /** @type {StoredOrder} What to store: every hand that this round has shown. */
  kept = { round: "", hands: {} };

  #nextKey = 0;
  /** @type {TableView | null} */
  #view = null;
  /** Whether this seat's player has placed a card in this round. */
  #hasPlaced = false;
  /** @type {{cards: Held[], hasPlaced: boolean} | null} How they lay before `arrange`. */
  #unarranged = null;

  /**
   * Brings the order up to date with a view. Finished melds gather on the left, until the player places a card.
   * @param {TableView} view
   * @param {Pick<Looks, "autoSort" | "markMelds">} looks
   * @param {StoredOrder} [stored]
   * @returns {boolean} whether any card came or went
   */
  follow(view, { autoSort, markMelds }, stored) {
    const sameRound = this.#view?.roundId === view.roundId;
    const isNewHand = !sameRound || this.#view?.me !== view.me;
    if (sameRound && isNewHand && this.leaving !== null) {
      // The cover comes down with the discard, so this is the only chance to note which twin went.
      this.cards = this.cards.filter(({ key }) => key !== this.leaving);
      this.#remember();
    }
    if (!sameRound) this.kept = stored?.round === view.roundId ? stored : { round: view.roundId, hands: {} };
    this.#view = view;
    const isFirstSight = isNewHand && !this.#recall(view);

    const leavingLast = (/** @type {Held} */ { key }) => Number(key === this.leaving);
    const gone = [...this.cards].sort((a, b) => leavingLast(a) - leavingLast(b));
    const arrivals = view.hand.filter((card) => !takeFrom(gone, card).length).map((card) => this.#hold(card));
    const changed = arrivals.length > 0 || gone.length > 0;
    const { arrivingAt } = this;
    this.leaving = this.arrivingAt = null;
    if (!isNewHand && !changed) return false;

    this.cards = this.cards.filter((held) => !gone.includes(held));
    this.cards.splice(arrivingAt ?? this.cards.length, 0, ...arrivals);
    const likeliest = [...arrivals, ...this.cards.filter(({ key }) => key === this.drawn), ...this.cards];
    this.drawn = likeliest.find(({ card }) => card === view.drawn)?.key ?? null;
    this.#unarranged = null;
    if (isFirstSight) this.cards = this.#sorted("suit");
    if (arrivingAt !== null) this.#hasPlaced = true;
    if (changed && autoSort !== "off") this.cards = this.#sorted(autoSort);
    else if (changed && markMelds && !this.#hasPlaced) this.cards = this.#withMeldsGathered();
    this.#remember();
    return true;
  }

  get isArranged() {
    return this.#sorted("melds").every(({ card }, at) => card === this.cards[at]?.card);
  }

  /** Until a card comes, goes or is moved. */
  get canUndo() {
    return this.#unarranged !== null;
  }

  /** Finished melds first, then started ones, then the rest by suit. */
  arrange() {
    this.#unarranged = { cards: this.cards, hasPlaced: this.#hasPlaced };
    this.#layOut(this.#sorted("melds"), false);
  }

  undoArranging() {
    const earlier = this.#unarranged;
    this.#unarranged = null;
    if (earlier) this.#layOut(earlier.cards, earlier.hasPlaced);
  }

  /** @param {SortBy} by */
  sort(by) {
    this.#unarranged = null;
    this.#layOut(this.#sorted(by), by !== "melds");
  }

  /** @param {number | null} key */
  placeOf(key) {
    return this.cards.findIndex((held) => held.key === key);
  }

  /** @param {number | null} key */
  cardOf(key) {
    return this.cards[this.placeOf(key)]?.card;
  }

  /**
   * @param {number} key
   * @param {number} to
   */
  move(key, to) {
    const from = this.placeOf(key);
    if (from < 0 || to < 0 || to >= this.cards.length) return;
    this.cards.splice(to, 0, ...this.cards.splice(from, 1));
    this.#unarranged = null;
    this.#layOut(this.cards, true);
  }

  /** For each key, which whole meld its card is in. Of twins, the one beside the meld counts. */
  meldMarks() {
    /** @type {Map<number, number>} */
    const marks = new Map();
    this.#melds().forEach((cards, meld) => {
      const spread = (/** @type {Held} */ { key }) =>
        cards.reduce((sum, card) => sum + this.#gapTo(card, this.placeOf(key)), 0);
      for (const card of cards) {
        const copies = this.cards.filter((held) => held.card === card && !marks.has(held.key));
        const [nearest] = copies.sort((a, b) => spread(a) - spread(b));
        if (nearest) marks.set(nearest.key, meld);
      }
    });
    return marks;
  }

  /**
   * The key of the card that a move discards: of twins, the one outside any meld.
   * @param {string | null} move
   */
  keyFor(move) {
    const copies = this.cards.filter(({ card }) => move === `discard ${card}`);
    const marks = copies.length > 1 ? this.meldMarks() : new Map();
    return (copies.find(({ key }) => !marks.has(key)) ?? copies[0])?.key ?? null;
  }

  /**
   * @param {Held[]} cards
   * @param {boolean} isPlayersOwn
   */
  #layOut(cards, isPlayersOwn) {
    this.cards = cards;
    this.#hasPlaced = isPlayersOwn;
    this.#remember();
  }

  /** @param {SortBy} by */
  #sorted(by) {
    const rank = (/** @type {Held} */ { card }) => RANKS.indexOf(rankOf(card));
    const suit = (/** @type {Held} */ { card }) => SUITS.indexOf(suitOf(card));
    const wild = (/** @type {Held} */ { card }) => Number(this.#view?.wilds.includes(card));
    const [first, second] = by === "rank" ? [rank, suit] : [suit, rank];
    const cards = [...this.cards].sort(
      (a, b) => wild(a) - wild(b) || first(a) - first(b) || second(a) - second(b),
    );
    if (by !== "melds") return cards;
    const started = this.#view?.arranged?.groups.filter(({ whole }) => !whole) ?? [];
    const groups = [...this.#melds(), ...started.map((group) => group.cards)];
    return [...groups.flat().flatMap((card) => takeFrom(cards, card)), ...cards];
  }

  /** The cards of each finished meld. Melds keep their order from the left, so that none jumps over another. */
  #melds() {
    const whole = this.#view?.arranged?.groups.filter((group) => group.whole) ?? [];
    const copiesTaken = [...this.cards];
    const lastPlace = (/** @type {string[]} */ meld) =>
      Math.max(...meld.flatMap((card) => takeFrom(copiesTaken, card)).map(({ key }) => this.placeOf(key)));
    return whole
      .map(({ cards }) => ({ cards, place: lastPlace(cards) }))
      .sort((a, b) => a.place - b.place)
      .map(({ cards }) => cards);
  }

  #withMeldsGathered() {
    const rest = [...this.cards];
    const melded = this.#melds().flatMap((meld) => meld.flatMap((card) => takeFrom(rest, card)));
    return [...melded, ...rest];
  }

  /**
   * How many places lie between a place and the nearest copy of a card.
   * @param {string} card
   * @param {number} place
   */
  #gapTo(card, place) {
    return Math.min(...this.cards.map((held, at) => (held.card === card ? Math.abs(at - place) : Infinity)));
  }

  /**
   * @param {string} card
   * @returns {Held}
   */
  #hold(card) {
    return { key: this.#nextKey++, card };
  }

  /**
   * @param {TableView} view
   * @returns {boolean} whether this seat had an order in this round
   */
  #recall(view) {
    const kept = this.kept.hands[String(view.me)];
    this.cards = kept?.cards.map((card) => this.#hold(card)) ?? [];
    this.drawn = this.cards[kept?.drawn ?? -1]?.key ?? null;
    // An order that does not say is left as it lies.
    this.#hasPlaced = kept ? (kept.placed ?? true) : false;
    return Boolean(kept);
  }

  #remember() {
    const seat = this.#view?.me ?? null;
    if (seat === null) return;
    const cards = this.cards.map(({ card }) => card);
    const hand = { cards, drawn: this.placeOf(this.drawn), placed: this.#hasPlaced };
    this.kept = { round: this.kept.round, hands: { ...this.kept.hands, [seat]: hand } };
  }
}
