// Sends a podium or a table of standings with one tap: as a picture, or else as text.
import { endingText } from "../i18n/ending.js";
import { t } from "../i18n/i18n.js";
import { siteAddress } from "../services/language.js";
import { shareButton } from "../services/sharing.js";
import { drawEnding } from "./ending-picture.js";

/** @import { Ending } from "./ending.js" */

/** @param {BlobPart[]} parts */
const pictureFile = (parts) => new File(parts, "pife.png", { type: "image/png" });

/**
 * @param {Ending} ending
 * @param {string} text what goes where a picture cannot
 */
export function pictureMessage(ending, text = endingText(ending, siteAddress())) {
  const file = async () => pictureFile([await drawEnding(ending, siteAddress())]);
  return navigator.canShare?.({ files: [pictureFile([])] }) ? { text, file } : { text };
}

/** @param {Ending} ending */
export const sendEndingButton = (ending) =>
  shareButton(t("ending.send"), pictureMessage(ending), { id: "share-ending" });
