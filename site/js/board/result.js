// The end of a round: who won and with which card, what it cost the others, and every hand.
// The last round of a match has the podium above all that. The score shows once: on the podium, in the row of lives,
// or beside each hand.
import { html, nothing } from "lit-html";
import { arrangedHand, chip } from "../components/cards.js";
import { counters, portrait } from "../components/people.js";
import { finishers, podium } from "../components/podium.js";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { distanceText, outcomeWords, scoreText, thrownWords } from "../i18n/phrases.js";

/** @import { Result, SeatView, TableView } from "../protocol/messages.js" */
/** @import { Showing } from "./types.js" */

const CONFETTI = "♠♥♣♦♥♠♦♣♠♥♣♦";

/**
 * @param {TableView} view
 * @param {Result} result
 */
function outcome(view, result) {
  const isMine = result.winner === view.me && result.headline.startsWith("you");
  return html`<p>${outcomeWords(view.seats, result, chip)} <span class="thrown">${thrownWords(result, isMine, chip)}</span></p>`;
}

/**
 * @param {TableView} view
 * @param {Result} result
 */
function heading(view, result) {
  const { champion, winner, headline } = result;
  return html`<header>
    <h2 id="result-title">${t(`result.${headline}`, { name: seatName(view.seats, champion ?? winner ?? 0) })}</h2>
    ${champion === null ? outcome(view, result) : html`<p class="champion" data-testid="champion">${t("result.champion", { name: seatName(view.seats, champion), count: view.at.round })}</p>`}
  </header>`;
}

/**
 * @param {Showing} showing
 * @param {Result} result
 */
const ending = ({ view, slots }, result) =>
  html`<li class="ending">${podium(finishers(view))}${slots?.standings ?? nothing}</li>
    <li class="last-round"><h3>${t("result.last-round")}</h3>${outcome(view, result)}</li>`;

/**
 * Each seat's badge, outside the list so that it is always in view. The name shows only beside a badge.
 * @param {Showing} showing
 */
function callouts({ view: { seats }, slots }) {
  const callout = (/** @type {number} */ at) =>
    html`<p>${slots?.badge?.(at)}<bdi class="speaker">${seatName(seats, at)}</bdi></p>`;
  return slots?.badge ? html`<div class="callouts">${[...seats.keys()].map(callout)}</div>` : nothing;
}

/**
 * What this round made of a seat, if it is news.
 * @param {SeatView} seat
 */
function stamp({ lives }) {
  if (lives === null || lives > 1) return nothing;
  return html`<span class="stamp ${lives ? "last" : "gone"}" data-testid="stamp">${t(lives ? "result.last-life" : "result.went-out")}</span>`;
}

/**
 * Everyone who was dealt in, side by side, so that all the lost lives are seen to drop.
 * @param {TableView} view
 * @param {Result} result
 * @param {number[]} order
 */
function livesLeft({ seats }, { livesLost }, order) {
  const tile = (/** @type {number} */ index) => {
    const [seat, lost = 0] = [/** @type {SeatView} */ (seats[index]), livesLost[index]];
    return html`<div class="loss ${seat.lives ? "" : "out"}" data-testid="lives-left">
      ${portrait(seats, index)}
      <p><bdi>${seatName(seats, index)}</bdi> ${lost ? html`<b>−${lost}</b>` : nothing}</p>
      <p role="img" aria-label=${scoreText(seat)}>${seat.lives} ${counters(seat.lives ?? 0, lost)}</p>
      ${lost ? stamp(seat) : nothing}
    </div>`;
  };
  const dealt = order.filter((index) => seats[index]?.lives || livesLost[index]);
  return dealt.length ? html`<li class="losses">${dealt.map(tile)}</li>` : nothing;
}

/**
 * @param {TableView} view
 * @param {Result} result
 * @param {number} index
 */
function seatRow(view, result, index) {
  const seat = /** @type {SeatView} */ (view.seats[index]);
  const held = result.hands[index];
  const won = index === result.winner;
  const note = seat.status !== "playing" ? t(`seat.${seat.status}`) : "";
  const distance = held && !(won && held.distance === 0) ? distanceText(held.distance) : "";
  return html`<li class="${won ? "winner" : ""} ${distance ? "unfinished" : ""} ${seat.lives === 0 ? "out" : ""}" data-testid=${won ? "winning-hand" : nothing}>
    <div class="who ${seat.lives === null ? "with-tally" : ""}">
      ${portrait(view.seats, index)}
      <p><bdi>${seatName(view.seats, index)}</bdi> <small>${[note, distance].filter(Boolean).join(" · ")}</small></p>
      ${seat.lives === null ? html`<p class="tally">${scoreText(seat)}</p>` : nothing}
    </div>
    ${held ? arrangedHand(held, view.wilds, won ? result.decider?.card : null) : nothing}
  </li>`;
}

/**
 * @param {Showing} showing
 * @param {Result} result
 */
export function resultTemplate(showing, result) {
  const { view, slots } = showing;
  const priority = (/** @type {number} */ at) => Number(at === result.winner) * 2 + Number(at === view.me);
  const order = [...view.seats.keys()].sort((a, b) => priority(b) - priority(a));
  const isFinal = result.champion !== null;
  return html`<section class="result result-${view.mode} ${isFinal ? "final" : ""} is-${result.mood}" data-testid="result" data-outcome=${result.fate} aria-labelledby="result-title">
    ${result.mood === "win" ? html`<div class="confetti" aria-hidden="true">${[...CONFETTI].map((suit) => html`<i data-suit=${suit}></i>`)}</div>` : nothing}
    ${heading(view, result)}
    <ul tabindex="0" aria-label=${t("result.hands")}>
      ${isFinal ? ending(showing, result) : nothing}
      ${order.map((index, at) => [seatRow(view, result, index), at || isFinal ? nothing : livesLeft(view, result, order)])}
    </ul>
    ${callouts(showing)}
    <footer class="fresh">${slots?.onward ?? nothing}</footer>
  </section>`;
}
