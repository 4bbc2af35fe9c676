// Brings a file in: Python checks it a few rounds at a time, the player agrees, and only then does anything change.

import { Refusal } from "../protocol/refusal.js";
import { joinPreferences } from "../storage/join-preferences.js";
import { readPreferences } from "../storage/preferences.js";

/** @import { Inspection } from "../protocol/messages.js" */
/** @import { Preferences } from "../storage/preferences.js" */

/**
 * @param {Pick<import("./device-client.js").DeviceClient, "update" | "change">} device
 * @param {string} file in base64
 * @param {object} page
 * @param {Preferences} page.preferences
 * @param {(inspection: Inspection) => void} page.onProgress
 * @param {(inspection: Inspection) => Promise<boolean>} page.agree is told what the preferences gain too
 * @returns {Promise<{preferences: Preferences, leftOver: string | null} | null>} for the caller to store and to set aside
 */
export async function importFile(device, file, { preferences, onProgress, agree }) {
  let inspection = await device.update("inspect", { file });
  const theirs = readPreferences(inspection.page);
  if (theirs.problem === "newer") throw new Refusal(theirs.problem);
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
  await device.change("import", {});
  return { preferences: joined, leftOver: unfitted ? inspection.page : null };
}
