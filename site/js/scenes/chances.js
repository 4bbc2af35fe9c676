// A replay's graph: one seat's chance of winning before and after each of its moves, with the mistakes marked.
import { html, nothing, svg } from "lit-html";
import { percent, t } from "../i18n/i18n.js";

/** @import { ChancePoint } from "../protocol/messages.js" */

const HEIGHT = 100;
const LEAST_PEAK = 0.1;

/**
 * Once `step` moves have been made.
 * @param {ChancePoint[]} points
 * @param {number} step
 */
function chanceAt(points, step) {
  const latest = points.findLast((point) => point.step <= step);
  return latest?.step === step ? latest.chance : latest?.after;
}

/**
 * What the move just shown cost, if it was a mistake that lowered the chance.
 * @param {ChancePoint[]} points
 * @param {number} step
 */
export function fallText(points, step) {
  const point = points.find((one) => one.mistake && one.step === step - 1 && one.after < one.chance);
  if (!point) return nothing;
  return html`<small data-testid="fall">${t("replay.fell", { before: percent(point.chance), after: percent(point.after) })}</small>`;
}

/**
 * @param {ChancePoint[]} points
 * @param {number} step the one showing
 * @param {number} steps
 */
export function chanceGraph(points, step, steps) {
  // To its own peak, or a round that was never near would be a flat line.
  const peak = Math.max(LEAST_PEAK, ...points.map(({ chance }) => chance));
  const place = (/** @type {number} */ at, /** @type {number} */ chance) =>
    `${at} ${(HEIGHT * (1 - chance / peak)).toFixed(1)}`;
  const mistakes = points.filter(({ mistake }) => mistake);
  const current = step < steps ? chanceAt(points, step) : undefined;
  const [first, last] = [points[0], points.at(-1)];
  // Level while others play, so that a fall stands beside the move that caused it.
  const line = points
    .flatMap(({ step: at, chance, after }, index) => {
      const held = (points[index + 1]?.step ?? at + 2) - 1;
      return [place(at, chance), ...(held > at ? [place(at + 1, after), place(held, after)] : [])];
    })
    .join("L");
  const shown = current === undefined ? "" : percent(current);
  return html`<div class="chances" data-testid="chances" role="img"
    aria-label="${t("replay.chances", { count: mistakes.length })} ${shown}">
    <b>${shown}</b>
    <svg viewBox="0 0 ${steps} ${HEIGHT}" preserveAspectRatio="none">
      ${first && last ? svg`<path class="area" d="M${first.step} ${HEIGHT}L${line}L${last.step + 1} ${HEIGHT}"/><path d="M${line}"/>` : nothing}
      <path class="now" d="M${step} 0V${HEIGHT}"/>
      ${mistakes.map((point) => svg`<path class="mistake" d="M${place(point.step + 1, chanceAt(points, point.step + 1) ?? 0)}h0"/>`)}
    </svg>
    <small>${t("replay.chance")}</small>
  </div>`;
}
