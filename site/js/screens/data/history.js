// One place for the score of the game in play, the rounds that can be replayed, and the statistics.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { scoreboard } from "../../components/people.js";
import { language, t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { reportFailure } from "../../services/notices.js";
import { startPython } from "../../services/python.js";
import { redraw } from "../../services/redraw.js";
import { shownView } from "../../services/scenes.js";
import { statistics } from "./statistics.js";

/** @import { History, PastEntry } from "../../protocol/messages.js" */
/** @typedef {"scores" | "statistics"} Tab */

/** @type {Tab[]} */
const TABS = ["scores", "statistics"];

/**
 * What sets a round apart from those of the player's own games.
 * @param {PastEntry} entry
 */
function originLabel({ origin, repeated }) {
  const isRepeat = repeated && (origin === "match" || origin === "shared");
  if (origin === "match" && !isRepeat) return nothing;
  return html`<span class="origin" data-origin=${origin}>${t(`history.origin-${isRepeat ? "repeated" : origin}`)}</span>`;
}

/** @param {History} history */
function pastRounds({ rounds, kept }) {
  if (!rounds.length) return html`<p class="note">${t("history.empty")}</p>`;
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" });
  const row = (/** @type {PastEntry} */ entry) => {
    const { id, ended, rules, seats, winner, me } = entry;
    return button(
      html`<b>${winner === null ? t("result.void") : t("history.won", { name: seatName(seats, winner) })} ${originLabel(entry)}</b>
        <small>${rulesTitle(rules)} · ${t("new.seat-count", { count: seats.length })} · ${dates.format(ended * 1000)}</small>`,
      () => go("replay", { round: id }),
      { id: "past-round", kind: winner !== null && winner === me ? "won" : "" },
    );
  };
  return html`<div class="rounds">${[...rounds].reverse().map(row)}</div>
    <p class="note">${t("history.limit", { count: kept })}</p>`;
}

/**
 * The scores need no Python, so a guest at a friend's table sees them while it starts.
 * @returns {Promise<void>}
 */
export async function openHistory() {
  /** @type {Tab} */
  let tab = "scores";
  /** @type {History | undefined} */
  let history;
  /** @type {string | undefined} */
  let person;
  let isOpen = true;
  let isJudging = false;
  const refresh = async () => {
    if (device.status === "ready") history = await device.ask("history", { person });
    redraw();
  };
  // Someone is looking at the accuracy, so what idle moments have not yet covered is judged now.
  const judge = async () => {
    if (isJudging) return;
    isJudging = true;
    while (isOpen && tab === "statistics" && history?.unjudged) {
      if ((await device.update("judge", {})) !== history.unjudged) await refresh();
    }
    isJudging = false;
  };
  const update = () => refresh().then(judge).catch(reportFailure);
  const choosePerson = (/** @type {string} */ id) => {
    person = id;
    update();
  };
  const tabButton = (/** @type {Tab} */ name) => {
    const choose = () => {
      tab = name;
      update();
    };
    return button(t(`history.${name}`), choose, { id: `show-${name}`, pressed: tab === name });
  };
  const content = () => {
    const isStarting = device.status === "loading";
    const unavailable = html`<p class="note">${t(isStarting ? "history.loading" : "history.unavailable")}</p>`;
    if (tab === "statistics")
      return history ? statistics(history, choosePerson, () => go("people")) : unavailable;
    const view = shownView();
    return html`${view ? html`<div data-testid="scores">${scoreboard(view)}</div>` : nothing}
      <h3>${t("history.rounds")}</h3>
      ${history ? pastRounds(history) : unavailable}`;
  };
  await refresh();
  openScreen({
    id: "history",
    title: () => t("history.title"),
    body: () => html`<div class="tabs">${TABS.map(tabButton)}</div>${content()}`,
    onClose: () => (isOpen = false),
  });
  if (!history) await startPython().then(update);
}
