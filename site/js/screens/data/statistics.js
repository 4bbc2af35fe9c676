// Each person's totals, their accuracy over time, and how their wins compare with luck's share.
import { html, nothing } from "lit-html";
import { button, select } from "../../components/controls.js";
import { personPortrait } from "../../components/people.js";
import { number, percent, t } from "../../i18n/i18n.js";
import { personName } from "../../i18n/names.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { go } from "../../services/navigation.js";
import { accuracyPlot, winsPlot } from "./plots.js";

/** @import { History, RulesView, Totals } from "../../protocol/messages.js" */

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

/**
 * Daily deals count toward accuracy alone, so someone may have that and no rounds.
 * @param {History} history
 */
function overall(history) {
  if (history.total.rounds) return figures(overallFigures(history));
  return html`${figures({ accuracy: roundFigures(history.total).accuracy ?? "" })}
    <p class="note" data-testid="only-daily">${t("statistics.only-daily")}</p>`;
}

/**
 * @param {History} history
 * @param {number} unjudged how many rounds its accuracy still lacks
 * @param {(person: string) => void} choose
 */
export function statistics(history, unjudged, choose) {
  const { people, person, rows, accuracyPlot: trend, winsPlot: wins } = history;
  const editing = button(t("people.edit"), () => go("people"), { id: "edit-people" });
  const judging = unjudged
    ? html`<p class="note" data-testid="judging">${t("statistics.judging", { count: unjudged })}</p>`
    : nothing;
  const chosen = people.find(({ id }) => id === person);
  if (!chosen) return html`<p>${t("statistics.none-counted")}</p>${judging}${editing}`;
  const options = people.map((one) => [one.id, personName(one)]);
  return html`<div class="person-fields">
      ${personPortrait(chosen)}
      ${people.length > 1 ? select({ name: "person", label: t("statistics.whose"), options, value: person, choose }) : html`<b><bdi>${personName(chosen)}</bdi></b>`}
      ${editing}
    </div>
    ${overall(history)}${judging}${trend && accuracyPlot(trend)}${wins && winsPlot(wins)}
    ${rows.map(
      (row) => html`<details>
        <summary>${rulesTitle(row.rules)} · ${t(`opponents.${row.opponents}`)} · ${row.wins}/${row.rounds}</summary>
        ${row.rules.changed ? html`<p class="note">${changedRules(row.rules)}</p>` : nothing}${figures(roundFigures(row))}
      </details>`,
    )}
    <p class="note">${t("statistics.note")}</p>`;
}
