// One place for the score of the game in play, the rounds that can be replayed, and the statistics.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { scoreboard } from "../../components/people.js";
import { language, t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { Answer } from "../../services/answers.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { shownView } from "../../services/scenes.js";
import { statistics } from "./statistics.js";

/** @import { History, PastEntry } from "../../protocol/messages.js" */

/** @param {PastEntry} entry */
function pastRound({ id, ended, mark, rules, seats, winner, me }) {
  const when = new Date(ended * 1000).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" });
  return button(
    html`<b>${winner === null ? t("result.void") : t("history.won", { name: seatName(seats, winner) })}
        ${mark ? html`<span class="origin" data-origin=${mark}>${t(`history.origin-${mark}`)}</span>` : nothing}</b>
      <small>${rulesTitle(rules)} · ${t("new.seat-count", { count: seats.length })} · ${when}</small>`,
    () => go("replay", { round: id }),
    { id: "past-round", kind: winner !== null && winner === me && mark !== "daily-practice" ? "won" : "" },
  );
}

/** @param {History} history */
function scores({ rounds, kept }) {
  const view = shownView();
  return html`${view ? html`<div data-testid="scores">${scoreboard(view)}</div>` : nothing}
    <h3>${t("history.rounds")}</h3>
    <div class="rounds">${rounds.map(pastRound).reverse()}</div>
    <p class="note">${t(rounds.length ? "history.limit" : "history.empty", { count: kept })}</p>`;
}

export function openHistory() {
  let tab = "scores";
  /** @type {string | undefined} */
  let person;
  const judging = new Answer(async () => ({ partial: await device.update("judge", {}) }));
  const tabButton = (/** @type {string} */ name) =>
    button(t(`history.${name}`), () => (tab = name), { id: `show-${name}`, pressed: tab === name });
  /** @param {History} history */
  function content(history) {
    if (tab === "scores") return scores(history);
    // Someone is looking at the accuracy, so what idle moments have not yet covered is judged now.
    const left = history.unjudged && (judging.value?.partial ?? history.unjudged);
    return statistics(history, left, (id) => (person = id));
  }
  openScreen({
    id: "history",
    title: () => t("history.title"),
    inputs: () => person,
    load: () => device.ask("history", { person }),
    body: (_, history) =>
      html`<div class="tabs">${["scores", "statistics"].map(tabButton)}</div>${content(history)}`,
  });
}
