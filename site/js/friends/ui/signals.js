// Tells a player who is looking elsewhere that it is their turn.
import { playSound } from "../../components/sound.js";
import { t } from "../../i18n/i18n.js";
import { stored } from "../instances.js";

const BUZZ = [90, 60, 90];

let wasDue = false;

/**
 * Returns whether their turn has just come.
 * @param {boolean} isDue
 */
export function signalTurn(isDue) {
  document.title = isDue ? t("friends.turn-title") : t("page.title");
  const isNews = isDue && !wasDue;
  wasDue = isDue;
  // A browser refuses both until the page has been touched.
  if (isNews && stored.choices.signals && navigator.userActivation?.hasBeenActive !== false) {
    playSound("turn", true);
    navigator.vibrate?.(BUZZ);
  }
  return isNews;
}
