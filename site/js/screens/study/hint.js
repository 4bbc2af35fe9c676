// The coach's advice on the move to make now, and why not any other.
import { adviceBody } from "../../components/advice.js";
import { t } from "../../i18n/i18n.js";
import { afterClosingScreens, openScreen } from "../../services/dialogs.js";
import { board } from "../../services/table.js";

/** @import { Advice, TableView } from "../../protocol/messages.js" */

/**
 * @param {Advice} advice
 * @param {TableView} view
 */
export function openHint(advice, view) {
  const picked = board.moves.hand.cardOf(board.moves.selected) ?? null;
  const follow = afterClosingScreens(() => board.moves.playPointed());
  openScreen({ id: "hint", title: () => t("hint"), body: () => adviceBody(advice, view, picked, follow) });
}
