// The line above the hand: what to do now, and the buttons that do it.
import { html, nothing } from "lit-html";
import { onlyBotsPlay } from "../game/bots.js";
import { rich, t } from "../i18n.js";
import { chip } from "../parts/cards.js";
import { button, iconButton } from "../parts/controls.js";
import { state, update } from "../state.js";
import { seatName } from "../words.js";
import { discard, play, shiftCard } from "./moves.js";
import { hand, placeOf } from "./order.js";

/** @import { View } from "../protocol.js" */

/** The guided hand's text for this move. Its cards are written `[7H]`. @param {View} view @param {(card: string) => unknown} show */
export const lessonText = (view, show) =>
  t(`lesson.${view.step}`)
    .split(/\[(\w+)\]/)
    .map((piece, at) => (at % 2 ? show(piece) : piece));

/** @param {View} view @returns {unknown} */
function message(view) {
  if (state.nudge) return state.nudge();
  if (view.result) return nothing;
  if (view.kind === "lesson" && view.legal.length) return lessonText(view, chip);
  const top = view.discards.at(-1);
  if (view.phase === "draw") return rich("prompt.draw", { card: top && chip(top) });
  if (view.phase === "discard") return state.selected === null ? t("prompt.discard") : nothing;
  if (view.phase === "fold")
    return html`${t("speak.fold")} <small>${t(view.rules.options.ten === "yes" ? "prompt.fold-ten" : "prompt.fold")}</small>`;
  const playing = t("prompt.wait", { name: seatName(view.seats, view.turn) });
  if (view.me !== null || view.nextPerson === null) return playing;
  return html`${playing} <b>${t("handover.title", { name: seatName(view.seats, view.nextPerson) })}</b>`;
}

/** @param {View} view */
function actions(view) {
  const due = state.status === "ready" ? view.phase : "loading";
  if (due === "fold") {
    return ["play", "fold"].map((move) =>
      button(t(`move.${move}`), () => play(move), { id: move, kind: move === "play" ? "main" : "" }),
    );
  }
  const selected = hand.cards[placeOf(state.selected)];
  if (!selected) {
    const canSkip = due === "wait" && onlyBotsPlay(view) && !state.skipping;
    return canSkip ? button(t("prompt.skip"), () => update({ skipping: true }), { id: "skip" }) : nothing;
  }
  const confirm = button(rich("move.discard", { card: chip(selected.card) }), () => discard(selected.key), {
    id: "confirm-discard",
    kind: "main",
  });
  return html`${iconButton("shift-left", t("hand.left"), () => shiftCard(selected.key, -1), { id: "move-left" })}
    ${due === "discard" ? confirm : nothing}
    ${iconButton("shift-right", t("hand.right"), () => shiftCard(selected.key, 1), { id: "move-right" })}`;
}

export function progressTemplate() {
  const { fraction, stage } = state.progress;
  return html`<label class="loading">${t(`loading.${stage}`)}<progress max="1" .value=${fraction}></progress></label>`;
}

/** @param {View} view */
export function promptTemplate(view) {
  const loading = state.status === "loading";
  const text = loading ? nothing : message(view);
  return html`<div class="prompt ${view.legal.length ? "yours" : ""}" data-testid="prompt">
    ${loading ? progressTemplate() : text === nothing ? nothing : html`<p>${text}</p>`}
    <div class="actions">${actions(view)}</div>
  </div>`;
}
