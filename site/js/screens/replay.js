// Steps through a finished round, from the history or from a link.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ask, change, reportFailure } from "../game/python.js";
import { rich, t } from "../i18n.js";
import { arrangedHand, back, card, chip } from "../parts/cards.js";
import { button, fieldValue, iconButton, select } from "../parts/controls.js";
import { update } from "../state.js";
import { outcomeText, rulesTitle, seatName } from "../words.js";
import { eventLine } from "./reference.js";
import { openReview } from "./review.js";
import { closeScreens, openScreen } from "./screen.js";
import { shareRound } from "./share.js";

/** @import { Arranged, Outcome, Piles, Seat, TableEvent } from "../protocol.js" */
/**
 * @typedef {object} Moment
 * @property {Seat[]} seats
 * @property {number | null} me
 * @property {number} step
 * @property {number} steps
 * @property {TableEvent[]} events
 * @property {boolean[]} playing
 * @property {number[]} counts
 * @property {(Arranged | null)[]} hands
 * @property {string | null} drawn
 * @property {string[] | null} stockCards top first
 * @property {Outcome | null} outcome
 *
 * @typedef {Piles & Moment} Frame
 * @typedef {{round?: string, link?: string}} Source
 * @typedef {{step: number, seat: number, text: () => unknown}} Lesson a decision to open at, and what the review said
 */

/** @param {Frame} frame */
function story({ seats, events, outcome, drawn }) {
  if (!events.length) return t("replay.dealt");
  return [
    ...events
      .filter(({ kind }) => kind !== "win" && kind !== "void")
      .flatMap((event) => [eventLine(seats, event), " "]),
    drawn && events[0]?.kind === "stock" ? rich("replay.drawn", { card: chip(drawn) }) : "",
    outcome ? html`<b>${outcomeText(seats, outcome)}</b>` : "",
  ];
}

/** @param {Frame} frame */
function position({ seats, hands, counts, playing, events, discards, stock, stockCards, turned, wilds }) {
  const top = discards.at(-1);
  const seatRow = (/** @type {Seat} */ _, /** @type {number} */ at) => {
    const held = hands[at];
    if (!counts[at]) return nothing;
    return html`<li class=${held ? "" : "unshown"} aria-current=${at === events[0]?.seat || nothing}>
      <p><bdi>${seatName(seats, at)}</bdi> <small>${playing[at] ? nothing : t("seat.folded")}</small></p>
      ${held ? arrangedHand(held, wilds) : html`<span class="fan" role="img" aria-label=${t("seat.cards", { count: counts[at] ?? 0 })}>${Array.from({ length: counts[at] ?? 0 }, back)}</span>`}
    </li>`;
  };
  return html`<div class="example">
      <span class="captioned">${back()}${t("table.stock")} ${stock}</span>
      <span class="captioned">${top ? card(top, wilds) : html`<span class="card gap"></span>`}${t("table.pile")} ${discards.length}</span>
      ${turned ? html`<span class="captioned">${card(turned)}${t("table.turned")}</span>` : nothing}
    </div>
    <ul class="hands">${seats.map(seatRow)}</ul>
    ${stockCards ? html`<h3>${t("replay.stock")}</h3><div class="spread small" data-testid="stock-cards">${stockCards.map((name) => card(name, wilds))}</div>` : nothing}`;
}

/** @param {Source} source @param {number} step @param {number | null} seat null for all @returns {Promise<Frame>} */
async function fetchFrame(source, step, seat) {
  /** @type {Frame} */
  const frame = await ask("replay", { ...source, step, seat });
  // In someone else's round, a person with no name is not "You".
  const people = frame.seats.filter(({ bot }) => !bot);
  if (source.link && people.length === 1 && people[0]) people[0].name ||= t("seat.sender");
  return frame;
}

/**
 * It rejects if Python refuses the round.
 * @param {Source} source @param {Lesson} [lesson]
 */
export async function openReplay(source, lesson) {
  let step = lesson?.step ?? 0;
  let frame = await fetchFrame(source, step, null);
  let seat = lesson?.seat ?? (frame.counts[frame.me ?? -1] ? frame.me : null);
  if (seat !== null) frame = await fetchFrame(source, step, seat);

  // Dragging the slider asks faster than Python answers, so only the latest wish is sent.
  let loading = false;
  const go = async (/** @type {number} */ to) => {
    step = Math.max(0, Math.min(frame.steps, to));
    if (loading) return;
    loading = true;
    const asked = { step, seat };
    frame = (await fetchFrame(source, step, seat).catch(reportFailure)) ?? frame;
    loading = false;
    update();
    if (asked.step !== step || asked.seat !== seat) go(step);
  };
  const viewpoint = () =>
    select({
      name: "viewpoint",
      label: t("replay.viewpoint"),
      options: [
        ["", t("replay.all")],
        ...frame.seats.map(
          (_, at) =>
            /** @type {[string, string]} */ ([
              String(at),
              t("replay.seat", { name: seatName(frame.seats, at) }),
            ]),
        ),
      ],
      value: String(seat ?? ""),
      choose: (value) => {
        seat = value ? Number(value) : null;
        go(step);
      },
    });
  const playSameDeal = () => change("same-deal", source).then(closeScreens, reportFailure);
  const reviewedSeat = () => (seat !== null && !frame.seats[seat]?.bot ? seat : (frame.me ?? 0));
  const { round } = source;
  openScreen({
    id: "replay",
    title: () => `${t(round ? "replay" : "replay.shared")} · ${rulesTitle(frame.rules)}`,
    body: () => html`<div class="more">
        ${button(t("replay.same-deal"), playSameDeal, { id: "same-deal" })}
        ${round ? button(t("share"), () => shareRound(round), { id: "share-round" }) : nothing}
        ${round && frame.me !== null ? button(t("review"), () => openReview(round, reviewedSeat()), { id: "review-round" }) : nothing}
      </div>
      ${viewpoint()}${position(frame)}`,
    footer:
      () => html`<p class="story" role="status" data-testid="story" data-step=${frame.step}>${frame.step === lesson?.step ? lesson.text() : story(frame)}</p>
      <div class="transport">
        ${iconButton("first", t("replay.first"), () => go(0), { id: "first", off: step === 0 })}
        ${iconButton("left", t("replay.back"), () => go(step - 1), { id: "back", off: step === 0 })}
        <input type="range" aria-label=${t("replay.move")} max=${frame.steps} .value=${live(String(step))}
          @input=${(/** @type {Event} */ event) => go(Number(fieldValue(event)))}>
        ${iconButton("right", t("replay.forward"), () => go(step + 1), { id: "forward", off: step === frame.steps })}
        ${iconButton("last", t("replay.last"), () => go(frame.steps), { id: "last", off: step === frame.steps })}
      </div>`,
  });
}
