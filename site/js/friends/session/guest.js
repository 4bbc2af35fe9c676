// A guest in a room: says what it wants until the host has answered, and believes only sound, newer bulletins.

import { backoff, MINUTE, SECOND, Timer, TokenBucket } from "../../timing/clock.js";
import { PROTOCOL_VERSION } from "../transport/envelopes.js";
import { readNews } from "./bulletins.js";
import { PHRASE_LIFE, PHRASE_RATE } from "./phrases.js";
import { Malformed } from "./validate.js";
import { isSameMoment } from "./views.js";

/** @import { Moment, Note, OwnPart, Phrase } from "../../protocol/messages.js" */
/** @import { GuestLink } from "../transport/guest-link.js" */
/** @import { Clock } from "../../timing/clock.js" */
/** @import { News } from "./bulletins.js" */

/**
 * @typedef {object} GuestData
 * @property {string} name empty until they sit down
 * @property {number} number that of the last note sent
 * @property {number} saw the number of the last bulletin believed
 * @property {string} ready the last round whose result they put away
 * @property {"removed" | "closed" | null} ending
 *
 * @typedef {"removed" | "closed" | "full" | "guest-outdated" | "host-outdated"} Obstacle
 */

const RETRY_MOVE = 1.5 * SECOND;
/** Longer than a busy host puts off an answer. */
const RETRY_OTHER = 4.5 * SECOND;
const LONGEST_RETRY = 2 * MINUTE;
/** A quick player's move answers the roll call as well. */
const ANSWER_DELAY = 2 * SECOND;
const HOST_PATIENCE = 6 * SECOND;

export class Guest {
  onChange = () => {};
  /** @type {News | null} */
  news = null;
  /**
   * A move that has been sent and not yet played.
   * @type {Note["move"]}
   */
  pending = null;
  /** Whether the host has left a note unanswered, or missed a bulletin. */
  isHostSilent = false;
  /** @type {Obstacle | null} */
  obstacle;

  #link;
  #clock;
  #data;
  #save;
  #retry;
  #answer;
  #silence;
  #phrases;
  #here = true;
  /** @type {Note["phrase"]} */
  #phrase = null;
  /** The first note that said what the host has yet to hear, or 0. */
  #unheard = 0;
  #sentAt = 0;

  /** @param {{link: GuestLink, clock: Clock, data: GuestData, save: () => void}} parts */
  constructor({ link, clock, data, save }) {
    this.#link = link;
    this.#clock = clock;
    this.#data = data;
    this.#save = save;
    this.#retry = new Timer(clock);
    this.#answer = new Timer(clock);
    this.#silence = new Timer(clock);
    this.#phrases = new TokenBucket(clock, PHRASE_RATE);
    this.obstacle = data.ending;
    link.onBulletin = (number, shared, own) => this.#receive(number, shared, own);
    link.onOtherVersion = (version) => {
      this.obstacle = version > PROTOCOL_VERSION ? "guest-outdated" : "host-outdated";
      this.onChange();
    };
    link.pool.onChange = () => this.onChange();
    link.pool.onReconnect = () => this.#tell();
  }

