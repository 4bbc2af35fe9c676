// The end of a round: who won and with which card, what it cost the others, and every hand.
import { html, nothing } from "lit-html";
import { arrangedHand, chip } from "../components/cards.js";
import { counters, portrait, scoreboard } from "../components/people.js";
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
function title({ seats, rules, me }, { fate, reason, winner, livesLost }) {
  if (fate === "champion") return t("result.you-champion");
  if (fate === "out" && livesLost[me ?? -1]) return t("result.you-out");
  if (reason === "void" || reason === "walkover") return t(`result.${reason}`);
  if (fate === "won") return t(rules.preset === "cacheta" ? "result.you-won-cacheta" : "result.you-won");
  return t("result.other-won", { name: seatName(seats, winner ?? 0) });
}

/**
 * @param {TableView} view
 * @param {Result} result
 */
function heading(view, result) {
  const { champion, winner } = result;
  return html`<header>
    <h2 id="result-title">${title(view, result)}</h2>
    <p>${outcomeWords(view.seats, result, chip)} <span class="thrown">${thrownWords(result, winner === view.me, chip)}</span></p>
    ${champion === null ? nothing : html`<p class="champion" data-testid="champion">${t("result.champion", { name: seatName(view.seats, champion), count: view.at.round })}</p>`}
  </header>`;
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
 * Everyone who lost lives, side by side, so that all are seen to drop.
 * @param {TableView} view
 * @param {Result} result
 * @param {number[]} order
 */
function losses({ seats }, { livesLost }, order) {
  const loss = (/** @type {number} */ index) => {
    const [seat, lost = 0] = [/** @type {SeatView} */ (seats[index]), livesLost[index]];
    return html`<div class="loss ${seat.lives ? "" : "out"}">
      ${portrait(seats, index)}<b>−${lost}</b>${counters(seat.lives ?? 0, lost)}${stamp(seat)}
    </div>`;
  };
  const losers = order.filter((index) => livesLost[index]);
  return losers.length ? html`<li class="losses">${losers.map(loss)}</li>` : nothing;
}

/**
 * @param {Showing} showing
 * @param {Result} result
 * @param {number} index
 */
function seatRow({ view, slots }, result, index) {
  const seat = /** @type {SeatView} */ (view.seats[index]);
  const [held, lost = 0] = [result.hands[index], result.livesLost[index]];
  const won = index === result.winner;
  const note = seat.status !== "playing" ? t(`seat.${seat.status}`) : "";
  const distance = held && !(won && held.distance === 0) ? distanceText(held.distance) : "";
  return html`<li class="${won ? "winner" : ""} ${distance ? "unfinished" : ""} ${seat.lives === 0 ? "out" : ""}" data-testid=${won ? "winning-hand" : nothing}>
    <div class="who">
      ${portrait(view.seats, index)}
      <p><bdi>${seatName(view.seats, index)}</bdi> <small>${[note, distance].filter(Boolean).join(" · ")}</small></p>
      <p class="tally">${scoreText(seat)}${lost ? ` (−${lost})` : ""}</p>
      ${slots?.badge?.(index) ?? nothing}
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
  const isYours = result.fate === "won" || result.fate === "champion";
  const standings = result.champion === null ? nothing : html`<li class="standings">${scoreboard(view)}</li>`;
  return html`<section class="result ${result.champion === null ? "" : "final"}" data-testid="result" data-outcome=${result.fate} aria-labelledby="result-title">
    ${isYours ? html`<div class="confetti" aria-hidden="true">${[...CONFETTI].map((suit) => html`<i data-suit=${suit}></i>`)}</div>` : nothing}
    ${heading(view, result)}
    <ul tabindex="0" aria-label=${t("result.hands")}>${order.map((index, at) => [seatRow(showing, result, index), at ? nothing : [losses(view, result, order), standings]])}</ul>
    <footer class="fresh">${slots?.onward ?? nothing}</footer>
  </section>`;
}
