// Brings a file in: Python checks it a few rounds at a time, the player agrees, and only then does anything change.

import { Refusal } from "../../protocol/refusal.js";
import { joinPreferences } from "../storage/join-preferences.js";
import { readPreferences } from "../storage/preferences.js";

/** @import { Inspection, PortableGroup } from "../../protocol/messages.js" */
/** @import { Preferences } from "../storage/preferences.js" */
/**
 * @typedef {object} GroupRecords
 * @property {() => PortableGroup[]} exportGroups
 * @property {(link: string) => unknown} validateLink
 * @property {(group: PortableGroup) => Promise<void>} importGroup
 */

/**
 * @param {Pick<import("./device-client.js").DeviceClient, "update" | "change">} device
 * @param {string} file in base64
 * @param {object} page
 * @param {Preferences} page.preferences
 * @param {GroupRecords} page.groups
 * @param {(inspection: Inspection) => void} page.onProgress
 * @param {(inspection: Inspection) => Promise<boolean>} page.agree is told what the preferences gain too
 * @returns {Promise<{preferences: Preferences, leftOver: string | null} | null>} for the caller to store and to set aside
 */
export async function importFile(device, file, { preferences, groups, onProgress, agree }) {
  let inspection = await device.update("inspect", { file, groups: groups.exportGroups() });
  const theirs = readPreferences(inspection.page);
  if (theirs.problem === "newer") throw new Refusal(theirs.problem);
  for (const { link } of inspection.groups) if (link !== null) groups.validateLink(link);
  while (inspection.checked < inspection.replays) {
    onProgress(inspection);
    inspection = await device.update("inspect", {});
  }
  const { added, replaced } = inspection;
  const { joined, gained, unfitted } = joinPreferences(preferences, theirs.preferences);
  // Card orders belong to the game that they were made in.
  if (added.game || replaced.game) joined.orders = { ...joined.orders, ...theirs.preferences.orders };
  const changes = { added: { ...added, ...gained }, replaced: { ...replaced, "saved-rules": unfitted } };
  if (!(await agree({ ...inspection, ...changes }))) return null;
  for (const group of await device.change("import", {})) await groups.importGroup(group);
  return { preferences: joined, leftOver: unfitted ? inspection.page : null };
}
