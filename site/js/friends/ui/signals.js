// Tells a player who is looking elsewhere that it is their turn.
import { playSound } from "../../components/sound.js";
import { t } from "../../i18n/i18n.js";
import { stored } from "./shared.js";

const BUZZ = [90, 60, 90];

let wasDue = false;

/** @param {boolean} isDue */
export function signalTurn(isDue) {
  document.title = isDue ? t("friends.turn-title") : t("page.title");
  const isNews = isDue && !wasDue;
  wasDue = isDue;
  // A browser refuses both until the page has been touched.
  if (!isNews || !stored.choices.signals || navigator.userActivation?.hasBeenActive === false) return;
  playSound("turn", true);
  navigator.vibrate?.(BUZZ);
}
