// Steps through a finished round on the board, from its review, the history or a link.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chip, eventLine } from "../components/cards.js";
import { button, fieldValue, iconButton, select } from "../components/controls.js";
import { rich, t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { outcomeWords } from "../i18n/phrases.js";
import { setAddress } from "../platform/address-bar.js";
import { offerDealFirst } from "../screens/study/practice-links.js";
import { nameTheSender } from "../screens/study/source.js";
import { Answer } from "../services/answers.js";
import { attempt } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { reportFailure } from "../services/notices.js";
import { redraw } from "../services/redraw.js";
import { leaveScene } from "../services/scenes.js";
import { enterStudy, playSameDeal } from "../services/side-games.js";
import { chanceGraph, fallText } from "./chances.js";

/** @import { ReplayFrame, Result } from "../protocol/messages.js" */
/** @import { Source } from "../screens/study/source.js" */
/** @typedef {ReplayFrame & {result: Result | null}} Frame */

/**
 * The last frame stays on the felt too, with no result over it.
 * @param {Source} source
 * @param {{step: number, seat?: number}} wanted
 * @returns {Promise<Frame>}
 */
async function fetchFrame(source, wanted) {
  const frame = await device.ask("replay", { ...source, ...wanted });
  nameTheSender(source, frame.view.seats);
  return { ...frame, result: frame.view.result, view: { ...frame.view, result: null } };
}

/** @param {Frame} frame */
function story({ view, result, since, drawn }) {
  if (result) return html`<b>${outcomeWords(view.seats, result, chip)}</b>`;
  if (!view.at.step) return t("replay.dealt");
  const lines = view.log.slice(since).map((event) => [eventLine(view.seats, event), " "]);
  return [lines, drawn ? rich("replay.drawn", { card: chip(drawn) }) : ""];
}

/**
 * @param {number} step
 * @param {number} steps
 * @param {(step: number) => unknown} to
 */
const transport = (step, steps, to) =>
  html`${iconButton("first", t("replay.first"), () => to(0), { id: "first", off: step === 0 })}
    ${iconButton("left", t("replay.back"), () => to(step - 1), { id: "back", off: step === 0 })}
    <input type="range" aria-label=${t("replay.move")} max=${steps} .value=${live(String(step))}
      @input=${(/** @type {Event} */ event) => to(Number(fieldValue(event)))}>
    ${iconButton("right", t("replay.forward"), () => to(step + 1), { id: "forward", off: step === steps })}
    ${iconButton("last", t("replay.last"), () => to(steps), { id: "last", off: step === steps })}`;

/**
 * @param {Source} source
 * @param {Frame} frame
 */
function barButtons(source, frame) {
  const [{ round }, { view, playFrom: step }] = [source, frame];
  const label = html`<span>${t(step === 0 ? "replay.same-deal" : "replay.from-here")}</span>`;
  const play = () => playSameDeal({ ...source, step, seat: view.me });
  const share = async () =>
    round && go("share-link", "round", `#round=${await device.ask("link", { round })}`);
  return [
    button(label, play, { id: "same-deal", off: step === null, kind: "pill" }),
    iconButton("eye", t("replay.all"), () => go("all-cards", frame), { id: "all-cards" }),
    view.seats.some(({ bot, status }) => !bot && status !== "out")
      ? iconButton("hint", t("review"), () => go("review", source, view.me), { id: "review-round" })
      : nothing,
    round ? iconButton("share", t("share"), () => attempt(share), { id: "share-round" }) : nothing,
  ];
}

/**
 * @param {Source} source
 * @param {{step?: number, seat?: number, text?: () => unknown}} [remark] where to open, and what to say there
 */
export async function openReplay(source, remark = {}) {
  const dropFromAddress = () =>
    source.link && location.hash.endsWith(source.link) && setAddress({ hash: "" });
  const wanted = { step: remark.step ?? 0, seat: remark.seat };
  const frames = new Answer(
    () => fetchFrame(source, wanted),
    () => wanted,
  );
  const first = await frames.fetch().catch((error) => reportFailure(error, source.link && "notice.bad-link"));
  if (!first) return;
  if (source.link && !(await offerDealFirst(source.link))) return dropFromAddress();
  const shown = () => frames.value ?? first;
  const seat = () => shown().view.me ?? 0;
  const chances = new Answer(() => device.ask("chances", { ...source, seat: seat() }), seat);
  // Drawing is what asks for the frame, so a slider that outruns Python asks only for its latest.
  const want = (/** @type {Partial<typeof wanted>} */ change) => Object.assign(wanted, change) && redraw();
  const to = (/** @type {number} */ step) => want({ step: Math.max(0, Math.min(first.steps, step)) });
  const leave = () => leaveScene(scene);
  /** @type {import("../services/scenes.js").Scene} */
  const scene = {
    phase: () => "wait",
    bar: () => [iconButton("close", t("replay.close"), leave, { id: "close" }), barButtons(source, shown())],
    onIntent: (intent) => intent.type === "seat" && want({ seat: intent.seat }),
    onLeave: dropFromAddress,
    shortcuts: { ArrowLeft: () => to(wanted.step - 1), ArrowRight: () => to(wanted.step + 1), Escape: leave },
    picture() {
      const { view, steps } = shown();
      const remarked = view.at.step === remark.step && remark.text?.();
      const text = frames.failure || remarked || [story(shown()), fallText(chances.value, view.at.step)];
      const slots = {
        message: html`<span data-testid="story" data-step=${view.at.step}>${text}</span>`,
        actions: html`<div class="transport">${chanceGraph(chances.value, wanted.step, steps)}${transport(wanted.step, steps, to)}</div>`,
        tools: select({
          name: "viewpoint",
          label: t("replay.viewpoint"),
          options: view.seats.map((_, at) => [`${at}`, t("replay.seat", { name: seatName(view.seats, at) })]),
          value: String(wanted.seat ?? view.me),
          choose: (value) => want({ seat: Number(value) }),
        }),
      };
      return { view, ready: false, looks: { autoSort: "melds", guides: false, paced: true }, slots };
    },
  };
  await enterStudy(scene);
}
