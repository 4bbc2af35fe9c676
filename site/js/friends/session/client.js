// One person at a table: says what they want until the host has answered, and follows one host at a time.
// A bulletin is the whole state and a note is all that its sender wants, so losing or repeating one does no harm.
// The host's own page has a client too, which talks to its Python and not to the relays.

import { backoff, MINUTE, SECOND, Timer, TokenBucket } from "../../timing/clock.js";
import { DealEvidence } from "./evidence.js";
import { HostWatch } from "./host-watch.js";
import { hostOf, personWith } from "./news.js";
import { PHRASE_LIFE, PHRASE_RATE } from "./phrases.js";
import { isSameMoment } from "./views.js";

/** @import { Moment, Note, Phrase, Profile } from "../../protocol/messages.js" */
/** @import { Clock } from "../../timing/clock.js" */
/** @import { PlayedRound, Visit } from "../stored.js" */
/** @import { News } from "./news.js" */

/** @typedef {"removed" | "closed" | "full" | "moved" | "guest-outdated" | "host-outdated"} Obstacle */

/**
 * @typedef {object} Dependencies
 * @property {string} key this browser's own
 * @property {Clock} clock
 * @property {Visit} visit it is changed in place
 * @property {() => void} save stores the visit
 * @property {(to: string | null, number: number, note: Note) => void} send to nobody, it asks who is hosting
 * @property {() => boolean} isOnline
 * @property {(round: PlayedRound) => void} keepRound
 */

const RETRY_MOVE = 1.5 * SECOND;
/** Longer than a busy host puts off an answer. */
const RETRY_OTHER = 4.5 * SECOND;
const LONGEST_RETRY = 2 * MINUTE;
/** A quick player's move answers the roll call as well. */
const ANSWER_DELAY = 2 * SECOND;
/** A host who was last heard longer ago than this was another evening's. */
const LOYALTY = 30 * MINUTE;
const RIVAL_LIFE = MINUTE;
const MOST_COLLECTED = 12;

export class Client {
  onChange = () => {};
  /** @type {News | null} */
  news = null;
  /** @type {Obstacle | null} */
  obstacle;
  /**
   * Why the name that they gave, or their claim to be someone, was not taken.
   * @type {"bad-name" | "claim-refused" | null}
   */
  refusal = null;
  /** Whether the host has answered this page. A bulletin alone may be an old one that a relay kept. */
  isAnswered = false;
  /** Whether this page has the Python that a host needs. */
  canHost = false;
  /** While a host passes the table on, so that its successor does not take it for a guest. */
  isLeaving = false;
  /**
   * What they want now, and the host has yet to answer.
   * @type {Pick<Note, "move" | "phrase" | "claim" | "consent">}
   */
  wanted = { move: null, phrase: null, claim: null, consent: null };

  #dependencies;
  #visit;
  #retry;
  #answer;
  #phrases;
  #here = true;
  /** Whether they have done something that the host has yet to hear of. A page also speaks by itself. */
  #hasActed = true;
  #isStopped = false;
  /** The first note that said what the host has yet to hear, or 0. */
  #unheard = 0;
  #sentAt = 0;
  #followedAt;
  /**
   * The last bulletin of another host, in case this one turns out to be gone.
   * @type {{news: News, at: number} | null}
   */
  #rival = null;

  /** @param {Dependencies} dependencies */
  constructor(dependencies) {
    const { key, clock, visit } = dependencies;
    this.#dependencies = dependencies;
    this.#visit = visit;
    this.#retry = new Timer(clock);
    this.#answer = new Timer(clock);
    this.#phrases = new TokenBucket(clock, PHRASE_RATE);
    this.#followedAt = clock.now();
    if (visit.host === key || clock.now() - visit.heardAt > LOYALTY) visit.host = null;
    this.obstacle = visit.ending;
    this.evidence = new DealEvidence(visit.evidence);
    this.watch = new HostWatch(clock, visit.heardAt, {
      onOverdue: () => this.#unheard || this.tell(),
      onStage: () => this.#reconsiderHost(),
    });
  }

  /** Whether they may be offered the table, which goes on from the last deal. */
  get canTakeOver() {
    const { isSeated, host, checkpoint } = this.#visit;
    return isSeated && Boolean(host && checkpoint) && !this.obstacle && this.watch.is("gone");
  }

