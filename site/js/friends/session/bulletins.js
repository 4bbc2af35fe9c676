// Takes the host's state apart into what all may read and what each may, and puts one person's share together again.

import { readBulletin, readOwnPart, readView } from "./validate.js";
import { ownPart } from "./views.js";

/** @import { Bulletin, Hosted, OwnPart, PublicTable, Said, Admission, TableView } from "../../protocol/messages.js" */
/** @import { Ended } from "./dealer.js" */
/** @import { Member, Roster } from "./roster.js" */

/**
 * @typedef {Bulletin & {me: number | null}} News
 * A bulletin for one person: its views are theirs, and `me` is their id once they have been let in.
 */

/**
 * @param {Roster} roster
 * @param {Hosted | null} table
 * @param {Ended | null} ended
 * @param {{nextIn: number, closed: boolean, said: Said[], asked?: Member, turnedAway: Map<string, Admission>}} extras
 */
export function composeBulletin(roster, table, ended, { nextIn, closed, said, asked, turnedAway }) {
  const { people, setup } = roster.data;
  /** @param {Member} person */
  const owedResult = ({ id, ready, away, key }) => {
    const roundId = ended?.table.view.roundId;
    const isOwed = roundId !== ready && roundId !== table?.view.roundId && !(away && key);
    return (isOwed && ended?.parts[id]) || null;
  };
  /**
   * @param {Member} person
   * @returns {OwnPart}
   */
  const partFor = (person) => ({
    admission: "in",
    id: person.id,
    heard: person.heard,
    asked: person === asked,
    now: table ? ownPart(table.view, table.views[person.seat ?? -1]) : {},
    before: owedResult(person),
  });

  /** @type {Bulletin} */
  const shared = {
    nextIn,
    closed,
    said,
    people: people.map(({ key, heard, spoke, ...person }) => person),
    lobby: table ? null : { rules: setup.rules, seats: roster.players, open: setup.open },
    now: table && { view: table.view, run: table.run, link: table.link },
    before: ended && roster.guests.some(owedResult) ? ended.table : null,
  };
  return {
    shared,
    /** @returns {Map<string, OwnPart>} */
    get own() {
      const own = new Map(roster.guests.map((guest) => [guest.key, partFor(guest)]));
      for (const [key, admission] of turnedAway) {
        own.set(key, { admission, id: 0, heard: 0, asked: false, now: {}, before: null });
      }
      return own;
    },
    get forHost() {
      return newsFor({ ...shared, before: ended?.table ?? null }, partFor(roster.host), (view) => view);
    },
  };
}

/**
 * Throws `Malformed` unless all of it is sound.
 * @param {unknown} shared
 * @param {unknown} own null if there was no part for this guest
 */
export function readNews(shared, own) {
  const bulletin = readBulletin(shared);
  const part = own === null ? null : readOwnPart(own);
  for (const step of bulletin.now?.run ?? []) readView(step.view);
  return { part, news: newsFor(bulletin, part, readView) };
}

/**
 * @param {Bulletin} bulletin
 * @param {OwnPart | null} part
 * @param {(view: TableView) => TableView} check
 * @returns {News}
 */
function newsFor(bulletin, part, check) {
  /**
   * @param {PublicTable | null} table
   * @param {object | null | undefined} changes
   */
  const seen = (table, changes) =>
    table && changes ? { ...table, view: check({ ...table.view, ...changes }) } : null;
  return {
    ...bulletin,
    me: part?.admission === "in" ? part.id : null,
    now: seen(bulletin.now, part?.now ?? {}),
    before: seen(bulletin.before, part?.before),
  };
}
