// Puts a bulletin and one person's part of it together.

import { readBulletin, readOwnPart, readView, unlessMalformed } from "./validate.js";

/** @import { Bulletin, OwnPart, Person, PublicTable } from "../../protocol/messages.js" */

/**
 * A bulletin for one person. Its views are theirs, and `me` is their id once they have been let in. `from` is
 * the host's key.
 * @typedef {Bulletin & {from: string, number: number, term: number, part: OwnPart | null, me: string | null}} News
 */

/**
 * Null unless all of it is sound.
 * @param {{from: string, number: number, term: number, shared: unknown, own: unknown}} message
 * @returns {News | null}
 */
export const readNews = ({ from, number, term, shared, own }) =>
  unlessMalformed(() => {
    const bulletin = readBulletin(shared);
    const part = own === null ? null : readOwnPart(own);
    for (const step of bulletin.now?.run ?? []) readView(step.view);
    const [now, before] = [seen(bulletin.now, part?.now ?? {}), seen(bulletin.before, part?.before)];
    return { ...bulletin, from, number, term, part, me: part?.id ?? null, now, before };
  });

/**
 * The table as everyone sees it travels once. Each seat's view travels as what differs from that.
 * @param {PublicTable | null} table
 * @param {object | null | undefined} changes
 */
const seen = (table, changes) =>
  table && changes ? { ...table, view: readView({ ...table.view, ...changes }) } : null;

/**
 * @param {News | null} news
 * @param {string | null | undefined} id
 */
export const personWith = (news, id) => news?.people.find((person) => person.id === id);

/** @param {News} news */
export const hostOf = (news) => /** @type {Person} */ (personWith(news, news.host));
