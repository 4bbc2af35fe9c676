// Sends a podium or a table of standings with one tap: as a picture, or else as text.
import { endingText } from "../i18n/ending.js";
import { t } from "../i18n/i18n.js";
import { siteAddress } from "../services/language.js";
import { shareButton } from "../services/sharing.js";
import { drawEnding } from "./ending-picture.js";

/** @import { Ending } from "./ending.js" */

/**
 * @param {Ending} ending
 * @param {string} text what goes where a picture cannot
 */
export const pictureMessage = (ending, text = endingText(ending, siteAddress())) => ({
  text,
  file: async () => new File([await drawEnding(ending, siteAddress())], "pife.png", { type: "image/png" }),
});

/** @param {Ending} ending */
export const sendEndingButton = (ending) =>
  shareButton(t("ending.send"), pictureMessage(ending), { id: "share-ending" });
