// The way in to a finished round: the coach's review of one person's moves, which leads to the replay.
import { html, nothing } from "lit-html";
import { arrangedHand } from "../../components/cards.js";
import { button, select } from "../../components/controls.js";
import { choiceBox, labelledMove } from "../../components/reasons.js";
import { number, t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { nameTheSender } from "./source.js";

/** @import { Mistake, ReviewProgress } from "../../protocol/messages.js" */
/** @import { Source } from "./source.js" */

/**
 * Its answer stays folded away until it has been tried again, which only a round of the history can be.
 * @param {Mistake} mistake
 * @param {ReviewProgress} review
 * @param {Source} source
 * @param {boolean} isTried
 */
function finding({ step, turn, played, better, cost, reason, top, hand, wilds }, review, source, isTried) {
  const [{ seats, seat, people }, { round, link }] = [review, source];
  const isNamed = people.length > 1 || (link && seats[seat]?.name);
  const chose = isNamed ? t("review.chose", { name: seatName(seats, seat) }) : t("review.played");
  const [worse, advised] = [
    labelledMove(chose, played.move, top),
    labelledMove(t("review.better"), better.move, top),
  ];
  const remark = { step, seat, text: () => html`${worse} · <b>${advised}</b>` };
  const costText = t(turn ? "review.cost" : "review.cost-lives", {
    points: Math.round(cost * 100),
    lives: number(cost),
  });
  return html`<li data-testid="finding">
    <h3>${turn ? t("review.turn", { number: turn }) : t("review.opening")}</h3>
    ${arrangedHand(hand, wilds)}
    ${round ? button(t("mistake.retry"), () => go("mistake", { round, seat, step }), { id: "retry-mistake" }) : nothing}
    <details ?open=${isTried}>
      <summary data-testid="reveal">${t("review.reveal")}</summary>
      <p data-testid="fault"><b>${t(`review.${reason}`)}</b> ${cost ? costText : nothing}</p>
      ${choiceBox(worse, played, seats, "worse")} ${choiceBox(advised, better, seats, "better")}
      ${button(t("review.show"), () => go("replay", source, remark), { id: "show-in-replay" })}
    </details>
  </li>`;
}

/**
 * @param {ReviewProgress} review
 * @param {Source} source
 * @param {number} [tried]
 */
function verdicts(review, source, tried) {
  const { judged, decisions, mistakes, partial } = review;
  if (partial)
    return html`<label class="loading">${t("review.working")}<progress max=${decisions} .value=${judged}></progress></label>`;
  const good = decisions - mistakes.length;
  return html`<p class="advice" data-testid="accuracy">${t(decisions ? "review.summary" : "review.no-moves", { good, count: decisions })}</p>
    ${decisions ? html`<p class="note">${t(mistakes.length ? "review.method" : "review.clean")}</p>` : nothing}
    <ol class="judged">${mistakes.map((one) => finding(one, review, source, one.step === tried))}</ol>`;
}

/**
 * @param {Source} source
 * @param {number | null} [seat] whose moves, if a person played there
 * @param {number} [tried] the step of a mistake that has just been tried again
 * @returns {Promise<void>}
 */
export async function openReview(source, seat, tried) {
  async function load() {
    const review = await device.update("review", { ...source, seat });
    nameTheSender(source, review.seats);
    return review;
  }
  const first = await load();
  if (!first.people.length) return go("replay", source);
  seat = first.seat;
  const personPicker = (/** @type {ReviewProgress} */ { seats, people }) =>
    select({
      name: "reviewed",
      label: t("review.whose"),
      options: people.map((at) => [String(at), seatName(seats, at)]),
      value: String(seat),
      choose: (value) => (seat = Number(value)),
    });
  openScreen({
    id: "review",
    title: () => t("review"),
    inputs: () => seat,
    load,
    body: (_, review) => [
      review.people.length > 1 ? personPicker(review) : nothing,
      verdicts(review, source, tried),
    ],
    footer: (_, review) =>
      button(t("replay.watch"), () => go("replay", source, { seat: review.seat }), {
        id: "replay",
        kind: "main",
      }),
  });
}
