// Groups as the rest of the page needs them: to count a match that was played here, and to go with an export.

import { groups, stored, timeNow } from "./instances.js";
import { invitationLink, parseInvitation } from "./transport/invitation.js";

/** @import { PortableGroup, Updates } from "../protocol/messages.js" */

/** @returns {{id: string, name: string, me: string | null}[]} */
export const listGroups = () =>
  stored.groups.map(({ group, person }) => ({
    id: group ?? "",
    name: stored.groupName(group ?? ""),
    me: person,
  }));

/**
 * Counting the same `game` again corrects it. Rejects with Python's `Refusal`.
 * @param {Omit<Updates["group-count"]["args"], "time">} match
 */
export const countMatch = (match) => groups.ask("group-count", { ...match, time: timeNow() });

/** @returns {PortableGroup[]} */
export const exportGroups = () =>
  stored.groups.flatMap(({ group: id, invitation, person, name, face }) => {
    if (!id || !invitation || !person) return [];
    const link = invitationLink(invitation, "");
    return [{ id, document: stored.groupDocument(id), link, me: { id: person, name, face } }];
  });

/** @param {string} link */
export const validateLink = (link) => parseInvitation(link, location.hostname);

/**
 * Ledgers join. A group that this device has already keeps its link, since the file's may be an old one.
 * Rejects with a `Refusal`.
 * @param {PortableGroup} imported
 */
export async function importGroup({ id, document, link, me }) {
  const invitation = validateLink(link);
  await groups.open(id);
  if (document) await groups.ask("group-open", { id, document });
  if (stored.groups.some(({ group }) => group === id)) return;
  stored.keepVisit({ ...stored.visitTo(invitation), group: id, person: me.id, name: me.name, face: me.face });
}
