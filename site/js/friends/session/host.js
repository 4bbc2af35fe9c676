// The host of a room: hears guests' notes, has the dealer play, and tells everyone how things stand.
// A bulletin is the whole state and a note is all that its guest wants, so losing or repeating one does no harm.

import { PROTOCOL_VERSION } from "../transport/envelopes.js";
import { composeBulletin } from "./bulletins.js";
import { Dealer } from "./dealer.js";
import { Chatter } from "./phrases.js";
import { RollCall } from "./roll-call.js";
import { Roster } from "./roster.js";
import { Schedule } from "./schedule.js";
import { Malformed, readNote } from "./validate.js";

/** @import { Moment, Note, Phrase, Admission } from "../../protocol/messages.js" */
/** @import { HostLink } from "../transport/host-link.js" */
/** @import { Clock } from "../../timing/clock.js" */
/** @import { AskPython, DealerData } from "./dealer.js" */
/** @import { Member, RosterData, Setup } from "./roster.js" */

/** @typedef {RosterData & DealerData & {number: number}} HostData `number` is that of the last bulletin */

const MOST_TURNED_AWAY = 4;

export class Host {
  onChange = () => {};
  /** @type {(error: unknown) => void} */
  onFault = () => {};
  /** Whether a guest has shown that this page is the older. */
  isOutdated = false;

  #link;
  #clock;
  #data;
  #save;
  #schedule;
  #rollCall;
  #chatter;
  /** @type {Member | undefined} */
  #due;
  /**
   * Those to be told, once, that they cannot come in.
   * @type {Map<string, Admission>}
   */
  #turnedAway = new Map();
  #sending = Promise.resolve();
  #isClosed = false;
  #isStopped = false;

