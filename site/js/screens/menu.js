// The way to every other screen.
import { html } from "lit-html";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { openScreen } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { offline, offlineText } from "../services/offline.js";
import { startPython } from "../services/python.js";
import { shownView } from "../services/scenes.js";
import { canStartLesson, startLesson } from "../services/side-games.js";
import { otherGames } from "./other-games.js";

function readHowToPlay() {
  // Not through the address, where it would make a reload land on the rules.
  const chapter = document.getElementById("how-to-play");
  chapter?.focus({ preventScroll: true });
  chapter?.scrollIntoView();
}

export function openMenu() {
  startPython(); // a guest may not have it yet, and half of the entries need it
  openScreen({
    id: "menu",
    title: () => t("menu"),
    body: (close) => {
      const waiting = device.status !== "ready";
      /** @type {[string, () => unknown, boolean][]} */
      const entries = [
        ["new-game", () => go("new-game"), waiting],
        ["friends", () => go("friends"), waiting],
        ["practice", () => go("practice"), waiting],
        ["settings", () => go("settings"), device.status === "elsewhere"],
        ["scores", () => go("scores"), !shownView()],
        ["history", () => go("history"), waiting],
        ["statistics", () => go("statistics"), waiting],
        ["lesson", startLesson, !canStartLesson()],
        ["how-to-play", readHowToPlay, false],
        ["checker", () => go("checker"), waiting],
        ["backup", () => go("backup"), false],
        ["keys", () => go("keys"), false],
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
      return html`${shownView()?.mode === "friends" ? "" : otherGames(shownView()?.rules)}<div class="entries">${entries.map(entry)}</div>
        <p class="note">${offlineText()}
          ${offline.updateWaiting ? t("notice.update") : ""}</p>`;
    },
  });
}
