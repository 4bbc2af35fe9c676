// The coach's review of a finished round.
import { html, nothing } from "lit-html";
import { ask, failureText, reportFailure } from "../game/python.js";
import { number, t } from "../i18n.js";
import { arrangedHand, moveText } from "../parts/cards.js";
import { button, problem } from "../parts/controls.js";
import { update } from "../state.js";
import { distanceText } from "../words.js";
import { openReplay } from "./replay.js";
import { openScreen } from "./screen.js";

/**
 * @typedef {object} Finding
 * @property {number} step
 * @property {number} turn
 * @property {string} move
 * @property {string} best
 * @property {number} cost
 * @property {string} reason
 * @property {[number, number]} played the distance and the unseen useful cards after the move
 * @property {[number, number]} better
 * @property {string | null} top
 * @property {string[]} wilds
 * @property {import("../protocol.js").Arranged} hand
 */

/** @param {Finding} finding @param {string} round @param {number} seat */
function findingTemplate(
  { step, turn, move, best, cost, reason, played, better, top, hand, wilds },
  round,
  seat,
) {
  const text = () =>
    html`${t("review.played")}: ${moveText(move, top)} · <b>${t("review.better")}: ${moveText(best, top)}</b>`;
  const show = () => openReplay({ round }, { step, seat, text }).catch(reportFailure);
  const side = (
    /** @type {string} */ key,
    /** @type {string} */ choice,
    /** @type {[number, number]} */ [distance, count],
  ) =>
    html`<p><small>${t(key)}</small><b>${moveText(choice, top)}</b>
      ${turn ? html`<small>${distanceText(distance)}${distance ? ` · ${t("review.outs", { count })}` : ""}</small>` : nothing}</p>`;
  return html`<li data-testid="finding">
    <h3>${turn ? t("review.turn", { number: turn }) : t("review.opening")}</h3>
    ${arrangedHand(hand, wilds)}
    <div class="compared">${side("review.played", move, played)}${side("review.better", best, better)}</div>
    <p>${t(`review.${reason}`)} ${turn ? t("review.cost", { points: number(cost * 100) }) : t("review.cost-lives", { lives: number(cost) })}</p>
    ${button(t("review.show"), show, { id: "show-in-replay" })}
  </li>`;
}

/** @param {string} round @param {number} seat */
export async function openReview(round, seat) {
  /** @type {{judged: number, decisions: number, findings: Finding[]}} */
  let review = { judged: 0, decisions: 1, findings: [] };
  let failure = "";
  let isOpen = true;
  const body = () => {
    const { judged, decisions, findings } = review;
    if (failure) return problem(failure);
    if (judged < decisions)
      return html`<label class="loading">${t("review.working")}<progress max=${decisions} .value=${judged}></progress></label>`;
    const summary = decisions
      ? t("review.summary", { good: decisions - findings.length, count: decisions })
      : t("review.no-moves");
    return html`<p class="advice" data-testid="accuracy">${summary}</p>
      <p class="note">${t(findings.length ? "review.method" : "review.clean")}</p>
      <ol class="findings">
        ${findings.map((finding) => findingTemplate(finding, round, seat))}
      </ol>`;
  };
  openScreen({ id: "review", title: () => t("review"), body, onClose: () => (isOpen = false) });
  // One decision a request, and none once the screen is closed, so that a move never queues behind a review.
  try {
    while (isOpen && review.judged < review.decisions) {
      review = await ask("review", { round, seat });
      update();
    }
  } catch (error) {
    failure = t("notice.refused", { cause: failureText(error) });
    update();
  }
}
