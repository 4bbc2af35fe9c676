// The two plots of the statistics.
import { html, svg } from "lit-html";
import { number, percent, t } from "../../i18n/i18n.js";

/** @import { AccuracyPlot, WinsPlot } from "../../protocol/messages.js" */

const [WIDTH, HEIGHT, MARGIN] = [320, 100, 4];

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

/** @param {WinsPlot} plot */
export const winsPlot = ({ wins, luck, top }) =>
  figure(
    "chart",
    svg`<polyline class="luck" points=${points(luck, 0, top)}/><polyline points=${points(wins, 0, top)}/>`,
    [number(top), number(0)],
    t("statistics.chart", { count: wins.length - 1, wins: wins.at(-1) ?? 0, luck: number(luck.at(-1) ?? 0) }),
  );

/** @param {AccuracyPlot} plot */
export const accuracyPlot = ({ values, low, rounds, earlier, later }) =>
  figure(
    "trend",
    svg`<polyline points=${points(values, low, 1)}/>`,
    [percent(1), percent(low)],
    t("statistics.trend", { rounds: number(rounds), earlier: percent(earlier), later: percent(later) }),
  );