  /** @param {{link: HostLink, clock: Clock, python: AskPython, data: HostData, save: () => void}} parts */
  constructor({ link, clock, python, data, save }) {
    this.#link = link;
    this.#clock = clock;
    this.#data = data;
    this.#save = save;
    this.roster = new Roster(data);
    this.dealer = new Dealer(python, this.roster, data, {
      onChange: () => this.#tableChanged(),
      onFault: (error) => this.onFault(error),
    });
    this.#chatter = new Chatter(clock);
    this.#schedule = new Schedule(clock, (nextIn, repeats) => this.#publish(nextIn, repeats));
    this.#rollCall = new RollCall(
      clock,
      () => this.#schedule.soon(),
      (guest) => this.#markAbsent(guest),
    );
    link.isSeated = (key) => this.roster.seatedGuests.some((guest) => guest.key === key);
    link.onNote = (key, number, note) => this.#receive(key, number, note);
    link.onOtherVersion = (version) => {
      this.isOutdated ||= version > PROTOCOL_VERSION;
      this.#changed();
    };
    link.pool.onChange = () => this.onChange();
    link.pool.onReconnect = () => this.#schedule.now();
  }

  open() {
    this.roster.host.away = false;
    this.#link.pool.open();
    this.dealer.work();
  }

  /** What the host's own screen shows, in the form that a guest gets it. Null until a stored table is open. */
  get news() {
    return this.#isReady ? this.#compose(0).forHost : null;
  }

  get connection() {
    return this.#link.pool.connection;
  }

  start() {
    if (!this.#data.playing && this.roster.seatedGuests.length > 0) this.dealer.wish("start");
  }

  returnToLobby() {
    this.dealer.wish("lobby");
  }

  /** @param {Partial<Setup>} changes */
  setUp(changes) {
    if (!this.#data.playing) this.roster.setUp(changes);
    this.#changed();
  }

  /** @param {string} name */
  rename(name) {
    this.roster.host.name = name;
    this.#changed();
  }

  /**
   * @param {Moment} at
   * @param {string} move
   */
  play(at, move) {
    this.dealer.submit(0, at, move);
  }

  /**
   * The host has put this round's result away.
   * @param {string} roundId
   */
  moveOn(roundId) {
    this.roster.host.ready = roundId;
    this.#save();
    this.dealer.work();
    this.onChange();
  }

  /**
   * False if they have been saying too much.
   * @param {Phrase} phrase
   */
  say(phrase) {
    const isSaid = this.#chatter.add(this.roster.host, phrase);
    if (isSaid) this.#changed();
    return isSaid;
  }

  /** @param {number} id */
  remove(id) {
    this.#withGuest(id, (guest) => {
      this.roster.remove(guest);
      this.#turnAway(guest.key, "removed");
    });
  }

  /**
   * @param {number} id
   * @param {number} seat
   */
  giveSeat(id, seat) {
    this.#withGuest(id, (guest) => this.roster.giveSeat(guest, seat));
  }

  /**
   * A bot plays for them until they say that they are here.
   * @param {number} id
   */
  standIn(id) {
    this.#withGuest(id, (guest) => {
      if (guest.seat !== null) Object.assign(guest, { away: true, standIn: true });
    });
  }

  /**
   * Whether the page is in view. A phone may freeze it straight after it is hidden.
   * @param {boolean} here
   */
  setHere(here) {
    if (here) this.#link.pool.wake();
    this.roster.host.away = !here;
    this.#rollCall.ask(undefined, 0); // a frozen page would take its own silence for a guest's
    this.#due = undefined;
    if (here) this.#changed();
    else if (this.roster.guests.length > 0) this.#schedule.now();
  }

  /** Tells the guests that the table is over. */
  async close() {
    this.#isClosed = true;
    this.#publish(0, 0);
    await this.#sending;
    this.stop();
  }

  stop() {
    this.#isStopped = true;
    this.dealer.stop();
    this.#schedule.stop();
    this.#rollCall.ask(undefined, 0);
    this.#link.pool.close();
  }

  get #isReady() {
    return this.dealer.table !== null || this.#data.document === null;
  }

  /**
   * @param {string} key
   * @param {number} number
   * @param {unknown} unchecked
   */
  #receive(key, number, unchecked) {
    let note;
    try {
      note = readNote(unchecked);
    } catch (error) {
      if (error instanceof Malformed) return;
      throw error;
    }
    const guest = this.roster.withKey(key) ?? this.#admit(key, note);
    if (!guest) return this.#schedule.soon();
    if (number <= guest.heard) return;
    guest.heard = number;
    if (note.leaving) {
      this.roster.drop(guest);
      return this.#changed();
    }
    const isNews = this.#update(guest, note);
    this.#rollCall.hear(guest, note.saw);
    if (note.move && guest.seat !== null) this.dealer.submit(guest.seat, note.move.at, note.move.move);
    if (isNews || note.wantsAnswer) this.#changed();
  }

  /**
   * Someone with no name yet is only looking in.
   * @param {string} key
   * @param {Note} note
   */
  #admit(key, { name, leaving }) {
    if (this.#data.removed.includes(key)) return this.#turnAway(key, "removed");
    if (!name || leaving) return undefined;
    return this.roster.admit(key, name) ?? this.#turnAway(key, "full");
  }

  /**
   * A name stays as it was first given.
   * @param {Member} guest
   * @param {Note} note
   * @returns {boolean} whether it is news
   */
  #update(guest, { here, ready, phrase }) {
    const before = JSON.stringify(guest);
    Object.assign(guest, { away: !here, standIn: guest.standIn && !here, ready });
    if (phrase && phrase.number > guest.spoke) {
      guest.spoke = phrase.number;
      this.#chatter.add(guest, phrase.phrase);
    }
    return JSON.stringify(guest) !== before;
  }

  /**
   * @param {string} key
   * @param {Admission} admission
   * @returns {undefined}
   */
  #turnAway(key, admission) {
    if (this.#turnedAway.size < MOST_TURNED_AWAY) this.#turnedAway.set(key, admission);
  }

  /**
   * @param {number} id
   * @param {(guest: Member) => void} change
   */
  #withGuest(id, change) {
    const guest = this.roster.withId(id);
    if (guest) change(guest);
    this.#changed();
  }

  /** @param {Member} guest */
  #markAbsent(guest) {
    if (this.connection !== "online") return; // the silence is our own
    guest.away = true;
    this.#changed();
  }

  #changed() {
    if (this.#isStopped) return;
    this.#schedule.soon();
    this.dealer.work();
    this.onChange();
  }

  #tableChanged() {
    this.#schedule.now();
    // The whole table is waiting for this event, and drawing the host's own screen would hold it up.
    this.#sending.then(() => this.onChange());
  }

  /**
   * @param {number} nextIn
   * @param {number} repeats
   */
  #publish(nextIn, repeats) {
    if (this.#isStopped || !(this.#isReady || this.#isClosed)) return;
    const data = this.#data;
    data.number = Math.max(data.number + 1, this.#clock.now());
    const inTurn = this.roster.inSeat(this.dealer.table?.due ?? null);
    const due = inTurn === this.roster.host || inTurn?.standIn ? undefined : inTurn;
    if (due !== this.#due || repeats > 1) this.#rollCall.ask(due, data.number);
    this.#due = due;
    // Stored first: a host who reloads must never be behind what a guest has seen.
    if (!this.#isClosed) this.#save();
    const { shared, own } = this.#compose(nextIn);
    this.#turnedAway.clear();
    this.#sending = this.#link.send(data.number, shared, own);
  }

  /** @param {number} nextIn */
  #compose(nextIn) {
    return composeBulletin(this.roster, this.dealer.table, this.#data.ended, {
      nextIn,
      closed: this.#isClosed,
      said: this.#chatter.recent,
      asked: this.#rollCall.asked,
      turnedAway: this.#turnedAway,
    });
  }
}