  /**
   * Sits down, or corrects their name and face.
   * @param {string} name
   * @param {number | null} face
   */
  describe(name, face) {
    Object.assign(this.#visit, { name, face, edited: this.#nextNumber() });
    this.refusal = null;
    this.tell();
  }

  /**
   * Says that they are this person, in a new browser.
   * @param {Profile} person
   */
  claim({ id, name }) {
    this.#visit.name ||= name;
    this.wanted.claim = { number: this.#nextNumber(), person: id };
    this.refusal = null;
    this.tell();
  }

  withdrawClaim() {
    this.wanted.claim = null;
    if (!this.news?.me) this.#visit.name = "";
    this.tell();
  }

  /**
   * Answers another browser's claim to be them.
   * @param {string} claim
   * @param {boolean} agrees
   */
  consent(claim, agrees) {
    this.wanted.consent = { claim, agrees };
    this.tell();
  }

  /**
   * @param {Moment} at
   * @param {string} move
   */
  play(at, move) {
    if (this.wanted.move || !this.#isPlayable({ at, move })) return;
    this.wanted.move = { at, move };
    this.tell();
  }

  /**
   * Dismisses a round's result.
   * @param {string} roundId
   */
  moveOn(roundId) {
    if (this.#visit.ready === roundId) return;
    this.#visit.ready = roundId;
    this.#hasActed = true;
    this.tell();
  }

  /**
   * False if they have been saying too much.
   * @param {Phrase} phrase
   */
  say(phrase) {
    if (!this.#phrases.take()) return false;
    this.wanted.phrase = { number: this.#nextNumber(), phrase };
    this.tell();
    return true;
  }

  /**
   * Whether the page is in view.
   * @param {boolean} here
   */
  setHere(here) {
    if (!here && !this.#here) return;
    this.#here = this.#hasActed = here;
    this.watch.excuse();
    if (here) this.tell();
    else if (this.#visit.host && this.#visit.name) this.#send(false);
  }

  /** Only a wait with a working relay counts against the host. */
  connectionChanged() {
    this.watch.excuse();
    if (this.#unheard) this.#expectAnswer();
  }

  /** Their seat waits for them until the match ends. If this last note is lost, the host sees them as away. */
  leave() {
    const visit = this.#visit;
    this.isLeaving = true;
    if (visit.host && visit.name) this.#send(false);
    // A group remembers its members. At any other table, the link asks who they are again.
    Object.assign(visit, { isSeated: false, name: visit.group ? visit.name : "" });
    this.#dependencies.save();
    this.stop();
  }

  stop() {
    this.#isStopped = true;
    for (const timer of [this.#retry, this.#answer]) timer.clear();
    this.watch.stop();
  }

  /** Sends all that they want, and again until it is heard. */
  tell() {
    if (this.#isStopped || this.#visit.ending) return;
    this.#unheard = this.#nextNumber();
    this.#sendUntilHeard(0);
    this.onChange();
  }

  /**
   * @param {string} from
   * @param {boolean} isNewer
   */
  hearOtherVersion(from, isNewer) {
    if (this.isAnswered && from !== this.#visit.host) return;
    this.obstacle = isNewer ? "guest-outdated" : "host-outdated";
    this.onChange();
  }

  /**
   * Returns whether it was believed.
   * @param {News} news
   */
  receive(news) {
    const visit = this.#visit;
    if (this.#isStopped || visit.ending) return false;
    const isOwn = news.from === this.#dependencies.key;
    // The one last seen is welcome again after a reload, if a relay still has it.
    const last = news.from === visit.saw.from ? visit.saw.number + Number(news.from === this.news?.from) : 0;
    if (!isOwn && news.number < last) return false;
    if (!isOwn && news.from !== visit.host && !this.#mayFollow(news)) {
      this.#hearRival(news);
      return false;
    }
    this.#accept(news);
    return true;
  }

  /**
   * Nobody can take a guest from a host who is there.
   * @param {News} other
   */
  #mayFollow(other) {
    const { host, isSeated } = this.#visit;
    // A host takes the table back from a successor who never took it up.
    if (host === null || other.from === this.news?.from) return true;
    if (other.closed || other.successor) return false;
    if (this.watch.is("replaceable")) return true;
    if (this.news?.me || isSeated) return false;
    // Someone who has yet to be let in owes nothing to the first host that they happened to hear.
    const term = this.news?.term ?? 0;
    return this.watch.is("slow") || other.term > term || (other.term === term && other.from < host);
  }

  /**
   * A note shows whether this guest's host is there, and shows the other host whom this guest follows.
   * @param {News} news
   */
  #hearRival(news) {
    if (news.closed || news.successor) return;
    const now = this.#dependencies.clock.now();
    this.#rival = { news, at: now };
    if (now - this.#sentAt > RETRY_OTHER) this.tell();
  }

  #reconsiderHost() {
    const rival = this.#rival;
    const isFresh = rival && this.#dependencies.clock.now() - rival.at < RIVAL_LIFE;
    if (isFresh && this.#mayFollow(rival.news)) this.#accept(rival.news);
    else this.onChange();
  }

  /** @param {News} news */
  #accept(news) {
    const visit = this.#visit;
    const [earlier, earlierHost] = [this.news, visit.host];
    if (this.#rival?.news.from === news.from) this.#rival = null;
    if (news.from !== earlierHost) {
      this.#followedAt = Math.min(this.#nextNumber(), this.#unheard || Infinity);
      this.#hasActed = true;
    }
    // Someone who has left is still in the room, and must sit down again to be shown it.
    this.news = visit.name ? news : { ...news, me: null };
    visit.saw = { from: news.from, number: news.number };
    visit.host = news.closed ? null : (news.successor ?? news.from);
    this.#followAdmission(news);
    if (news.from !== this.#dependencies.key) this.evidence.follow(news);
    if (this.news.me) this.#followOwnPlace(news, earlier);
    this.#watchHost(news, earlier);
    if (visit.ending || this.obstacle === "removed") this.stop();
    else if (news.closed) this.#retry.clear();
    else if (visit.host !== earlierHost || this.#hasMoreToSay(news)) this.tell();
    else this.#followAnswer(news, earlier);
    this.#dependencies.save();
    this.onChange();
  }

  /** @param {News} news */
  #followAdmission({ part, closed, group }) {
    const visit = this.#visit;
    const admission = part?.admission;
    if (admission === "removed" || admission === "full" || admission === "moved") this.obstacle = admission;
    else if (part || (this.obstacle !== "full" && this.obstacle !== "moved")) this.obstacle = null;
    if (closed) this.obstacle = "closed";
    if (this.obstacle) visit.isSeated = false;
    // A group has another table next week.
    if (!group && (this.obstacle === "closed" || this.obstacle === "removed")) visit.ending = this.obstacle;
    if (admission === "bad-name" || (admission === "claim-refused" && this.wanted.claim)) {
      this.refusal = admission;
      if (!part?.id) visit.name = "";
    }
    if (this.refusal || part?.id === this.wanted.claim?.person) this.wanted.claim = null;
    this.isAnswered = !closed && (!visit.name || part?.id === null || (part?.heard ?? 0) >= this.#followedAt);
  }

  /**
   * @param {News} news
   * @param {News | null} earlier
   */
  #followOwnPlace(news, earlier) {
    const visit = this.#visit;
    const me = personWith(news, news.me);
    if (!me) return;
    if ((news.part?.heard ?? 0) >= visit.edited)
      Object.assign(visit, { name: me.name, face: me.face, edited: 0 });
    const isSeated = me.seat !== null && !this.obstacle;
    Object.assign(visit, {
      person: me.id,
      isSeated,
      hostName: hostOf(news).name,
      checkpoint: news.checkpoint,
    });
    const view = news.now?.view;
    if (view && view.me !== null && view.roundId !== earlier?.now?.view.roundId) visit.roundsOwed++;
    // Only as many as they were dealt into, so that no host can pour rounds into a guest's history.
    for (const { id: round, link, players } of news.finished) {
      const seat = players.find(({ person }) => person === me.id)?.seat;
      if (seat === undefined || visit.collected.includes(round) || visit.roundsOwed === 0) continue;
      this.#dependencies.keepRound({ round, link, seat });
      visit.collected = [...visit.collected, round].slice(-MOST_COLLECTED);
      visit.roundsOwed--;
    }
  }

  /**
   * @param {News} news
   * @param {News | null} earlier
   */
  #watchHost(news, earlier) {
    const { key, clock } = this.#dependencies;
    // A host who has signed the table over goes on saying so, and that is no sign of its successor.
    if (news.successor && news.successor === earlier?.successor) return;
    this.#visit.heardAt = clock.now();
    if (news.closed || this.#visit.host === key) return this.watch.stop();
    const [host, view] = [hostOf(news), news.now?.view];
    const isAwaited = view?.result ? view.result.onward === "rematch" : view?.turn === host.seat;
    this.watch.heard(news.nextIn, host.away && host.seat !== null && isAwaited);
  }

  /**
   * Whether this bulletin calls for a note that says something new.
   * @param {News} news
   */
  #hasMoreToSay(news) {
    const visit = this.#visit;
    const view = news.now?.view;
    if (view && !view.result && view.roundId === visit.ready) {
      visit.ready = ""; // the table has gone back to before that result
      return true;
    }
    if (!this.news?.me || news.from === this.#dependencies.key || news.successor) return false;
    const me = personWith(news, news.me);
    const isDealtIn = me !== undefined && (me.seat ?? me.reserved) !== null;
    return isDealtIn && this.evidence.isOwed && (!this.#unheard || (news.part?.heard ?? 0) >= this.#unheard);
  }

  /**
   * @param {News} news
   * @param {News | null} earlier
   */
  #followAnswer({ part, people, successor }, earlier) {
    const { wanted } = this;
    if (wanted.move && !this.#isPlayable(wanted.move)) wanted.move = null;
    const isWaitingOutside = part?.admission === "claiming" && !part.id;
    const isHeard = !this.#visit.name || isWaitingOutside || (part?.id && part.heard >= this.#unheard);
    const isQuiet = this.#dependencies.clock.now() - this.#sentAt > RETRY_MOVE;
    const mayComeIn = !this.obstacle || people.length < (earlier?.people.length ?? 0);
    if (successor) return;
    if (isHeard && !wanted.move) {
      this.#unheard = 0;
      this.#hasActed = false;
      wanted.phrase = wanted.consent = null;
      this.#retry.clear();
    } else if (!isHeard && isQuiet && mayComeIn) {
      this.#unheard ||= this.#nextNumber();
      this.#sendUntilHeard(0); // the host is there, and has missed it
    }
    if (!part?.asked) this.#answer.clear();
    else if (!this.#answer.isSet) this.#answer.set(ANSWER_DELAY, () => this.#send(false));
  }

  /** @param {{at: Moment, move: string}} meant */
  #isPlayable({ at, move }) {
    const view = this.news?.now?.view;
    return view !== undefined && isSameMoment(at, view.at) && view.legal.includes(move);
  }

  /** @param {number} attempt */
  #sendUntilHeard(attempt) {
    const { move } = this.wanted;
    // A move that is played is its own answer. One sent again may have been played already.
    this.#send(!move || attempt > 0);
    this.#expectAnswer();
    const pause = backoff(attempt, move ? RETRY_MOVE : RETRY_OTHER, LONGEST_RETRY);
    this.#retry.set(pause, () => this.#sendUntilHeard(attempt + 1));
  }

  #expectAnswer() {
    const { key, isOnline } = this.#dependencies;
    if (isOnline() && this.#visit.host !== key && !this.#isStopped) this.watch.asked();
  }

  #nextNumber() {
    return Math.max(this.#visit.number + 1, this.#dependencies.clock.now());
  }

  /** @param {boolean} wantsAnswer */
  #send(wantsAnswer) {
    if (this.#isStopped) return;
    const { key, clock, save, send } = this.#dependencies;
    const [visit, { wanted }] = [this.#visit, this];
    const number = this.#nextNumber();
    visit.number = number;
    this.#sentAt = clock.now();
    this.#answer.clear();
    if (wanted.phrase && number - wanted.phrase.number > PHRASE_LIFE) wanted.phrase = null;
    const listed = this.news?.finished.map(({ id }) => id) ?? [];
    const { person, name, face, edited, ready, host } = visit;
    /** @type {Note} */
    const note = {
      ...wanted,
      ...{ person, name, face, edited, ready, wantsAnswer },
      // A phone that lies open on the sofa must not send away the bot that plays for its owner.
      here: this.#here && (this.#hasActed || !personWith(this.news, person)?.standIn),
      canHost: this.canHost,
      saw: visit.saw.number,
      collected: visit.collected.filter((round) => listed.includes(round)),
      entropy: host && name && host !== key ? this.evidence.entropyFor(number) : null,
      leaving: this.isLeaving,
    };
    save();
    send(name ? host : null, number, note);
  }
}
