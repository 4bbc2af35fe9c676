// What this browser stores about tables of friends and groups, apart from the player's own game. See docs/formats.md.

import { newSecret, publicKeyOf } from "./transport/keys.js";

/** @import { StoredGroup } from "../protocol/messages.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { EvidenceData } from "./session/evidence.js" */
/** @import { Invitation } from "./transport/invitation.js" */

/**
 * This browser in one room, whoever hosts it.
 * @typedef {object} Visit
 * @property {string} room the invitation's `host`
 * @property {Invitation | null} invitation null until a visit of version 1 is opened again
 * @property {string} secret this browser's own, for this room alone
 * @property {string | null} person who they were the last time
 * @property {string} name empty until they sit down
 * @property {number | null} face
 * @property {number} edited the number of a note that changes their name or face, until it is heard
 * @property {number} number that of the last note sent
 * @property {{from: string, number: number}} saw the last bulletin believed
 * @property {string} ready the last result that they dismissed
 * @property {string | null} host the key of the host whom they follow
 * @property {string} hostName
 * @property {number} heardAt
 * @property {boolean} isSeated
 * @property {"removed" | "closed" | null} ending
 * @property {string | null} checkpoint the room without its secrets, to carry on from
 * @property {string | null} group its id, if the room is a group's
 * @property {string[]} collected the last rounds that were put by for the history
 * @property {number} roundsOwed how many more may be
 * @property {EvidenceData} evidence
 */

/**
 * @typedef {object} HostedRoom
 * @property {string} room
 * @property {string} document
 * @property {boolean} isUnfinished whether a match is in play
 * @property {number} used
 * @property {boolean} [wasOffered] whether the player has chosen a new table over it
 * @property {boolean} [isVersion1]
 */

/** @typedef {{round: string, link: string, seat: number}} PlayedRound */
/** @typedef {{name: string, face: number | null, relays: string[], muted: boolean, signals: boolean}} Choices */

const VERSION = 2;
/** Besides those to groups, which are kept for ever. */
const MOST_VISITS = 8;
const MOST_HOSTED = 4;
const MOST_ROUNDS = 100;
/** A round can be someone's without their having seen it dealt, if it ends before their first turn. */
const UNSEEN_ROUNDS = 3;

/**
 * @param {string} room
 * @param {string} secret
 * @returns {Visit}
 */
const newVisit = (room, secret) => ({
  ...{ room, invitation: null, secret, person: null, name: "", face: null, edited: 0, number: 0 },
  ...{ saw: { from: "", number: 0 }, ready: "", host: null, hostName: "", heardAt: 0, isSeated: false },
  ...{ ending: null, checkpoint: null, group: null, collected: [], roundsOwed: UNSEEN_ROUNDS },
  evidence: { given: [], rounds: [] },
});

/** @param {unknown} list */
const listOf = (list) => (Array.isArray(list) ? list.filter(Boolean) : []);

export class Stored {
  #store;
  #now;

  /**
   * @param {Pick<Store, "read" | "write" | "tryWrite" | "setAside" | "storeAside">} store
   * @param {() => number} now
   */
  constructor(store, now) {
    this.#store = store;
    this.#now = now;
  }

  /** @returns {Choices} */
  get choices() {
    const { name, face, relays, muted, signals } = this.#read("friends") ?? {};
    return {
      name: typeof name === "string" ? name : "",
      face: Number.isInteger(face) ? face : null,
      relays: listOf(relays).map(String),
      muted: muted === true,
      signals: signals !== false,
    };
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.#write("friends", { ...this.choices, ...changes });
  }

  /**
   * The most recent is last.
   * @returns {Visit[]}
   */
  get visits() {
    const { version, visits } = this.#read("visits") ?? {};
    const sound = listOf(visits).filter(({ secret }) => /^[\da-f]{64}$/.test(secret));
    const all = sound.map((visit) =>
      version === 1 ? migrateVisit(visit) : { ...newVisit(visit.room, visit.secret), ...visit },
    );
    const founded = this.#hostedInVersion1()?.visit;
    return founded && !all.some(({ room }) => room === founded.room) ? [...all, founded] : all;
  }

  get groups() {
    return this.visits.filter(({ group }) => group);
  }

  /**
   * The same key as last time, which is what gives a guest the same seat.
   * @param {Invitation} invitation
   * @param {string} [secret] that of a room's founder
   * @returns {Visit}
   */
  visitTo(invitation, secret) {
    const known = this.visits.find(({ room }) => room === invitation.host);
    return { ...(known ?? newVisit(invitation.host, secret ?? newSecret())), invitation };
  }

  /**
   * A group has one link, which is the last that was followed.
   * @param {Visit} visit
   */
  keepVisit(visit) {
    const isReplaced = (/** @type {Visit} */ { room, group }) =>
      room === visit.room || (group !== null && group === visit.group);
    const visits = [...this.visits.filter((other) => !isReplaced(other)), visit];
    const hosted = this.hosted.map(({ room }) => room);
    const crowdedOut = visits
      .filter(({ room, group }) => !group && !hosted.includes(room))
      .slice(0, -MOST_VISITS);
    this.#write("visits", { visits: visits.filter((other) => !crowdedOut.includes(other)) });
  }

