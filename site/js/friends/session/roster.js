// Who is in the room and where they sit. The host is the first person, and has the first seat.

/** @import { Level, Person, Player, RulesView } from "../../protocol/messages.js" */

/**
 * @typedef {Person & {key: string, heard: number, spoke: number}} Member
 * `heard` is the number of their last note, and `spoke` that of their last phrase.
 *
 * @typedef {object} Setup
 * @property {RulesView} rules
 * @property {number | null} deal
 * @property {number} size the seats at the table, unless more friends than that sit down
 * @property {number} open how many friends may sit down by themselves
 * @property {Level[]} bots the level for each seat after the host's, used over again if it is short
 *
 * @typedef {object} RosterData
 * @property {Setup} setup
 * @property {Member[]} people
 * @property {string[]} removed keys that may not come back
 * @property {number} admitted how many people have come in, which gives each an id
 * @property {boolean} playing false in the lobby
 */

export const MOST_SEATS = 8;
const MOST_PEOPLE = 16;
const MOST_REMOVED = 100;

/**
 * @param {number} id
 * @param {string} key
 * @param {string} name
 * @returns {Member}
 */
function newMember(id, key, name) {
  const fresh = { seat: null, promised: null, away: false, standIn: false, ready: "", heard: 0, spoke: 0 };
  return { id, key, name, ...fresh };
}

/**
 * @param {string} name the host's
 * @param {Setup} setup
 * @returns {RosterData}
 */
export function newRoster(name, setup) {
  return {
    setup,
    people: [{ ...newMember(0, "", name), seat: 0 }],
    removed: [],
    admitted: 1,
    playing: false,
  };
}

export class Roster {
  /** @param {RosterData} data changed in place */
  constructor(data) {
    this.data = data;
  }

  get host() {
    return this.data.people[0];
  }

  get guests() {
    return this.data.people.slice(1);
  }

  get seatedGuests() {
    return this.guests.filter(({ seat }) => seat !== null);
  }

  /** @returns {Player[]} */
  get players() {
    const { size, bots } = this.data.setup;
    return Array.from({ length: size }, (_, seat) => {
      const person = this.inSeat(seat);
      return person ? { name: person.name, bot: null } : { name: "", bot: bots[(seat - 1) % bots.length] };
    });
  }

  /** @param {number | null} seat */
  inSeat(seat) {
    return seat === null ? undefined : this.data.people.find((person) => person.seat === seat);
  }

  /** @param {string} key */
  withKey(key) {
    return this.guests.find((guest) => guest.key === key);
  }

  /** @param {number} id */
  withId(id) {
    return this.guests.find((guest) => guest.id === id);
  }

  /**
   * Undefined if the room is full.
   * @param {string} key
   * @param {string} name
   */
  admit(key, name) {
    if (this.data.people.length >= MOST_PEOPLE) {
      const gone = this.guests.find(({ seat, promised, away }) => away && seat === null && promised === null);
      if (!gone) return undefined;
      this.drop(gone);
    }
    const guest = newMember(this.data.admitted++, key, name);
    this.data.people.push(guest);
    this.#arrangeLobby();
    return guest;
  }

  /**
   * A bot takes their seat.
   * @param {Member} guest
   */
  drop(guest) {
    this.data.people = this.data.people.filter((person) => person !== guest);
    this.#arrangeLobby();
  }

  /** @param {Member} guest */
  remove(guest) {
    this.data.removed = [...this.data.removed, guest.key].slice(-MOST_REMOVED);
    this.drop(guest);
  }

  /**
   * A friend's seat changes hands at once. A bot's waits for the next deal.
   * @param {Member} watcher
   * @param {number} seat
   */
  giveSeat(watcher, seat) {
    const holder = this.inSeat(seat);
    if (watcher.seat !== null || holder === this.host || seat >= this.data.setup.size) return;
    for (const guest of this.guests) if (guest.promised === seat) guest.promised = null;
    if (holder) Object.assign(holder, { seat: null, standIn: false });
    if (holder || !this.data.playing) Object.assign(watcher, { seat, promised: null });
    else watcher.promised = seat;
    this.#arrangeLobby();
  }

  keepPromises() {
    for (const guest of this.guests)
      Object.assign(guest, { seat: guest.seat ?? guest.promised, promised: null });
  }

  /**
   * Only in the lobby.
   * @param {Partial<Setup>} changes
   */
  setUp(changes) {
    Object.assign(this.data.setup, changes);
    this.#arrangeLobby();
  }

  returnToLobby() {
    this.keepPromises();
    this.data.playing = false;
    for (const guest of this.guests) guest.standIn = false;
    this.#arrangeLobby();
  }

  /** Friends sit next after the host, with no gaps, and watchers move up while there are open seats. */
  #arrangeLobby() {
    if (this.data.playing) return;
    const { setup } = this.data;
    const seated = this.seatedGuests.sort((a, b) => Number(a.seat) - Number(b.seat));
    const waiting = this.guests.filter(({ seat }) => seat === null);
    setup.open = Math.max(setup.open, seated.length);
    const friends = [...seated, ...waiting].slice(0, setup.open);
    for (const [index, guest] of friends.entries()) guest.seat = index + 1;
    setup.size = Math.max(setup.size, friends.length + 1);
  }
}
