// The end of a round: who won and how, every hand, and what comes next.
import { html, nothing } from "lit-html";
import { ensureGame } from "../game/address.js";
import { onlyBotsLive } from "../game/bots.js";
import { change, reportFailure } from "../game/python.js";
import { rich, t } from "../i18n.js";
import { applyUpdate } from "../offline.js";
import { arrangedHand, chip } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { openReview } from "../screens/coach.js";
import { openNewGame, startGame } from "../screens/new-game.js";
import { openReplay } from "../screens/replay.js";
import { phase, state, update } from "../state.js";
import { distanceText, outcomeText, seatName } from "../words.js";
import { proceed } from "./moves.js";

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
    seat.lives === null
      ? t("seat.wins", { count: seat.wins })
      : `${t("seat.lives", { count: seat.lives })}${lost ? ` (−${lost})` : ""}`,
  ];
  return html`<li class=${won ? "winner" : ""} data-testid=${won ? "winning-hand" : nothing}>
    <p><bdi>${seatName(view.seats, index)}</bdi> <span>${notes.filter(Boolean).join(" · ")}</span></p>
    ${held ? arrangedHand(held, view.wilds) : nothing}
  </li>`;
}

/** @param {View} view @param {Result} result */
function onward(view, result) {
  const main = { kind: "main", off: phase() !== "over" };
  if (view.kind !== "match")
    return button(t(`aside.done-${view.kind}`), returnToOwnGame, { ...main, id: "return" });
  if (result.champion !== null) {
    const seats = view.seats.map(({ name, bot }) => ({ name, bot }));
    const again = () => startGame({ rules: view.rules.text, seats }).catch(reportFailure);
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
  const title = ["void", "walkover"].includes(result.reason) ? `result.${result.reason}` : "result.pife";
  return html`<header>
    <h2 id="result-title">${t(title)}</h2>
    <p>${outcomeText(view.seats, result)}
      ${claim?.card && thrower ? rich("result.claimed", { card: chip(claim.card), name: seatName(view.seats, thrower.seat) }) : nothing}</p>
    ${result.champion === null || view.kind !== "match" ? nothing : html`<p class="champion" data-testid="champion">${t("result.champion", { name: seatName(view.seats, result.champion), count: view.round })}</p>`}
    ${view.kind === "lesson" ? html`<p>${t("lesson.end")}</p>` : nothing}
  </header>`;
}

/** @param {View} view @param {Result} result */
export function resultTemplate(view, result) {
  const standing = (/** @type {number} */ at) => Number(at === result.winner) * 2 + Number(at === view.me);
  const order = [...view.seats.keys()].sort((a, b) => standing(b) - standing(a));
  const reviewable = view.me !== null && view.kind !== "lesson" && result.hands[view.me];
  const off = state.status !== "ready";
  return html`<section class="panel result" data-testid="result" aria-labelledby="result-title">
    ${heading(view, result)}
    <ul tabindex="0" aria-label=${t("result.hands")}>${order.map((index) => seatRow(view, result, index))}</ul>
    <footer>
      ${state.updateWaiting ? button(t("result.update"), applyUpdate, { id: "update" }) : nothing}
      ${reviewable ? button(t("review"), () => openReview(view.id, view.me ?? 0), { id: "review", off }) : nothing}
      ${button(t("replay"), () => openReplay({ round: view.id }).catch(reportFailure), { id: "replay", off })}
      ${onward(view, result)}
    </footer>
  </section>`;
}
