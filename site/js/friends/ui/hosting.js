// Opening a room, or taking up the one that this browser was hosting.

import { t } from "../../i18n/i18n.js";
import { confirm } from "../../services/dialogs.js";
import { isHosting } from "../../services/friends.js";
import { device } from "../../services/instances.js";
import { currentSetup } from "../../services/own-game.js";
import { goToTable } from "../../services/table.js";
import { stored } from "../instances.js";
import { chosenRelays } from "../relay-choice.js";
import { newSecret, publicKeyOf } from "../transport/keys.js";
import { leaveTable } from "./leaving.js";
import { Party } from "./party.js";
import { reportingRefusal } from "./refusals.js";

/** @import { Setup } from "../../protocol/messages.js" */
/** @import { HostedRoom } from "../stored.js" */

/** Every seat but the host's is open to friends. */
const ALL_OPEN = 8;

/** A room that nobody has heard of yet. Throws a `Refusal` if a relay that was chosen for it is no good. */
export function newRoom() {
  const secret = newSecret();
  const invitation = { secret: newSecret(), host: publicKeyOf(secret), relays: chosenRelays() };
  return { invitation, visit: stored.visitTo(invitation, secret) };
}

/**
 * It need not wait for Python.
 * @param {HostedRoom | undefined} hosted
 */
function resume(hosted) {
  const visit = stored.visits.find(({ room }) => room === hosted?.room);
  if (!hosted || !visit?.invitation) return null;
  const party = new Party(visit.invitation, visit);
  party.session.resume(hosted);
  return party;
}

/**
 * Takes up the stored room, unless some table is on already.
 * @param {{inBackground?: boolean}} options for when the address asks for another game
 */
export function resumeHosting({ inBackground = false } = {}) {
  const party = isHosting() && !Party.current ? resume(stored.hosted.at(-1)) : null;
  if (inBackground) party?.stepAway();
  else party?.comeBack();
}

/** Resolves to whether a match that this browser left unfinished, on another day, has been taken up again. */
async function offerUnfinished() {
  const isGroups = (/** @type {HostedRoom} */ hosted) =>
    stored.groups.some(({ room }) => room === hosted.room);
  const unfinished = stored.hosted.findLast((hosted) => hosted.isUnfinished && !isGroups(hosted));
  if (!unfinished || unfinished.wasOffered) return false;
  const isWanted = await confirm("friends.resume", () => t("friends.resume.text"));
  if (isWanted) resume(unfinished)?.comeBack();
  else stored.markOffered(unfinished.room);
  return isWanted;
}

/**
 * Goes to the table that is on, or else opens one: as `setup` says, or like the player's own.
 * @param {Setup} [setup]
 */
export const playWithFriends = (setup) =>
  reportingRefusal(async () => {
    resumeHosting();
    const { current } = Party;
    if (current && !current.isIdle && !setup) current.comeBack();
    else if (current && !(await leaveTable(current))) return;
    else if (setup || !(await offerUnfinished())) await openTable(setup ?? likeOwnTable());
    goToTable();
  });

/** @param {Setup} setup */
async function openTable(setup) {
  const { invitation, visit } = newRoom();
  const [owner] = await device.ask("people", {});
  const { name, face } = stored.choices;
  Object.assign(visit, { name: name || owner.name || t("friends.host"), face: face ?? owner.face });
  const party = new Party(invitation, visit);
  party.session.create(setup);
  party.comeBack();
}

/** @returns {Setup} */
function likeOwnTable() {
  const { rules, seats } = currentSetup();
  const bots = [seats.find(({ bot }) => bot)?.bot ?? "normal"];
  return { rules, deal: null, size: seats.length, open: ALL_OPEN, bots };
}
