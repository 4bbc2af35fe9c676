// Opening a room, or taking up the one that this browser was hosting.

import { t } from "../../i18n/i18n.js";
import { WorkerFault } from "../../python/worker-messages.js";
import { confirm } from "../../services/dialogs.js";
import { isHosting } from "../../services/friends.js";
import { device, tabs } from "../../services/instances.js";
import { siteAddress } from "../../services/language.js";
import { dismiss, notify, reportFailure } from "../../services/notices.js";
import { currentSetup } from "../../services/own-game.js";
import { goToTable } from "../../services/table.js";
import { realClock } from "../../timing/clock.js";
import { Host } from "../room/host.js";
import { MOST_SEATS, newRoster } from "../room/roster.js";
import { browserNetwork } from "../transport/browser.js";
import { HostLink } from "../transport/host-link.js";
import { invitationLink } from "../transport/invitation.js";
import { newSecret, publicKeyOf } from "../transport/keys.js";
import { updatePage } from "./obstacles.js";
import { Party } from "./party.js";
import { openPeople } from "./people.js";
import { chosenRelays, isRefused, orShipped, reportRefusal, stored, whenPythonIsReady } from "./shared.js";

/** @import { AskPython } from "../room/dealer.js" */
/** @import { Setup } from "../room/roster.js" */
/** @import { HostedRoom } from "../stored.js" */

/**
 * Asks again once a worker that died has been replaced.
 * @type {AskPython}
 */
async function askPython(op, args) {
  await whenPythonIsReady();
  try {
    return await device.update(op, args);
  } catch (error) {
    if (isRefused(error)) throw error;
    if (error instanceof WorkerFault || device.status !== "ready") return askPython(op, args);
    throw error;
  }
}

/**
 * Tells the host of what only they can settle.
 * @param {Party} party
 * @param {Host} host
 */
function watchForNews(party, host) {
  const redraw = host.onChange;
  let newest = host.roster.data.admitted - 1;
  let isToldToUpdate = false;
  host.onChange = () => {
    redraw();
    if (host.isOutdated && !isToldToUpdate) {
      isToldToUpdate = true;
      const action = { label: "friends.update", run: updatePage };
      notify({ code: "outdated", sticky: true, text: () => t("friends.you-are-outdated"), action });
    }
    const arrival = host.roster.guests.findLast(({ id }) => id > newest);
    newest = host.roster.data.admitted - 1;
    if (arrival && host.roster.data.playing) announce(party, host, arrival);
  };
  party.signal.addEventListener("abort", () => dismiss("arrival"));
}

/**
 * Someone with a seated friend's name has most likely changed browser.
 * @param {Party} party
 * @param {Host} host
 * @param {{id: number, name: string}} arrival
 */
function announce(party, host, { id, name }) {
  const isNamesake = (/** @type {{name: string}} */ other) =>
    other.name.localeCompare(name, undefined, { sensitivity: "base" }) === 0;
  const seat = host.roster.seatedGuests.find(isNamesake)?.seat;
  const run = () => {
    dismiss("arrival");
    if (seat) host.giveSeat(id, seat);
    else openPeople(party);
  };
  const key = seat ? "friends.came-back" : "friends.arrived";
  notify({
    code: "arrival",
    sticky: true,
    text: () => t(key, { name }),
    action: { label: `${key}.action`, run },
  });
}

/** @param {HostedRoom} room */
function host(room) {
  const link = new HostLink(browserNetwork, { ...room, relays: orShipped(room.relays) });
  const save = () => {
    // A tab that has lost the game to another must not write over that one's table.
    if (tabs.owns()) stored.room = room;
  };
  const host = new Host({ link, clock: realClock, python: askPython, data: room, save });
  const party = new Party({
    host,
    link: invitationLink({ ...room, host: publicKeyOf(room.hostSecret) }, siteAddress()),
    putAway: host.roster.host.ready,
    name: () => host.roster.host.name,
    onEnd: () => (stored.room = null),
  });
  host.onFault = (error) => {
    reportFailure(error, "friends.table-lost");
    // A stored table that cannot be opened would leave everyone waiting for ever.
    if (host.dealer.table) return;
    room.document = null;
    host.returnToLobby();
  };
  save();
  watchForNews(party, host);
}

/** Takes up the stored room, unless some table is on already. It need not wait for Python. */
export function resumeHosting() {
  const { room } = stored;
  if (room && isHosting() && !Party.current) host(room);
}

/**
 * Goes to the table that is on, or else opens one: as `setup` says, or like the player's own.
 * @param {Setup} [setup]
 */
export async function playWithFriends(setup) {
  resumeHosting();
  if (Party.current && !setup) {
    Party.current.comeBack();
    return goToTable();
  }
  const isInUse = Boolean(Party.current?.role.host?.roster.guests.length);
  if (isInUse && !(await confirm("friends.close", () => t("friends.close.text")))) return;
  let relays;
  try {
    relays = chosenRelays();
  } catch (error) {
    return reportRefusal(error);
  }
  const roster = newRoster(stored.choices.name || t("friends.host"), setup ?? (await likeOwnTable()));
  await Party.current?.end();
  host({
    ...roster,
    secret: newSecret(),
    hostSecret: newSecret(),
    relays,
    document: null,
    ended: null,
    number: 0,
  });
  goToTable();
}

/** @returns {Promise<Setup>} */
async function likeOwnTable() {
  const { rules, seats } = currentSetup();
  return {
    rules: (await device.ask("catalogue", { rules })).rules,
    deal: null,
    size: seats.length,
    open: MOST_SEATS - 1,
    bots: [seats.find(({ bot }) => bot)?.bot ?? "normal"],
  };
}