  /**
   * The rooms that this browser was hosting when it last saw them. The most recent is last.
   * @returns {HostedRoom[]}
   */
  get hosted() {
    const old = this.#hostedInVersion1();
    return old ? [old.hosted] : listOf(this.#read("hosting")?.rooms);
  }

  /**
   * A match that is in play in another room is kept too.
   * @param {Omit<HostedRoom, "used">} hosted
   */
  keepHosted(hosted) {
    const others = this.hosted.filter(({ room, isUnfinished }) => room !== hosted.room && isUnfinished);
    this.#writeHosted([...others, { ...hosted, used: this.#now() }].slice(-MOST_HOSTED), this.#now());
  }

  /** @param {string} room */
  markOffered(room) {
    const rooms = this.hosted.map((hosted) =>
      hosted.room === room ? { ...hosted, wasOffered: true } : hosted,
    );
    this.#writeHosted(rooms, 0);
  }

  /** @param {string} room */
  dropHosted(room) {
    const { hosted } = this;
    const used = hosted.at(-1)?.room === room ? 0 : (this.#read("hosting")?.used ?? 0);
    this.#writeHosted(
      hosted.filter((other) => other.room !== room),
      used,
    );
  }

  /** @param {string} room */
  setHostedAside(room) {
    const unreadable = this.hosted.find((hosted) => hosted.room === room);
    if (unreadable) this.#store.storeAside("hosting", unreadable.document);
  }

  /** @param {string} id */
  groupDocument(id) {
    return this.#store.read(`group:${id}`) || null;
  }

  /** @param {StoredGroup} group */
  keepGroup({ id, name, document }) {
    this.#store.write(`group:${id}`, document);
    if (name) this.nameGroup(id, name);
  }

  /**
   * Names are stored apart, so that they can be shown with no ledger read.
   * @param {string} id
   */
  groupName(id) {
    return String(this.#read("groups")?.names?.[id] ?? "");
  }

  /**
   * @param {string} id
   * @param {string | undefined} name
   */
  nameGroup(id, name) {
    this.#write("groups", { names: { ...this.#read("groups")?.names, [id]: name } });
  }

  /** @param {string} id */
  setGroupAside(id) {
    this.#store.setAside(`group:${id}`);
  }

  /** @param {string} id */
  dropGroup(id) {
    for (const { room } of this.groups.filter(({ group }) => group === id)) this.dropHosted(room);
    this.#write("visits", { visits: this.visits.filter(({ group }) => group !== id) });
    this.nameGroup(id, undefined);
    this.#store.write(`group:${id}`, "");
    this.#store.tryWrite(`group:${id}`, null);
  }

  /**
   * Rounds that wait for Python to enter them in the history.
   * @returns {PlayedRound[]}
   */
  get rounds() {
    return listOf(this.#read("played")?.rounds);
  }

  /** @param {PlayedRound} played */
  keepRound(played) {
    const others = this.rounds.filter(({ round }) => round !== played.round);
    this.#write("played", { rounds: [...others, played].slice(-MOST_ROUNDS) });
  }

  /** @param {PlayedRound} played */
  dropRound(played) {
    this.#write("played", { rounds: this.rounds.filter(({ round }) => round !== played.round) });
  }

  /**
   * @param {HostedRoom[]} rooms
   * @param {number} used services/friends.js reads it, to decide whether a visit resumes the last room
   */
  #writeHosted(rooms, used) {
    // In version 1 the founder's keys are here too, and must reach `visits` before this is overwritten.
    if (this.#hostedInVersion1()) this.#write("visits", { visits: this.visits });
    this.#write("hosting", { rooms, used });
  }

  /** @returns {{hosted: HostedRoom, visit: Visit} | null} */
  #hostedInVersion1() {
    const { version, room, used } = this.#read("hosting") ?? {};
    if (version !== 1 || !Array.isArray(room?.people) || !/^[\da-f]{64}$/.test(room.hostSecret)) return null;
    const { secret, hostSecret, relays, people, playing } = room;
    const host = publicKeyOf(hostSecret);
    const { name = "", ready = "" } = people[0] ?? {};
    return {
      hosted: { room: host, document: JSON.stringify(room), isUnfinished: playing, used, isVersion1: true },
      visit: { ...newVisit(host, hostSecret), invitation: { secret, host, relays }, name, ready },
    };
  }

  /**
   * What cannot be read is set aside, as a save is.
   * @param {string} key
   * @returns {any}
   */
  #read(key) {
    const text = this.#store.read(key);
    if (text === null) return null;
    try {
      const value = JSON.parse(text);
      if (value.version <= VERSION) return value;
    } catch {
      // Handled below, with a newer version's.
    }
    this.#store.setAside(key);
    return null;
  }

  /**
   * @param {string} key
   * @param {object} value
   */
  #write(key, value) {
    this.#store.write(key, JSON.stringify({ version: VERSION, ...value }));
  }
}

/**
 * In version 1 a room's founder was its host for good.
 * @param {{host: string, secret: string, name: string, number: number, saw: number, ready: string, ending: Visit["ending"]}} old
 * @returns {Visit}
 */
const migrateVisit = ({ host, secret, name, number, saw, ready, ending }) => ({
  ...newVisit(host, secret),
  ...{ name, number, ready, ending, host, heardAt: saw, saw: { from: host, number: saw } },
});
