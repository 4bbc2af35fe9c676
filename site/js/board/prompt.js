// The line above the hand: what to do now, and under it the buttons that do it.
import { html, nothing } from "lit-html";
import { chip } from "../components/cards.js";
import { button, iconButton } from "../components/controls.js";
import { rich, t } from "../i18n/i18n.js";
import { seatName, seatOwner } from "../i18n/names.js";
import { lessonWords } from "../i18n/phrases.js";
import { bottomSeat } from "./seats.js";

/** @import { TableView } from "../protocol/messages.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Showing } from "./types.js" */

/**
 * Whether this seat was put in the round unasked, and has yet to finish a turn.
 * @param {TableView} view
 */
const isForcedIn = ({ seats, me, log }) =>
  seats[me ?? -1]?.mustPlay && !log.some(({ seat, kind }) => seat === me && kind !== "reshuffle");

/** @param {Showing} showing */
export const isOut = (showing) => showing.view.seats[bottomSeat(showing)]?.status === "out";

/**
 * What the others are told while a seat decides on a claim.
 * @param {TableView} view
 * @param {import("../i18n/phrases.js").ShowCard} show
 */
export const claimWords = ({ seats, turn, discards }, show) =>
  rich("prompt.claim-wait", { name: seatName(seats, turn), card: show(discards.at(-1) ?? "") });

/**
 * What the seat that is due is asked.
 * @param {TableView} view
 * @param {import("../i18n/phrases.js").ShowCard} show
 */
export function questionWords(view, show) {
  const card = view.question === "redraw" ? view.drawn : view.discards.at(-1);
  const words = rich(`prompt.${view.question}`, { card: card && show(card) });
  return view.phase === "draw" && isForcedIn(view) ? [t("prompt.last-life"), " ", ...words] : words;
}

/**
 * @param {Showing} showing
 * @param {Moves} moves
 * @returns {unknown}
 */
function message(showing, moves) {
  const { view, cover, slots } = showing;
  if (slots?.message) return slots.message;
  const reminder = moves.reminder && html`<b class="reminder">${moves.reminder()}</b>`;
  if (view.taught) return [lessonWords(view.at.step, chip), reminder];
  if (reminder) return reminder;
  if (view.phase === "over") return nothing;
  if (slots?.question) return slots.question;
  if (view.phase === "discard" && view.legal.length && moves.selected !== null) return nothing;
  if (view.legal.length) return questionWords(view, chip);
  const pass =
    cover && html`<b class="pass-to">${t("handover.title", { name: seatName(view.seats, cover.seat) })}</b>`;
  if (view.phase === "claim") return [claimWords(view, chip), pass];
  if (cover?.due) return pass;
  return [
    view.me !== null && isOut(showing) ? `${t("prompt.out")} ` : "",
    isForcedIn(view) ? `${t("prompt.last-life")} ` : "",
    t("prompt.wait", { of: seatOwner(view.seats, view.turn) }),
    pass,
  ];
}

/**
 * Each answer comes with what it may cost.
 * @param {Moves} moves
 * @param {string} move
 */
const answerButton = (moves, move, stakes = move) =>
  button(html`${t(`move.${move}`)} <small>${t(`stakes.${stakes}`)}</small>`, () => moves.play(move), {
    id: move,
    kind: `fresh answer ${move === "play" ? "main" : ""}`,
  });

/**
 * It calls where that is a move, and otherwise throws the card that leaves a complete hand.
 * @param {TableView} view
 * @param {Moves} moves
 */
function winButton({ winning }, moves) {
  const [, card] = winning[0]?.split(" ") ?? [];
  const label = card ? rich("move.discard-to-win", { card: chip(card) }) : t("move.call");
  return button(label, () => moves.win(), { id: card ? "win" : "call", kind: "main winning" });
}

/**
 * @param {TableView} view
 * @param {Moves} moves
 * @param {number} key
 */
function discardButton(view, moves, key) {
  const card = moves.hand.cardOf(key) ?? "";
  const wins = view.winning.includes(`discard ${card}`);
  const redraws = view.question === "redraw" && card === view.drawn;
  const words = wins ? "move.discard-to-win" : redraws ? "move.discard-to-redraw" : "move.discard";
  const isMain = view.winning.length ? wins && !view.legal.includes("call") : true;
  const kind = isMain ? `main ${wins ? "winning" : ""}` : "";
  return button(rich(words, { card: chip(card) }), () => moves.discard(key), { id: "confirm-discard", kind });
}

/**
 * @param {Showing} showing
 * @param {Moves} moves
 * @returns {unknown}
 */
function actions({ view, slots }, moves) {
  const { selected } = moves;
  // Someone else's message means that no move is being asked for.
  const legal = slots?.message ? [] : view.legal;
  if (slots?.message && slots.actions) return slots.actions;
  const risk = view.rules.options.ten === "yes" ? "play-ten" : "play";
  if (legal.includes("play")) return [answerButton(moves, "play", risk), answerButton(moves, "fold")];
  if (legal.includes("pass")) return [winButton(view, moves), answerButton(moves, "pass")];
  const isDiscarding = selected !== null && view.phase === "discard" && legal.length > 0;
  const discard = isDiscarding ? discardButton(view, moves, selected) : nothing;
  const selectionWins =
    !legal.includes("call") && view.winning.includes(`discard ${moves.hand.cardOf(selected)}`);
  if (legal.length && view.winning.length && !view.taught && !selectionWins)
    return [winButton(view, moves), discard];
  if (selected === null) return slots?.actions ?? nothing;
  // The guided hand arranges itself, and a reminder needs the room.
  if (view.taught || moves.reminder) return discard;
  return html`${iconButton("shift-left", t("hand.left"), () => moves.shiftCard(selected, -1), { id: "move-left" })}
    ${discard}
    ${iconButton("shift-right", t("hand.right"), () => moves.shiftCard(selected, 1), { id: "move-right" })}`;
}

/**
 * @param {Showing} showing
 * @param {Moves} moves
 */
export const promptTemplate = (showing, moves) =>
  html`<div class="prompt ${showing.view.legal.length ? "yours" : ""}" data-testid="prompt">
    <p>${showing.slots?.signal ? html`<b class="reminder signal">${showing.slots.signal}</b>` : nothing}${message(showing, moves)}</p>
    <div class="actions">${actions(showing, moves)}</div>
  </div>`;