  open() {
    if (!this.#data.ending) this.#link.pool.open();
  }

  get connection() {
    return this.#link.pool.connection;
  }

  /** @param {string} name */
  sit(name) {
    this.#data.name = name;
    this.#tell();
  }

  /**
   * @param {Moment} at
   * @param {string} move
   */
  play(at, move) {
    const view = this.news?.now?.view;
    if (this.pending || !view || !isSameMoment(at, view.at) || !view.legal.includes(move)) return;
    this.pending = { at, move };
    this.#tell();
  }

  /**
   * They have put this round's result away.
   * @param {string} roundId
   */
  moveOn(roundId) {
    if (this.#data.ready === roundId) return;
    this.#data.ready = roundId;
    this.#tell();
  }

  /**
   * False if they have been saying too much.
   * @param {Phrase} phrase
   */
  say(phrase) {
    if (!this.#phrases.take()) return false;
    this.#phrase = { number: this.#nextNumber(), phrase };
    this.#tell();
    return true;
  }

  /**
   * Whether the page is in view.
   * @param {boolean} here
   */
  setHere(here) {
    if (this.#data.ending || (!here && !this.#here)) return;
    this.#here = here;
    if (here) this.#link.pool.wake();
    if (here) this.#tell();
    else if (this.#data.name) this.#send({});
  }

  /** Gives the seat up. If this last note is lost, the host sees only that they are away. */
  leave() {
    if (this.#data.name && !this.#data.ending) this.#send({ leaving: true });
    this.#data.name = "";
    this.#save();
    this.stop();
  }

  stop() {
    for (const timer of [this.#retry, this.#answer, this.#silence]) timer.clear();
    this.#link.pool.close();
  }

  /** Sends something new, and again until it is heard. */
  #tell() {
    if (this.#data.ending) return;
    const wasWaiting = this.#unheard !== 0;
    this.#unheard = this.#nextNumber();
    this.#sendUntilHeard(0);
    if (!wasWaiting || !this.#silence.isSet) this.#expectHostWithin(HOST_PATIENCE);
    this.onChange();
  }

  /** @param {number} attempt */
  #sendUntilHeard(attempt) {
    // A move that is played is its own answer. One sent again may have been played already.
    this.#send({ wantsAnswer: !this.pending || attempt > 0 });
    const pause = backoff(attempt, this.pending ? RETRY_MOVE : RETRY_OTHER, LONGEST_RETRY);
    this.#retry.set(pause, () => this.#sendUntilHeard(attempt + 1));
  }

  #nextNumber() {
    return Math.max(this.#data.number + 1, this.#clock.now());
  }

  /** @param {Partial<Note>} extras */
  #send(extras) {
    const data = this.#data;
    data.number = this.#nextNumber();
    this.#save();
    this.#sentAt = this.#clock.now();
    this.#answer.clear();
    if (this.#phrase && data.number - this.#phrase.number > PHRASE_LIFE) this.#phrase = null;
    /** @type {Note} */
    const note = {
      name: data.name,
      here: this.#here,
      saw: data.saw,
      ready: data.ready,
      move: this.pending,
      phrase: this.#phrase,
      wantsAnswer: false,
      leaving: false,
      ...extras,
    };
    this.#link.send(data.number, note);
  }

  /**
   * @param {number} number
   * @param {unknown} shared
   * @param {unknown} own
   */
  #receive(number, shared, own) {
    // The one last seen is welcome again after a reload, if a relay still has it.
    if (this.#data.ending || number < this.#data.saw + (this.news ? 1 : 0)) return;
    let read;
    try {
      read = readNews(shared, own);
    } catch (error) {
      if (error instanceof Malformed) return;
      throw error;
    }
    const { news, part } = read;
    this.news = news;
    this.#data.saw = number;
    this.#data.ending = news.closed ? "closed" : part?.admission === "removed" ? "removed" : null;
    this.obstacle = this.#data.ending ?? (part?.admission === "full" ? "full" : null);
    this.#save();
    if (this.#data.ending) this.stop();
    else this.#follow(news, part);
    this.onChange();
  }

  /**
   * @param {News} news
   * @param {OwnPart | null} part
   */
  #follow({ now, nextIn }, part) {
    const { pending } = this;
    const isPlayable = pending && now && isSameMoment(pending.at, now.view.at);
    if (!isPlayable || !now.view.legal.includes(pending.move)) this.pending = null;
    const isHeard = !this.#data.name || (part !== null && part.heard >= this.#unheard);
    const isQuiet = this.#clock.now() - this.#sentAt > RETRY_MOVE;
    if (isHeard && !this.pending) {
      this.#unheard = 0;
      this.#phrase = null;
      this.#retry.clear();
    } else if (!isHeard && isQuiet && !this.obstacle) {
      this.#unheard ||= this.#nextNumber();
      this.#sendUntilHeard(0); // the host is there, and has missed it
    }
    if (!part?.asked) this.#answer.clear();
    else if (!this.#answer.isSet) this.#answer.set(ANSWER_DELAY, () => this.#send({}));
    this.isHostSilent = false;
    this.#expectHostWithin(HOST_PATIENCE + (this.#unheard ? 0 : nextIn));
  }

  /** @param {number} wait */
  #expectHostWithin(wait) {
    this.#silence.set(wait, () => {
      this.isHostSilent = true;
      this.onChange();
    });
  }
}
