// The rounds that can be replayed, and the statistics.
import { html, nothing, svg } from "lit-html";
import { ask, reportFailure } from "../game/python.js";
import { language, number, percent, t } from "../i18n.js";
import { button } from "../parts/controls.js";
import { rulesTitle, seatName } from "../words.js";
import { openReplay } from "./replay.js";
import { openScreen } from "./screen.js";

/** @import { Rules, Seat } from "../protocol.js" */
/**
 * @typedef {{id: string, ended: number, rules: Rules, seats: Seat[], winner: number | null, me: number | null, luck: number | null}} Past
 * @typedef {Record<"rounds" | "wins" | "luck" | "streak" | "bestStreak" | "quickest" | "decisions" | "mistakes", number>} Totals
 * @typedef {{rounds: Past[], kept: number, total: Totals, rows: (Totals & {rules: Rules, opponents: string})[]}} Journal
 */

const CHART = { width: 320, height: 110 };

/** @param {string} id @param {(journal: Journal) => unknown} body */
const openJournal = (id, body) =>
  ask("history").then(
    (journal) => openScreen({ id, title: () => t(`menu.${id}`), body: () => body(journal) }),
    reportFailure,
  );

/** @param {Journal} journal */
function historyBody({ rounds, kept }) {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" });
  const row = (/** @type {Past} */ { id, ended, rules, seats, winner, me }) =>
    button(
      html`<b>${winner === null ? t("result.void") : t("history.won", { name: seatName(seats, winner) })}</b>
        <small>${rulesTitle(rules)} · ${t("new.seat-count", { count: seats.length })} · ${dates.format(ended * 1000)}</small>`,
      () => openReplay({ round: id }).catch(reportFailure),
      { id: "past-round", kind: winner !== null && winner === me ? "won" : "" },
    );
  return html`<p class="note">${t("history.limit", { count: kept })}</p>
    ${rounds.length ? html`<div class="rounds">${[...rounds].reverse().map(row)}</div>` : html`<p>${t("history.empty")}</p>`}`;
}

export const openHistory = () => openJournal("history", historyBody);

/** Wins so far against luck's share, round by round. @param {Past[]} rounds */
function chart(rounds) {
  const counted = rounds.filter(({ luck }) => luck !== null);
  const running = (/** @type {(round: Past) => number} */ value) =>
    counted.reduce((sums, round) => sums.concat((sums.at(-1) ?? 0) + value(round)), [0]);
  const [wins, luck] = [
    running(({ winner, me }) => Number(winner === me)),
    running((round) => round.luck ?? 0),
  ];
  const [won, share] = [wins.at(-1) ?? 0, luck.at(-1) ?? 0];
  const line = (/** @type {number[]} */ sums) =>
    sums
      .map(
        (sum, at) =>
          `${(at / counted.length) * CHART.width},${CHART.height * (1 - sum / Math.max(won, share, 1))}`,
      )
      .join(" ");
  if (!counted.length) return nothing;
  return html`<figure class="chart" data-testid="chart">
    <svg viewBox="-4 -4 ${CHART.width + 8} ${CHART.height + 8}" aria-hidden="true">
      ${svg`<polyline class="luck" points=${line(luck)}/><polyline points=${line(wins)}/>`}
    </svg>
    <figcaption>${t("statistics.chart", { count: counted.length, wins: won, luck: number(share) })}</figcaption>
  </figure>`;
}

/** @param {Totals} totals */
function figures({ rounds, wins, luck, streak, bestStreak, quickest, decisions, mistakes }) {
  const values = {
    rounds: number(rounds),
    wins: rounds ? `${number(wins)} (${percent(wins / rounds)})` : "–",
    luck: rounds ? `${number(luck)} (${percent(luck / rounds)})` : "–",
    streak: `${streak} / ${bestStreak}`,
    quickest: quickest ? t("statistics.turns", { count: quickest }) : "–",
    accuracy: decisions ? percent(1 - mistakes / decisions) : "–",
  };
  return html`<dl class="figures">
    ${Object.entries(values).map(([name, value]) => html`<div><dt>${t(`statistics.${name}`)}</dt><dd data-testid=${name}>${value}</dd></div>`)}
  </dl>`;
}

/** @param {Journal} journal */
function statisticsBody({ rounds, total, rows }) {
  if (!total.rounds) return html`<p>${t("history.empty")}</p>`;
  return html`${figures(total)}${chart(rounds)}
    ${rows.map(
      (row) => html`<details>
        <summary>${rulesTitle(row.rules)} · ${t(`opponents.${row.opponents}`)} · ${row.wins}/${row.rounds}</summary>
        ${row.rules.changed ? html`<p class="note">${changedRules(row.rules)}</p>` : nothing}${figures(row)}
      </details>`,
    )}
    <p class="note">${t("statistics.note")}</p>`;
}

/** The options after the preset in a rules text. @param {Rules} rules */
const changedRules = ({ text }) =>
  text
    .split(",")
    .slice(1)
    .map((setting) => `${t(`rule.${setting.split("=")[0]}`)}: ${t(`rule.${setting}`)}`)
    .join(" · ");

export const openStatistics = () => openJournal("statistics", statisticsBody);
