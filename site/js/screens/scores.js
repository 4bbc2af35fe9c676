// The score of the match that is showing. It needs no Python, which a guest may lack.
import { scoreboard } from "../components/people.js";
import { t } from "../i18n/i18n.js";
import { openScreen } from "../services/dialogs.js";
import { shownView } from "../services/scenes.js";

export function openScores() {
  openScreen({
    id: "scores",
    title: () => t("menu.scores"),
    body() {
      const view = shownView();
      return view && scoreboard(view);
    },
  });
}
