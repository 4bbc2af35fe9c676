// What this browser keeps about tables of friends, apart from the player's own game. See docs/formats.md.

import { PROTOCOL_VERSION } from "./transport/envelopes.js";
import { newSecret } from "./transport/keys.js";

/** @import { Store } from "../storage/store.js" */
/** @import { GuestData } from "./room/guest.js" */
/** @import { HostData } from "./room/host.js" */

/**
 * @typedef {HostData & {secret: string, hostSecret: string, relays: string[]}} HostedRoom `relays` is empty for the shipped ones
 * @typedef {GuestData & {host: string, secret: string}} Visit `secret` is this guest's, for that host's room alone
 * @typedef {{round: string, link: string, seat: number}} PlayedRound
 * @typedef {{name: string, relays: string[], muted: boolean, signals: boolean}} Choices
 */

const VERSION = 1;
const MOST_VISITS = 8;
const MOST_ROUNDS = 100;

export class Stored {
  #store;

  /** @param {Pick<Store, "read" | "write" | "setAside">} store */
  constructor(store) {
    this.#store = store;
  }

  /** @returns {Choices} */
  get choices() {
    const { name, relays, muted, signals } = this.#read("friends") ?? {};
    return {
      name: typeof name === "string" ? name : "",
      relays: Array.isArray(relays) ? relays.map(String) : [],
      muted: muted === true,
      signals: signals !== false,
    };
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.#write("friends", { ...this.choices, ...changes });
  }

  /** @returns {HostedRoom | null} */
  get room() {
    const { room, protocol } = this.#read("hosting") ?? {};
    if (!Array.isArray(room?.people)) return null;
    // Python makes the other views afresh. These were made for another release's guests.
    return protocol === PROTOCOL_VERSION ? room : { ...room, ended: null };
  }

  /**
   * `shell/friends.js` reads `used`, to decide whether a visit resumes the room.
   * @param {HostedRoom | null} room
   */
  set room(room) {
    this.#write("hosting", { room, protocol: PROTOCOL_VERSION, used: room ? Date.now() : 0 });
  }

  /**
   * The same key as last time, which is what gives a guest the same seat.
   * @param {string} host
   * @returns {Visit}
   */
  visitTo(host) {
    const fresh = { host, name: "", number: 0, saw: 0, ready: "", ending: null };
    return this.#visits.find((visit) => visit.host === host) ?? { ...fresh, secret: newSecret() };
  }

  /** @param {Visit} visit */
  keepVisit(visit) {
    const others = this.#visits.filter(({ host }) => host !== visit.host);
    this.#write("visits", { visits: [...others, visit].slice(-MOST_VISITS) });
  }

  /**
   * Rounds that wait for Python to enter them in the history.
   * @returns {PlayedRound[]}
   */
  get rounds() {
    const rounds = this.#read("played")?.rounds;
    return Array.isArray(rounds) ? rounds.filter(Boolean) : [];
  }

  set rounds(rounds) {
    this.#write("played", { rounds: rounds.slice(-MOST_ROUNDS) });
  }

  /** @returns {Visit[]} */
  get #visits() {
    const visits = this.#read("visits")?.visits;
    return Array.isArray(visits) ? visits.filter((visit) => /^[\da-f]{64}$/.test(visit?.secret)) : [];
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
