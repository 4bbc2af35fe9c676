// The way to every other screen.
import { html } from "lit-html";
import { change, reportFailure } from "../game/python.js";
import { t } from "../i18n.js";
import { button } from "../parts/controls.js";
import { state } from "../state.js";
import { table } from "../table/elements.js";
import { openBackup } from "./backup.js";
import { openChecker } from "./checker.js";
import { openHistory } from "./history.js";
import { openNewGame } from "./new-game.js";
import { openKeys, openRules, openScores } from "./reference.js";
import { openScreen } from "./screen.js";
import { openSettings } from "./settings.js";
import { openStatistics } from "./statistics.js";

export function startLesson() {
  change("lesson").then(() => table.scrollIntoView(), reportFailure);
}

function readHowToPlay() {
  // Not through the address, where it would make a reload land on the rules.
  const chapter = document.getElementById("how-to-play");
  chapter?.focus({ preventScroll: true });
  chapter?.scrollIntoView();
}

export function openMenu() {
  openScreen({
    id: "menu",
    title: () => t("menu"),
    body: (close) => {
      const waiting = state.status !== "ready";
      /** @type {[string, () => unknown, boolean][]} */
      const entries = [
        ["new-game", openNewGame, waiting],
        ["settings", openSettings, state.status === "elsewhere"],
        ["scores", openScores, !state.view],
        ["rules", openRules, !state.view],
        ["history", openHistory, waiting],
        ["statistics", openStatistics, waiting],
        ["lesson", startLesson, waiting],
        ["how-to-play", readHowToPlay, false],
        ["checker", openChecker, waiting],
        ["backup", openBackup, false],
        ["keys", openKeys, false],
      ];
      const entry = (/** @type {(typeof entries)[0]} */ [id, run, off]) => {
        const choose = () => {
          close();
          run();
        };
        return button(t(`menu.${id}`), choose, {
          id: `open-${id}`,
          off,
          kind: id === "new-game" ? "main" : "",
        });
      };
      return html`<div class="entries">${entries.map(entry)}</div>
        <p class="note">${t(state.offlineReady ? "notice.offline-ready" : "menu.not-offline")}
          ${state.updateWaiting ? t("notice.update") : ""}</p>`;
    },
  });
}
