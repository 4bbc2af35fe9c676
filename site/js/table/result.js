// The end of a round: who won and how, every hand, and what comes next.
import { html, nothing } from "lit-html";
import { ensureGame } from "../game/address.js";
import { onlyBotsLive } from "../game/bots.js";
import { change, reportFailure } from "../game/python.js";
import { rich, t } from "../i18n.js";
import { applyUpdate } from "../offline.js";
import { arrangedHand, chip } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { currentSetup, openNewGame, startGame } from "../screens/new-game.js";
import { scoreboard } from "../screens/reference.js";
import { openReplay } from "../screens/replay.js";
import { openReview } from "../screens/review.js";
import { phase, state, update } from "../state.js";
import { distanceText, outcomeText, scoreText, seatName } from "../words.js";
import { proceed } from "./moves.js";
import { lastTurn } from "./seats.js";

/** @import { SeatView, View } from "../protocol.js" */
/** @typedef {NonNullable<View["result"]>} Result */

export const returnToOwnGame = () => change("return").then(ensureGame, reportFailure);

/** @param {View} view @param {Result} result @param {number} index */
function seatRow(view, result, index) {
  const seat = /** @type {SeatView} */ (view.seats[index]);
  const held = result.hands[index];
  const lost = result.livesLost[index];
  const won = index === result.winner;
  const notes = [
    seat.status !== "playing" && t(`seat.${seat.status}`),
    held && !(won && held.distance === 0) && distanceText(held.distance),
    scoreText(seat) + (lost ? ` (−${lost})` : ""),
  ];
  return html`<li class=${won ? "winner" : ""} data-testid=${won ? "winning-hand" : nothing}>
    <p><bdi>${seatName(view.seats, index)}</bdi>${notes.filter(Boolean).map((note) => html`<span>${note}</span>`)}
      ${won && result.reason === "discard" ? lastTurn(view, index) : nothing}</p>
    ${held ? arrangedHand(held, view.wilds) : nothing}
  </li>`;
}

/** @param {View} view @param {Result} result */
function onward(view, result) {
  const main = { kind: "main", off: phase() !== "over" };
  if (view.kind !== "match")
    return button(t(`aside.done-${view.kind}`), returnToOwnGame, { ...main, id: "return" });
  if (result.champion !== null) {
    const again = () => startGame(currentSetup()).catch(reportFailure);
    return [
      button(t("menu.new-game"), openNewGame),
      button(t("result.rematch"), again, { ...main, id: "rematch" }),
    ];
  }
  return [
    onlyBotsLive(view)
      ? button(t("result.skip-match"), () => update({ skipping: true }), { id: "skip" })
      : nothing,
    button(t("result.next"), () => proceed("next", "over"), { ...main, id: "next-round" }),
  ];
}

/** @param {View} view @param {Result} result */
function heading(view, result) {
  const claim = result.reason === "claim" ? view.log.findLast((event) => event.kind === "claim") : undefined;
  const thrower = claim && view.log[view.log.indexOf(claim) - 1];
  const title = t(["void", "walkover"].includes(result.reason) ? `result.${result.reason}` : "result.pife");
  const champion = view.kind === "match" ? result.champion : null;
  return html`<header>
    <h2 id="result-title">${champion === null ? title : t("result.match-over")}</h2>
    ${champion === null ? nothing : html`<p class="champion" data-testid="champion">${t("result.champion", { name: seatName(view.seats, champion), count: view.round })}</p>`}
    <p>${champion === null || result.reason === "walkover" ? nothing : title} ${outcomeText(view.seats, result)}
      ${claim?.card && thrower ? rich("result.claimed", { card: chip(claim.card), name: seatName(view.seats, thrower.seat) }) : nothing}</p>
    ${view.kind === "lesson" ? html`<p>${t("lesson.end")}</p>` : nothing}
  </header>`;
}

/** @param {View} view @param {Result} result */
export function resultTemplate(view, result) {
  const standings =
    view.kind === "match" && result.champion !== null
      ? html`<li class="standings">${scoreboard(view)}</li>`
      : nothing;
  const priority = (/** @type {number} */ at) => Number(at === result.winner) * 2 + Number(at === view.me);
  const order = [...view.seats.keys()].sort((a, b) => priority(b) - priority(a));
  const reviewable = view.me !== null && view.kind !== "lesson" && result.hands[view.me];
  const off = state.status !== "ready";
  return html`<section class="panel result" data-testid="result" aria-labelledby="result-title">
    ${heading(view, result)}
    <ul tabindex="0" aria-label=${t("result.hands")}>${order.map((index, at) => [seatRow(view, result, index), at ? nothing : standings])}</ul>
    <footer>
      ${state.updateWaiting ? button(t("result.update"), applyUpdate, { id: "update" }) : nothing}
      ${reviewable ? button(t("review"), () => openReview(view.id, view.me ?? 0), { id: "review", off }) : nothing}
      ${button(t("replay"), () => openReplay({ round: view.id }).catch(reportFailure), { id: "replay", off })}
      ${onward(view, result)}
    </footer>
  </section>`;
}
