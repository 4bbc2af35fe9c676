// A guest's part in a fair shuffle: it gives a random value for each deal, and notes what it was promised and
// shown. Its own Python later holds the host's account against that. See pife_core/room/fair_deal.py.

import { newSecret } from "../transport/keys.js";

/** @import { Entropy, Evidence, Glimpse, PublicTable, Shuffle } from "../../protocol/messages.js" */
/** @import { News } from "./news.js" */

/**
 * A value for one of a host's commitments.
 * @typedef {object} Contribution
 * @property {string} commitment
 * @property {string} value
 * @property {string} spell the host's key and term
 * @property {string} host that host's id
 * @property {number} deals how many there had been
 * @property {number} note the number of the first note that carried it, or 0
 * @property {boolean} wasHeard
 * @property {boolean} wasDropped whether it replaces a commitment that the host never dealt from
 * @property {string[]} others
 */

/**
 * @typedef {object} SeenRound
 * @property {string} round
 * @property {string} from the key of the host who first showed it
 * @property {number} deals
 * @property {string | null} commitment as first shown
 * @property {boolean} numbered
 * @property {Contribution | null} given
 * @property {Glimpse[]} glimpses
 */

/** @typedef {{given: Contribution[], rounds: SeenRound[]}} EvidenceData */

const MOST_KEPT = 3;
const MOST_GLIMPSES = 40;
const MOST_OTHERS = 64;

/** @param {News} news */
const spellOf = ({ from, term }) => `${from} ${term}`;

export class DealEvidence {
  #data;

  /** @param {EvidenceData} data it is changed in place, and the caller stores it */
  constructor(data) {
    this.#data = data;
  }

  /** Whether the host has yet to own to having the value for the next deal. */
  get isOwed() {
    return this.#data.given.at(-1)?.wasHeard === false;
  }

  /**
   * @param {number} number that of the note which will carry it
   * @returns {Entropy | null}
   */
  entropyFor(number) {
    const next = this.#data.given.at(-1);
    if (!next) return null;
    next.note ||= number;
    return { commitment: next.commitment, value: next.value };
  }

  /** @param {News} news */
  follow(news) {
    this.#noteRound(news);
    const next = this.#contributionFor(news);
    next.wasHeard = next.note > 0 && (news.part?.heard ?? 0) >= next.note;
    const guests = news.people.map(({ id }) => id).filter((id) => id !== news.host);
    next.others = [...new Set([...next.others, ...guests])].slice(-MOST_OTHERS);
  }

  /**
   * @param {News} news
   * @param {PublicTable} table with a result
   * @returns {{shuffle: Shuffle, evidence: Evidence}}
   */
  about(news, { view, shuffle }) {
    const seen = this.#data.rounds.find(({ round }) => round === view.roundId);
    const given = seen ? seen.given : this.#givenFor(shuffle.commitment);
    const evidence = {
      me: news.me ?? "",
      seat: view.me,
      commitment: given?.commitment ?? null,
      value: given?.note ? given.value : null,
      wasHeard: given?.wasHeard ?? false,
      wasDropped: given?.wasDropped ?? false,
      host: given?.host ?? news.host,
      others: given?.others ?? [],
      glimpses: view.me === null ? [] : (seen?.glimpses ?? []),
      log: view.log,
    };
    return { evidence, shuffle: { ...shuffle, numbered: seen?.numbered ?? shuffle.numbered } };
  }

  /** @param {string | null} commitment */
  #givenFor(commitment) {
    return this.#data.given.find((given) => given.commitment === commitment);
  }

  /** @param {News} news */
  #contributionFor(news) {
    const { given } = this.#data;
    const [{ commitment, deals, host }, spell, last] = [news, spellOf(news), given.at(-1)];
    // A host who has seen the values, and dislikes the cards that they make, would like to start again.
    const wasDropped = last?.spell === spell && last.deals === deals && (last.wasHeard || last.wasDropped);
    const fresh = { note: 0, wasHeard: false, wasDropped, others: [] };
    const next = this.#givenFor(commitment) ?? {
      commitment,
      value: newSecret(),
      spell,
      host,
      deals,
      ...fresh,
    };
    this.#data.given = [...given.filter((other) => other !== next), next].slice(-MOST_KEPT);
    return next;
  }

  /** @param {News} news */
  #noteRound(news) {
    const { now, deals, from } = news;
    if (!now) return;
    const { view, shuffle } = now;
    const { rounds, given } = this.#data;
    const isThisDeal = (/** @type {SeenRound} */ seen) =>
      seen.round === view.roundId &&
      seen.deals === deals &&
      (seen.from === from || seen.commitment === shuffle.commitment);
    const promised = given.findLast((one) => one.spell === spellOf(news) && one.deals === deals - 1);
    const seen = rounds.find(isThisDeal) ?? {
      round: view.roundId,
      from,
      deals,
      commitment: shuffle.commitment,
      numbered: shuffle.numbered,
      given: promised ?? this.#givenFor(shuffle.commitment) ?? null,
      glimpses: [],
    };
    this.#data.rounds = [...rounds.filter(({ round }) => round !== seen.round), seen].slice(-MOST_KEPT);
    if (view.me === null || view.result) return;
    // Those of a later step are from before a host went back a few moves.
    const earlier = seen.glimpses.filter(({ step }) => step < view.at.step);
    const isUnchanged = earlier.at(-1)?.hand.join() === view.hand.join();
    const glimpses = isUnchanged ? earlier : [...earlier, { step: view.at.step, hand: view.hand }];
    seen.glimpses = glimpses.length > MOST_GLIMPSES ? [glimpses[0], ...glimpses.slice(2)] : glimpses;
  }
}
