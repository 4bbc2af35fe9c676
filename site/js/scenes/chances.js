// A replay's graph: one seat's chance of winning at each of its decisions, with the mistakes marked.
import { html, nothing, svg } from "lit-html";
import { percent, t } from "../i18n/i18n.js";

/** @import { ChancePoint } from "../protocol/messages.js" */

const HEIGHT = 100;
const LEAST_PEAK = 0.1;

/**
 * @param {ChancePoint[]} points
 * @param {number} step the one showing
 * @param {number} steps
 */
export function chanceGraph(points, step, steps) {
  // To its own peak, or a round that was never near would be a flat line.
  const peak = Math.max(LEAST_PEAK, ...points.map(({ chance }) => chance));
  const place = (/** @type {ChancePoint} */ point) =>
    `${point.step} ${(HEIGHT * (1 - point.chance / peak)).toFixed(1)}`;
  const mistakes = points.filter(({ mistake }) => mistake);
  const current = step < steps ? points.findLast((point) => point.step <= step) : undefined;
  const [first, last] = [points[0], points.at(-1)];
  const line = points.map(place).join("L");
  return html`<div class="chances" data-testid="chances" role="img"
    aria-label="${t("replay.chances", { count: mistakes.length })} ${current ? percent(current.chance) : ""}">
    <b>${current ? percent(current.chance) : nothing}</b>
    <svg viewBox="0 0 ${steps} ${HEIGHT}" preserveAspectRatio="none">
      ${first && last ? svg`<path class="area" d="M${first.step} ${HEIGHT}L${line}L${last.step} ${HEIGHT}"/><path d="M${line}"/>` : nothing}
      <path class="now" d="M${step} 0V${HEIGHT}"/>
      ${mistakes.map((point) => svg`<path class="mistake" d="M${place(point)}h0"/>`)}
    </svg>
    <small>${t("replay.chance")}</small>
  </div>`;
}
