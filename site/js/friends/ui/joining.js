// Following an invitation, or going back to a room. A guest needs no Python for either.

import { EVENING_MS } from "../../services/friends.js";
import { goToTable } from "../../services/table.js";
import { stored } from "../instances.js";
import { parseInvitation } from "../transport/invitation.js";
import { leaveTable } from "./leaving.js";
import { goToOwnGame, Party } from "./party.js";
import { reportingRefusal } from "./refusals.js";

/** @param {import("../transport/invitation.js").Invitation} invitation */
async function enter(invitation) {
  const { current } = Party;
  if (current?.visit.room === invitation.host) return;
  if (current?.host && !(await leaveTable(current))) return goToOwnGame();
  const visit = stored.visitTo(invitation);
  const party = new Party(invitation, visit);
  // A host who opens their own link is taken to their table. A group's of another day is over.
  const hosted = stored.hosted.find(({ room }) => room === visit.room);
  if (hosted && (!visit.group || Date.now() - hosted.used < EVENING_MS)) party.session.resume(hosted);
  history.replaceState(history.state, "", new URL(party.link).hash);
  party.comeBack();
}

export async function followInvitation() {
  if (!(await reportingRefusal(() => enter(parseInvitation(location.href, location.hostname)))))
    goToOwnGame();
}

/** @param {string} id */
export async function returnToRoom(id) {
  const invitation = stored.visits.find(({ room }) => room === id)?.invitation;
  if (invitation) await reportingRefusal(() => enter(invitation));
  Party.current?.comeBack();
  goToTable();
}
