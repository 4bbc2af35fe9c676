// The coach's review of a finished round, for one of the people who played it.
import { html, nothing } from "lit-html";
import { arrangedHand } from "../../components/cards.js";
import { button, problem, select } from "../../components/controls.js";
import { betterBox, choiceBox, labelledMove } from "../../components/reasons.js";
import { number, t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { failureText } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";

/** @import { Mistake, Player, ReviewProgress } from "../../protocol/messages.js" */

/**
 * A mistake's answer stays folded away until it has been tried again.
 * @type {Set<string>}
 */
const tried = new Set();

/** @param {Player[]} seats */
const peopleAt = (seats) => [...seats.keys()].filter((at) => !seats[at]?.bot);

/**
 * @param {Mistake} mistake
 * @param {{round: string, seat: number, seats: Player[], chose: string}} subject
 */
function mistakeTemplate(
  { step, turn, played, better, cost, reason, top, hand, wilds },
  { round, seat, seats, chose },
) {
  const text = () =>
    html`${labelledMove(chose, played.move, top)} · <b>${labelledMove(t("review.better"), better.move, top)}</b>`;
  const costText = turn
    ? t("review.cost", { points: Math.round(cost * 100) })
    : t("review.cost-lives", { lives: number(cost) });
  const retry = () => {
    tried.add(`${round}@${step}`);
    go("mistake", { round, seat, step });
  };
  return html`<li data-testid="finding">
    <h3>${turn ? t("review.turn", { number: turn }) : t("review.opening")}</h3>
    ${arrangedHand(hand, wilds)}
    ${button(t("mistake.retry"), retry, { id: "retry-mistake" })}
    <details ?open=${tried.has(`${round}@${step}`)}>
    <summary data-testid="reveal">${t("review.reveal")}</summary>
    <p data-testid="fault"><b>${t(`review.${reason}`)}</b> ${cost ? costText : nothing}</p>
    ${choiceBox(labelledMove(chose, played.move, top), played, seats, "worse")}
    ${betterBox(labelledMove(t("review.better"), better.move, top), better, played, seats)}
    ${button(t("review.show"), () => go("replay", { round }, { step, seat, text }), { id: "show-in-replay" })}
    </details>
  </li>`;
}

/**
 * @param {ReviewProgress} review
 * @param {string} round
 * @param {number} seat
 */
function verdicts({ seats, judged, decisions, mistakes }, round, seat) {
  if (judged < decisions)
    return html`<label class="loading">${t("review.working")}<progress max=${decisions} .value=${judged}></progress></label>`;
  const chose =
    peopleAt(seats).length > 1 ? t("review.chose", { name: seatName(seats, seat) }) : t("review.played");
  const summary = decisions
    ? t("review.summary", { good: decisions - mistakes.length, count: decisions })
    : t("review.no-moves");
  return html`<p class="advice" data-testid="accuracy">${summary}</p>
    <p class="note">${t(mistakes.length ? "review.method" : "review.clean")}</p>
    <ol class="judged">${mistakes.map((mistake) => mistakeTemplate(mistake, { round, seat, seats, chose }))}</ol>`;
}

/**
 * @param {string} round
 * @param {number} firstSeat
 */
export async function openReview(round, firstSeat) {
  let seat = firstSeat;
  /** @type {ReviewProgress} */
  let review = { seats: [], judged: 0, decisions: 1, mistakes: [] };
  let failure = "";
  let isOpen = true;

  // One decision a request, and none once the screen is closed, so that a move never queues behind a review.
  const judge = async (/** @type {number} */ whose) => {
    seat = whose;
    review = { ...review, judged: 0, decisions: 1 };
    try {
      while (isOpen && seat === whose && review.judged < review.decisions) {
        const next = await device.update("review", { round, seat });
        if (seat === whose) review = next;
        redraw();
      }
    } catch (error) {
      failure = t("notice.refused", { cause: failureText(error) });
      redraw();
    }
  };
  const isShared = () => peopleAt(review.seats).length > 1;
  const personPicker = () =>
    select({
      name: "reviewed",
      label: t("review.whose"),
      options: peopleAt(review.seats).map((at) => [String(at), seatName(review.seats, at)]),
      value: String(seat),
      choose: (value) => judge(Number(value)),
    });
  openScreen({
    id: "review",
    title: () => (isShared() ? `${t("review")} · ${seatName(review.seats, seat)}` : t("review")),
    body: () => [
      isShared() ? personPicker() : nothing,
      failure ? problem(failure) : verdicts(review, round, seat),
    ],
    onClose: () => (isOpen = false),
  });
  await judge(firstSeat);
}
