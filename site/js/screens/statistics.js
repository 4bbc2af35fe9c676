// Each person's totals, their accuracy over time, and how their wins compare with luck's share.
import { html, nothing } from "lit-html";
import { select } from "../components/controls.js";
import { number, percent, t } from "../i18n/i18n.js";
import { rulesTitle } from "../i18n/phrases.js";
import { openScreen } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { reportFailure } from "../services/notices.js";
import { redraw } from "../services/redraw.js";
import { accuracyPlot, winsPlot } from "./plots.js";

/** @import { History, KnownPerson, RulesView, Totals } from "../protocol/messages.js" */

/**
 * @param {Totals} totals
 * @returns {Record<string, string>}
 */
const roundFigures = ({ rounds, wins, luck, streak, bestStreak, quickest, decisions, mistakes }) => ({
  rounds: number(rounds),
  wins: rounds ? `${number(wins)} (${percent(wins / rounds)})` : "–",
  luck: rounds ? `${number(luck)} (${percent(luck / rounds)})` : "–",
  streak: `${streak} / ${bestStreak}`,
  quickest: quickest ? t("statistics.turns", { count: quickest }) : "–",
  accuracy: decisions ? percent(1 - mistakes / decisions) : "–",
});

/** @param {History} history */
const overallFigures = ({ total, matches, matchesWon, unfinished }) => ({
  ...roundFigures(total),
  matches: matches ? t("statistics.out-of", { won: number(matchesWon), played: number(matches) }) : "–",
  ...(unfinished ? { unfinished: number(unfinished) } : {}),
});

/** @param {Record<string, string>} values */
const figures = (values) =>
  html`<dl class="figures">
    ${Object.entries(values).map(([name, value]) => html`<div><dt>${t(`statistics.${name}`)}</dt><dd data-testid=${name}>${value}</dd></div>`)}
  </dl>`;

/**
 * The options after the preset in a rules text.
 * @param {RulesView} rules
 */
const changedRules = ({ text }) =>
  text
    .split(",")
    .slice(1)
    .map((setting) => `${t(`rule.${setting.split("=")[0]}`)}: ${t(`rule.${setting}`)}`)
    .join(" · ");

/** @param {KnownPerson} person */
const personName = ({ name, seat }) => name || (seat ? t("seat.person", { number: seat }) : t("seat.you"));

/**
 * @param {History} history
 * @param {(key: string) => void} choose
 */
function body(history, choose) {
  const { people, person, rounds, rows, trend, unjudged } = history;
  if (!people.length) return html`<p>${t(rounds.length ? "statistics.none-counted" : "history.empty")}</p>`;
  const options = people.map((one) => /** @type {[string, string]} */ ([one.key, personName(one)]));
  return html`${people.length > 1 ? select({ name: "person", label: t("statistics.whose"), options, value: person, choose }) : nothing}
    ${figures(overallFigures(history))}
    ${unjudged ? html`<p class="note" data-testid="judging">${t("statistics.judging", { count: unjudged })}</p>` : nothing}
    ${accuracyPlot(trend)}${winsPlot(rounds)}
    ${rows.map(
      (row) => html`<details>
        <summary>${rulesTitle(row.rules)} · ${t(`opponents.${row.opponents}`)} · ${row.wins}/${row.rounds}</summary>
        ${row.rules.changed ? html`<p class="note">${changedRules(row.rules)}</p>` : nothing}${figures(roundFigures(row))}
      </details>`,
    )}
    <p class="note">${t("statistics.note")}</p>`;
}

export async function openStatistics() {
  let history = await device.ask("history", {});
  /** @type {string | undefined} */
  let person;
  let isOpen = true;
  const refresh = async () => {
    history = await device.ask("history", { person });
    redraw();
  };
  const choose = (/** @type {string} */ key) => {
    person = key;
    refresh().catch(reportFailure);
  };
  openScreen({
    id: "statistics",
    title: () => t("menu.statistics"),
    body: () => body(history, choose),
    onClose: () => (isOpen = false),
  });
  // Someone is looking at the figure, so what idle moments have not yet covered is judged now.
  while (isOpen && history.unjudged) {
    if ((await device.update("judge", {})) !== history.unjudged) await refresh();
  }
}
