// Brings a file in: Python checks it a few rounds at a time, the player agrees, and only then does anything change.

import { Refusal } from "../protocol/refusal.js";
import { readPreferences } from "../storage/preferences.js";

/** @import { Inspection } from "../protocol/messages.js" */

/**
 * @param {Pick<import("./device-client.js").DeviceClient, "update" | "change">} device
 * @param {string} file in base64
 * @param {{onProgress: (inspection: Inspection) => void, agree: (inspection: Inspection) => Promise<boolean>}} player
 * @returns {Promise<Inspection | null>} what was imported, whose `page` is the caller's to take up
 */
export async function importFile(device, file, { onProgress, agree }) {
  let inspection = await device.update("inspect", { file });
  const { problem } = readPreferences(inspection.page);
  if (problem === "newer") throw new Refusal(problem);
  while (inspection.checked < inspection.replays) {
    onProgress(inspection);
    inspection = await device.update("inspect", {});
  }
  if (!(await agree(inspection))) return null;
  await device.change("import", {});
  return inspection;
}
