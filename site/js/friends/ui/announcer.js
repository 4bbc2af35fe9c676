// Notices of what happens round the table. One that asks for something goes as soon as it no longer holds.

import { language, t } from "../../i18n/i18n.js";
import { store } from "../../services/instances.js";
import { dismiss, notices, notify } from "../../services/notices.js";
import { hostOf, personWith } from "../session/news.js";
import { answerClaim } from "./claims.js";
import { updatePage } from "./obstacles.js";
import { openPeople } from "./people.js";

/** @import { Person } from "../../protocol/messages.js" */
/** @import { Notice } from "../../services/notices.js" */
/** @import { News } from "../session/news.js" */
/** @import { Party } from "./party.js" */

/** @param {Person[]} people */
const named = (people) => ({
  names: new Intl.ListFormat(language()).format(people.map(({ name }) => name)),
  count: people.length,
});

export class Announcer {
  #party;
  /** @type {News | null} */
  #last = null;
  /**
   * The codes of the standing notices. Each is given once, so that one which is dismissed stays so.
   * @type {string[]}
   */
  #given = [];
  /**
   * Latecomers whom the host has yet to seat, or to dismiss the notice of.
   * @type {Person[]}
   */
  #arrivals = [];

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
  }

  follow() {
    const [{ news }, last] = [this.#party, this.#last];
    this.#last = news;
    if (news?.me && last?.me && news !== last) this.#tellChanges(news, last);
    const standing = this.#standingNotices();
    const codes = standing.map(({ code }) => code);
    const given = this.#given;
    this.#given = codes;
    for (const code of given) if (!codes.includes(code)) dismiss(code);
    for (const notice of standing) if (!given.includes(notice.code)) notify({ ...notice, sticky: true });
  }

  stop() {
    for (const code of [...this.#given, "arrival"]) dismiss(code);
  }

  /**
   * @param {News} news
   * @param {News} last
   */
  #tellChanges(news, last) {
    // Whoever has been recognised as someone else has not left.
    const hasLeft = (/** @type {Person} */ { id, left }) =>
      !left && (personWith(news, id)?.left ?? last.claims.length === 0);
    const departed = last.people.filter((person) => person.id !== news.me && hasLeft(person));
    if (departed.length > 0 && news.now)
      notify({ code: `left-${departed[0].id}`, text: () => t("friends.left", named(departed)) });
    if (news.host !== last.host && !last.closed) {
      const key = `friends.${last.successor || !last.now ? "new-host" : "dealt-again"}${news.host === news.me ? ".you" : ""}`;
      notify({ code: "new-host", text: () => t(key, { name: hostOf(news).name }) });
    }
    if (this.#party.host) this.#tellArrivals(news, last);
  }

  /**
   * @param {News} news
   * @param {News} last
   */
  #tellArrivals(news, last) {
    const isShowing = notices.some(({ code }) => code === "arrival");
    const isNew = (/** @type {Person} */ { id }) => !personWith(last, id);
    const isUntold = (/** @type {Person} */ { id }) =>
      isShowing && this.#arrivals.some((one) => one.id === id);
    const watchers = news.now ? news.people.filter(({ seat, reserved }) => (seat ?? reserved) === null) : [];
    this.#arrivals = watchers.filter((person) => isNew(person) || isUntold(person));
    if (this.#arrivals.length === 0 && isShowing) dismiss("arrival");
    if (!this.#arrivals.some(isNew)) return;
    const run = () => {
      dismiss("arrival");
      openPeople(this.#party);
    };
    const text = () => t("friends.arrived", named(this.#arrivals));
    notify({ code: "arrival", sticky: true, text, action: { label: "friends.arrived.action", run } });
  }

  /** @returns {Notice[]} */
  #standingNotices() {
    const party = this.#party;
    const { news, host, session } = party;
    const isMine = (/** @type {News["claims"][number]} */ { confirmed, needsConsent, person }) =>
      host ? !confirmed : needsConsent && person.id === news?.me;
    const update = { label: "friends.update", run: updatePage };
    return [
      ...(news?.claims.filter(isMine) ?? []).map((claim) => ({
        code: `claim-${claim.id}`,
        text: () => t(host ? "friends.claim.notice" : "friends.consent.notice", { name: claim.person.name }),
        action: { label: "friends.claim.answer", run: () => answerClaim(party, claim) },
      })),
      ...(session.isOutdated
        ? [{ code: "outdated", text: () => t("friends.you-are-outdated"), action: update }]
        : []),
      ...(host && !store.isSaving ? [{ code: "table-unsaved", text: () => t("friends.table-unsaved") }] : []),
      ...(news?.group?.isFull ? [{ code: "ledger-full", text: () => t("group.full") }] : []),
    ];
  }
}
