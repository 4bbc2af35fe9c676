// The two plots of the statistics.
import { html, nothing, svg } from "lit-html";
import { number, percent, t } from "../../i18n/i18n.js";

/** @import { PastEntry, TrendPoint } from "../../protocol/messages.js" */

const [WIDTH, HEIGHT, MARGIN] = [320, 100, 4];
/** A line through fewer rounds shows only chance. */
const FEWEST_POINTS = 5;

/**
 * Evenly spaced, from `low` at the foot to `high` at the top.
 * @param {number[]} values
 * @param {number} low
 * @param {number} high
 */
const points = (values, low, high) =>
  values
    .map((value, at) => `${(at / (values.length - 1)) * WIDTH},${(HEIGHT * (high - value)) / (high - low)}`)
    .join(" ");

/**
 * @param {string} id
 * @param {unknown} drawing
 * @param {[string, string]} scale top and foot
 * @param {string} caption
 */
const figure = (id, drawing, [top, foot], caption) =>
  html`<figure class="chart" data-testid=${id}>
    <h3>${t(`statistics.${id}.title`)}</h3>
    <div class="scale" aria-hidden="true"><span>${top}</span><span>${foot}</span></div>
    <svg viewBox="${-MARGIN} ${-MARGIN} ${WIDTH + 2 * MARGIN} ${HEIGHT + 2 * MARGIN}" aria-hidden="true">${drawing}</svg>
    <figcaption>${caption}</figcaption>
  </figure>`;

/**
 * Wins so far against luck's share, round by round.
 * @param {PastEntry[]} rounds
 */
export function winsPlot(rounds) {
  const counted = rounds.filter(({ luck }) => luck !== null);
  if (counted.length < FEWEST_POINTS) return nothing;
  const running = (/** @type {(round: PastEntry) => number} */ value) =>
    counted.reduce((sums, round) => sums.concat((sums.at(-1) ?? 0) + value(round)), [0]);
  const wins = running(({ winner, me }) => Number(winner === me));
  const luck = running((round) => round.luck ?? 0);
  const [won, share] = [wins.at(-1) ?? 0, luck.at(-1) ?? 0];
  const top = Math.ceil(Math.max(won, share, 1));
  return figure(
    "chart",
    svg`<polyline class="luck" points=${points(luck, 0, top)}/><polyline points=${points(wins, 0, top)}/>`,
    [number(top), number(0)],
    t("statistics.chart", { count: counted.length, wins: won, luck: number(share) }),
  );
}

/** @param {TrendPoint[]} trend */
const roundsIn = (trend) => trend.reduce((sum, { rounds }) => sum + rounds, 0);

/** @param {TrendPoint[]} trend */
const average = (trend) =>
  trend.reduce((sum, point) => sum + point.accuracy * point.rounds, 0) / roundsIn(trend);

/**
 * Accuracy from the first round to the latest.
 * @param {TrendPoint[]} trend
 */
export function accuracyPlot(trend) {
  if (trend.length < FEWEST_POINTS) return nothing;
  // A round has some twenty decisions, so each point is steadied by its neighbours.
  const reach = Math.min(2, Math.floor(trend.length / 5));
  const values = trend.map((_, at) => average(trend.slice(Math.max(0, at - reach), at + reach + 1)));
  const low = Math.min(0.9, Math.floor(Math.min(...values) * 10) / 10);
  const half = Math.floor(trend.length / 2);
  const [earlier, later] = [trend.slice(0, half), trend.slice(half)].map((part) => percent(average(part)));
  return figure(
    "trend",
    svg`<polyline points=${points(values, low, 1)}/>`,
    [percent(1), percent(low)],
    t("statistics.trend", { rounds: number(roundsIn(trend)), earlier: earlier ?? "", later: later ?? "" }),
  );
}
