// Steps through a finished round on the board, from the history or from a link.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chip, eventLine } from "../components/cards.js";
import { button, fieldValue, iconButton, select } from "../components/controls.js";
import { rich, t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { outcomeWords } from "../i18n/phrases.js";
import { Chances, ReplayClient } from "../platform/python/replay-client.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { reportFailure } from "../services/notices.js";
import { redraw } from "../services/redraw.js";
import { leaveScene } from "../services/scenes.js";
import { enterStudy, playSameDeal } from "../services/side-games.js";
import { chanceGraph, fallText } from "./chances.js";

/** @import { ChancePoint, ReplayFrame } from "../protocol/messages.js" */
/** @import { Scene } from "../services/scenes.js" */
/** @typedef {{round?: string, link?: string, name?: string}} Source `name` is the first seat's, if the caller knows it. */
/** @typedef {{step: number, seat: number, text: () => unknown}} Remark a decision to open at, and what the review said */

/** @param {ReplayFrame} frame */
function story({ view, since, drawn }) {
  const events = view.log.slice(since);
  if (view.result) return html`<b>${outcomeWords(view.seats, view.result, chip)}</b>`;
  if (!view.at.step) return t("replay.dealt");
  const isSeen = drawn && events[0]?.kind === "stock" && events[0].seat === view.me;
  return [
    events.map((event) => [eventLine(view.seats, event), " "]),
    isSeen ? rich("replay.drawn", { card: chip(drawn) }) : "",
  ];
}

/**
 * @param {Source} source
 * @returns {import("../platform/python/replay-client.js").FetchFrame}
 */
const framesOf = (source) => async (step, seat) => {
  const frame = await device.ask("replay", { ...source, step, seat });
  // In someone else's round, a person with no name is not "You".
  const [person, other] = frame.view.seats.filter(({ bot }) => !bot);
  const [first] = frame.view.seats;
  if (first && source.name !== undefined) first.name = source.name;
  else if (source.link && person && !other) person.name ||= t("seat.sender");
  return frame;
};

/**
 * @param {ReplayClient} replay
 * @param {ChancePoint[]} chances
 * @param {(step: number) => unknown} to
 */
const transport = ({ step, frame: { steps } }, chances, to) =>
  html`<div class="transport">
    ${chanceGraph(chances, step, steps)}
    ${iconButton("first", t("replay.first"), () => to(0), { id: "first", off: step === 0 })}
    ${iconButton("left", t("replay.back"), () => to(step - 1), { id: "back", off: step === 0 })}
    <input type="range" aria-label=${t("replay.move")} max=${steps} .value=${live(String(step))}
      @input=${(/** @type {Event} */ event) => to(Number(fieldValue(event)))}>
    ${iconButton("right", t("replay.forward"), () => to(step + 1), { id: "forward", off: step === steps })}
    ${iconButton("last", t("replay.last"), () => to(steps), { id: "last", off: step === steps })}
  </div>`;

/**
 * @param {ReplayFrame} frame
 * @param {(seat: number) => unknown} sitAt
 */
const viewpoint = ({ view }, sitAt) =>
  select({
    name: "viewpoint",
    label: t("replay.viewpoint"),
    options: view.seats.map((_, at) => [String(at), t("replay.seat", { name: seatName(view.seats, at) })]),
    value: String(view.me),
    choose: (value) => sitAt(Number(value)),
  });

/**
 * @param {Source} source
 * @param {ReplayFrame} frame
 * @param {() => void} leave
 */
function bar(source, frame, leave) {
  const { round } = source;
  const { view, own, steps } = frame;
  const step = view.at.step < steps ? view.at.step : 0;
  const play = () => playSameDeal({ ...source, step, seat: view.me });
  const reviewed = view.me !== null && !view.seats[view.me]?.bot ? view.me : own;
  return [
    iconButton("close", t("replay.close"), leave, { id: "close" }),
    button(html`<span>${t(step ? "replay.from-here" : "replay.same-deal")}</span>`, play, {
      id: "same-deal",
      off: step > 0 && view.seats[view.me ?? -1]?.status !== "playing",
      kind: "pill",
    }),
    iconButton("eye", t("replay.all"), () => go("all-cards", frame), { id: "all-cards" }),
    round && reviewed !== null
      ? iconButton("hint", t("review"), () => go("review", round, reviewed), { id: "review-round" })
      : nothing,
    round ? iconButton("share", t("share"), () => go("share-round", round), { id: "share-round" }) : nothing,
  ];
}

/**
 * @param {Source} source
 * @param {ReplayClient} replay
 * @param {Remark} [remark]
 * @returns {Scene}
 */
function sceneOf(source, replay, remark) {
  const to = (/** @type {number} */ step) => replay.go(step).catch(reportFailure);
  const sitAt = (/** @type {number} */ seat) => replay.go(replay.step, seat).then(plot, reportFailure);
  /**
   * The last frame stays on the felt too, with no result over it.
   * @type {WeakMap<ReplayFrame, ReplayFrame["view"]>}
   */
  const views = new WeakMap();
  const leave = () => leaveScene(scene);
  const chances = new Chances((seat, step) => device.ask("chance", { ...source, seat, step }), redraw);
  const plot = () => chances.follow(replay.seat).catch(reportFailure);
  plot();
  /** @type {Scene} */
  const scene = {
    phase: () => "wait",
    bar: () => bar(source, replay.frame, leave),
    onIntent: (intent) => intent.type === "seat" && sitAt(intent.seat),
    shortcuts: {
      ArrowLeft: () => to(replay.step - 1),
      ArrowRight: () => to(replay.step + 1),
      Escape: leave,
    },
    picture() {
      const { frame } = replay;
      const view = views.get(frame) ?? { ...frame.view, result: null };
      views.set(frame, view);
      const text =
        view.at.step === remark?.step
          ? remark.text()
          : [story(frame), fallText(chances.points, view.at.step)];
      const slots = {
        message: html`<span data-testid="story" data-step=${view.at.step}>${text}</span>`,
        actions: transport(replay, chances.points, to),
        tools: viewpoint(frame, sitAt),
      };
      return { view, ready: false, looks: { autoSort: "melds", guides: false, paced: true }, slots };
    },
    // A link stays in the address while it is showing, so that it survives a reload.
    onLeave() {
      chances.follow(null);
      if (source.link && location.hash.endsWith(source.link))
        history.replaceState(history.state, "", location.pathname + location.search);
    },
  };
  return scene;
}

/**
 * @param {Source} source
 * @param {Remark} [remark]
 */
export async function openReplay(source, remark) {
  const fetchFrame = framesOf(source);
  const first = await fetchFrame(remark?.step ?? 0, remark?.seat ?? null).catch((error) =>
    reportFailure(error, source.link ? "notice.bad-link" : undefined),
  );
  if (!first) return;
  await enterStudy(sceneOf(source, new ReplayClient(fetchFrame, first, redraw), remark));
}
