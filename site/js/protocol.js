// The shapes of what Python sends. They are made in pife_core/api.

/**
 * @typedef {{text: string, preset: string, changed: boolean, options: Record<string, string>}} Rules
 * @typedef {{name: string, bot: string | null}} Seat
 * @typedef {Seat & {cards: number, wins: number, lives: number | null, folds: number, status: string}} SeatView
 * @typedef {{kind: string, seat: number, card: string | null}} TableEvent
 * @typedef {{cards: string[], standsFor: string[], whole: boolean}} Group
 * @typedef {{groups: Group[], loose: string[]}} Arranged
 * @typedef {{reason: string, winner: number | null, ten: boolean}} Outcome
 * @typedef {{hands: ((Arranged & {distance: number}) | null)[], livesLost: number[], champion: number | null}} Tally
 * @typedef {{code: string, values: Record<string, string | number>}} Problem
 * @typedef {{rules: string, seats: Seat[], deal?: number}} Setup
 */

/**
 * @typedef {object} Piles
 * @property {Rules} rules
 * @property {number} dealer
 * @property {number} turn
 * @property {number} stock
 * @property {string[]} discards bottom to top
 * @property {string | null} turned
 * @property {string[]} wilds
 */

/**
 * @typedef {object} Position
 * @property {"match" | "lesson" | "shared"} kind
 * @property {string} id of the round
 * @property {number} round
 * @property {boolean} underWay whether a new game would lose anything
 * @property {number} step how many moves the round has had
 * @property {string} phase
 * @property {SeatView[]} seats
 * @property {number | null} me the seat whose hand is shown
 * @property {number | null} nextPerson
 * @property {string[]} hand
 * @property {Arranged | null} arranged
 * @property {string | null} drawn
 * @property {string[]} legal
 * @property {TableEvent[]} log
 * @property {(Outcome & Tally) | null} result
 *
 * @typedef {Piles & Position} View
 */

/**
 * @typedef {object} Catalogue
 * @property {Rules} rules
 * @property {Record<string, string[]>} choices
 * @property {Record<string, Record<string, string>>} presets
 * @property {string[]} levels
 * @property {{fewestSeats: number, mostSeats: number, lives: number, name: number}} limits
 */

/**
 * @typedef {{id: string, ended: number, rules: Rules, seats: Seat[], winner: number | null, me: number | null, luck: number | null}} Past
 * @typedef {Record<"rounds" | "wins" | "luck" | "streak" | "bestStreak" | "quickest" | "decisions" | "mistakes", number>} Totals
 * @typedef {{rounds: Past[], kept: number, total: Totals, rows: (Totals & {rules: Rules, opponents: string})[]}} Journal
 */

export {};
