import type { Cover, Move, SeatNumber, TableView } from "../protocol/messages.js";

export type SortBy = "suit" | "rank" | "melds";

/** `drawn` is an index into `cards`, or -1. Once the player has `placed` a card, melds no longer gather. */
export interface StoredHand {
  cards: string[];
  drawn: number;
  placed?: boolean;
}

/** How each seat's cards lay in one round. */
export interface StoredOrder {
  round: string;
  hands: Record<string, StoredHand>;
}

/** The player's settings, as far as they concern the board. */
export interface Looks {
  autoSort: SortBy | "off";
  markMelds: boolean;
  sound: boolean;
  clockwise: boolean;
  /** The direction and the steps of a turn, for someone who has not played yet. */
  guides: boolean;
  /** Whether the others move slowly enough for their cards to be seen travelling. */
  paced: boolean;
}

/** Templates that the board draws in places of its own, without knowing what they do. */
export interface Slots {
  /** In place of the prompt's sentence. */
  message?: unknown;
  /** In place of that sentence only while it asks for a move. */
  question?: unknown;
  /** Beside that sentence, whose buttons stay: a word to someone who has been due for a while. */
  signal?: unknown;
  /** Under that sentence, while the board has no buttons of its own there. */
  actions?: unknown;
  /** In place of the button that arranges the hand. */
  tools?: unknown;
  /** Under a result. */
  onward?: unknown;
  /** Under the podium, at the end of a match. */
  standings?: unknown;
  /** In place of the other seats. */
  seats?: unknown;
  /** Over a seat, on the felt and in a result. */
  badge?: (seat: SeatNumber) => unknown;
}

/** All that the board is told. */
export interface Showing {
  view: TableView;
  /** Whether a move would be taken now. */
  ready: boolean;
  looks: Looks;
  cover?: Cover | null;
  /** How the cards lay when this round was last shown. */
  order?: StoredOrder;
  /** A move to make glow. */
  pointed?: Move | null;
  /** Moves are rushing past: no motion, sound or speech until the result. */
  hurried?: boolean;
  slots?: Slots;
}

/** All that the board tells. `arrange` means that its `order` has changed. */
export type Intent =
  | { type: "move"; move: Move }
  | { type: "touch-pile" }
  | { type: "uncover"; seat: SeatNumber }
  | { type: "seat"; seat: SeatNumber }
  | { type: "arrange" };
