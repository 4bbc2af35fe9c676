// Opening a table, changing to another, and leaving one. A host passes it on, or closes it for everyone.
import { html } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { ask, closeScreens, confirm } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { currentSetup } from "../../services/own-game.js";
import { goToTable } from "../../services/table.js";
import { Entrance, enterRoom } from "./entering.js";
import { Party } from "./party.js";
import { friendsScene } from "./scene.js";

/** @import { Setup } from "../../protocol/messages.js" */

/** Every seat but the host's is open to friends. */
const ALL_OPEN = 8;

/**
 * @param {Entrance} entrance
 * @param {Setup} [setup] of a new table
 */
export function join(entrance, setup) {
  if (Entrance.current !== entrance) return;
  const party = new Party(entrance, () => leaveTable(party));
  Object.assign(entrance.scene, friendsScene(party));
  party.start(setup);
}

/**
 * Resolves to whether the link is to be entered. If it is this table's, they are taken back to that.
 * @param {string} link
 * @param {boolean} inBackground
 */
export async function makeWayFor(link, inBackground) {
  const party = Party.current;
  if (!party) return Entrance.current?.link !== link;
  // The group may just have changed its link.
  await party.loop.tick();
  const isSame = link === party.entrance.link || link === party.view?.link;
  if (isSame || (party.view?.setup && !(await leaveTable(party)))) {
    if (!inBackground) party.comeBack();
    return false;
  }
  party.stop();
  return true;
}

/** @param {() => unknown} afterwards unless they choose to stay */
export async function leaveRoom(afterwards) {
  if (!Party.current || (await leaveTable(Party.current))) await afterwards();
}

/**
 * @param {Setup | undefined} setup
 * @param {boolean} isNew
 */
export async function hostOrReturn(setup, isNew) {
  const party = Party.current;
  await party?.started;
  if (party && !party.view?.isIdle && !isNew) party.comeBack();
  else if (party && !(await leaveTable(party))) return;
  else if (isNew || !(await resumeUnfinished())) {
    Entrance.current = new Entrance("");
    join(Entrance.current, setup ?? likeOwnTable());
  }
  goToTable();
}

async function resumeUnfinished() {
  const link = await device.update("unfinished-table", {});
  if (!link || !(await confirm("friends.resume"))) return false;
  await enterRoom(link);
  return true;
}

/** @returns {Setup} */
function likeOwnTable() {
  const { rules, seats } = currentSetup();
  const bots = [seats.find(({ bot }) => bot)?.bot ?? "normal"];
  return { rules, deal: null, size: seats.length, open: ALL_OPEN, bots, choseSize: false };
}

/** @returns {Promise<"leave" | "close" | null>} */
const askHost = () =>
  ask((answer) => ({
    id: "confirm",
    title: () => t("friends.leave.title"),
    body: () =>
      html`<p>${t("friends.pass-on.text")}</p>${button(t("friends.close"), () => answer("close"), { id: "close-table" })}`,
    footer: (close) => [
      button(t("friends.leave.no"), close, { id: "no" }),
      button(t("friends.pass-on"), () => answer("leave"), { id: "yes", kind: "main" }),
    ],
  }));

/**
 * Asks first, unless nobody would notice. Resolves to whether they have left, once a host has passed the table on.
 * @param {Party} party
 */
async function leaveTable(party) {
  const question = party.view?.leaving;
  const kind = question === "pass-on" ? await askHost() : "leave";
  const mustAsk = question === "alone" || question === "seated";
  if (!kind || (mustAsk && !(await confirm("friends.leave", {}, t(`friends.leave.${question}`)))))
    return false;
  closeScreens();
  if (!party.view) party.stop();
  else await party.act({ kind });
  while (Party.current === party && party.view?.state === "passing-on") await party.nextChange();
  return Party.current !== party;
}
