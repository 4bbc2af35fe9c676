// A replay's graph: one seat's chance of winning before and after each of its moves, with the mistakes marked.
import { html, nothing, svg } from "lit-html";
import { percent, t } from "../i18n/i18n.js";

/** @import { Chances } from "../protocol/messages.js" */

const HEIGHT = 100;
const LEAST_PEAK = 0.1;

/**
 * What the move just shown cost, if it was a mistake that lowered the chance.
 * @param {Chances | undefined} graph
 * @param {number} step
 */
export function fallText(graph, step) {
  const fall = graph?.mistakes.find((one) => one.step === step && one.after < one.before);
  if (!fall) return nothing;
  return html`<small data-testid="fall">${t("replay.fell", { before: percent(fall.before), after: percent(fall.after) })}</small>`;
}

/**
 * @param {Chances | undefined} graph
 * @param {number} step the one showing
 * @param {number} steps
 */
export function chanceGraph(graph, step, steps) {
  const { since = 0, chances = [], mistakes = [] } = graph ?? {};
  // To its own peak, or a round that was never near would be a flat line.
  const peak = Math.max(LEAST_PEAK, ...chances);
  const place = (/** @type {number} */ at) => `${at} ${HEIGHT * (1 - (chances[at - since] ?? 0) / peak)}`;
  const line = chances.map((_, at) => place(since + at)).join("L");
  const current = step < steps ? chances[Math.min(step - since, chances.length - 1)] : undefined;
  const shown = current === undefined ? "" : percent(current);
  return html`<div class="chances" data-testid="chances" role="img"
    aria-label="${t("replay.chances", { count: mistakes.length })} ${shown}">
    <b>${shown}</b>
    <svg viewBox="0 0 ${steps} ${HEIGHT}" preserveAspectRatio="none">
      ${line ? svg`<path class="area" d="M${since} ${HEIGHT}L${line}V${HEIGHT}"/><path d="M${line}"/>` : nothing}
      <path class="now" d="M${step} 0V${HEIGHT}"/>
      ${mistakes.map((fall) => svg`<path class="mistake" d="M${place(fall.step)}h0"/>`)}
    </svg>
    <small>${t("replay.chance")}</small>
  </div>`;
}
