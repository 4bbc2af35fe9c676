// Runs the Python table for the host: one request at a time, until the table waits for a person.

import { isSame, isSameMoment, ownPart } from "./views.js";

/** @import { Hosted, Moment, PublicTable, Updates, TableView } from "../../protocol/messages.js" */
/** @import { Roster } from "./roster.js" */

/**
 * @typedef {<Op extends keyof Updates>(op: Op, args: Updates[Op]["args"]) => Promise<Updates[Op]["answer"]>} AskPython
 *
 * @typedef {object} Ended the last finished round, kept for whoever has not yet put its result away
 * @property {PublicTable} table
 * @property {Record<number, Partial<TableView>>} parts what each person saw beyond that, by id
 *
 * @typedef {object} DealerData
 * @property {string | null} document the table, with its seed
 * @property {Ended | null} ended
 */

export class Dealer {
  /**
   * Null in the lobby, and until a stored table has been opened.
   * @type {Hosted | null}
   */
  table = null;
  /** Settles when there is nothing more to do for now. */
  working = Promise.resolve();

  #python;
  #roster;
  #data;
  #listener;
  #isWorking = false;
  #isStopped = false;
  /**
   * At most one from each seat.
   * @type {Map<number, {at: Moment, move: string}>}
   */
  #moves = new Map();
  /** @type {"start" | "lobby" | null} */
  #wish = null;

  /**
   * @param {AskPython} python
   * @param {Roster} roster
   * @param {DealerData} data changed in place
   * @param {{onChange: () => void, onFault: (error: unknown) => void}} listener
   */
  constructor(python, roster, data, listener) {
    this.#python = python;
    this.#roster = roster;
    this.#data = data;
    this.#listener = listener;
  }

  /** @param {"start" | "lobby"} wish */
  wish(wish) {
    this.#wish = wish;
    this.work();
  }

  /**
   * @param {number} seat
   * @param {Moment} at
   * @param {string} move
   */
  submit(seat, at, move) {
    this.#moves.set(seat, { at, move });
    this.work();
  }

  /** Call after any change to the roster. */
  work() {
    if (!this.#isWorking) this.working = this.#workUntilWaiting();
  }

  stop() {
    this.#isStopped = true;
  }

  async #workUntilWaiting() {
    this.#isWorking = true;
    try {
      for (let job = this.#nextJob(); job; job = this.#nextJob()) {
        const table = await job.catch((error) => this.#reopenAfter(error));
        if (this.#isStopped) return;
        this.table = table;
        this.#data.document = table?.document ?? null;
        this.#keepResult();
        this.#listener.onChange();
      }
    } catch (error) {
      this.#listener.onFault(error);
    } finally {
      this.#isWorking = false;
    }
  }

  /**
   * A worker that was restarted has forgotten the table.
   * @param {any} error
   */
  #reopenAfter(error) {
    if (error?.code !== "no-game" || this.#data.document === null) throw error;
    return this.#python("host-open", { document: this.#data.document });
  }

  /** @returns {Promise<Hosted | null> | null} */
  #nextJob() {
    const { document } = this.#data;
    const roster = this.#roster;
    const wish = this.#wish;
    if (this.#isStopped) return null;
    if (!this.table && document !== null) return this.#python("host-open", { document });
    this.#wish = null;
    if (wish === "lobby") {
      roster.returnToLobby();
      return Promise.resolve(null);
    }
    if (!this.table)
      return wish === "start" || roster.data.playing ? this.#start(roster.data.setup.deal) : null;

    const { view, due, views } = this.table;
    const { at } = view;
    const seats = roster.players;
    const sitting = view.seats.map(({ name, bot }) => ({ name, bot }));
    if (!isSame(seats, sitting)) return this.#python("host-seats", { at, seats });
    for (const [seat, { at: meant, move }] of this.#moves) {
      this.#moves.delete(seat);
      const isLegal = isSameMoment(meant, at) && views[seat]?.legal.includes(move);
      if (isLegal) return this.#python("host-act", { at, seat, move });
    }
    const standIns = roster.guests.flatMap(({ seat, standIn }) => (standIn && seat !== null ? [seat] : []));
    if (due !== null) {
      const isBotDue = seats[due].bot !== null || standIns.includes(due);
      return isBotDue ? this.#python("host-bots", { at, standIns }) : null;
    }
    if (!this.#isNextRoundWanted(view)) return null;
    if (view.result?.onward === "rematch") return this.#start(null);
    roster.keepPromises();
    return this.#python("host-next", { at, seats: roster.players });
  }

  /**
   * The host can always deal. So can the friends together, lest the host's menus keep them waiting.
   * @param {TableView} view
   */
  #isNextRoundWanted({ roundId, result }) {
    if (this.#roster.host.ready === roundId) return true;
    const present = this.#roster.seatedGuests.filter(({ away }) => !away);
    return result?.onward === "next" && present.length > 0 && present.every(({ ready }) => ready === roundId);
  }

  /** @param {number | null} deal */
  #start(deal) {
    const roster = this.#roster;
    roster.keepPromises();
    roster.data.playing = true;
    return this.#python("host-start", { rules: roster.data.setup.rules.text, seats: roster.players, deal });
  }

  #keepResult() {
    // Once a numbered deal has been played its cards are known, so what follows it is shuffled afresh.
    if (this.table) this.#roster.data.setup.deal = null;
    if (!this.table?.view.result || this.#data.ended?.table.view.roundId === this.table.view.roundId) return;
    const { view, views, link } = this.table;
    const parts = this.#roster.data.people.map(({ id, seat }) => [id, ownPart(view, views[seat ?? -1])]);
    this.#data.ended = { table: { view, run: [], link }, parts: Object.fromEntries(parts) };
  }
}
