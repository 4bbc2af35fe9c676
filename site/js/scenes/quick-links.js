// The row under the bar: the ways in for a newcomer, and what is waiting for someone who has come back.
//
// It goes when a round ends and never during one, so that the piles do not move under a finger. On a wide
// screen it lies in the bar, where it costs the board nothing, so the main ways in stay there for good.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { today } from "../i18n/days.js";
import { t } from "../i18n/i18n.js";
import { Answer } from "../services/answers.js";
import { claimInstallOffer, install } from "../services/install.js";
import { device, hasPlayed } from "../services/instances.js";
import { largeTextButton } from "../services/large-text.js";
import { go } from "../services/navigation.js";
import { switchToPreset } from "../services/own-game.js";
import { pendingAction, runWhenPythonIsReady } from "../services/python.js";
import { redraw } from "../services/redraw.js";
import { learn, startDaily, startLesson } from "../services/side-games.js";
import { waitingLinks } from "../services/waiting.js";

/** @import { TableView } from "../protocol/messages.js" */

const MOST_LINKS = 3;

/** @type {{day: number, isWelcoming: boolean, round?: string} | undefined} `round` is the one that they came back to. */
let visit;

const playCacheta = () => switchToPreset("cacheta");
const changeRules = () => go("new-game");
const playWithFriends = () => go("friends");
const playDaily = () => startDaily(today());

const daily = new Answer(() => device.ask("daily-status", { today: today() }), today);

/**
 * A press while Python is starting is remembered, and shows that it is.
 * @param {unknown} label
 * @param {() => unknown} run
 * @param {string} id
 */
const whenReady = (label, run, id) =>
  button(label, () => runWhenPythonIsReady(run), { id, kind: pendingAction === run ? "pending" : "" });

/**
 * @param {string} title
 * @param {string} detail
 */
const twoLines = (title, detail) =>
  html`<bdi>${title}</bdi> ${detail ? html`<small>${detail}</small>` : nothing}`;

/** @param {TableView | undefined} view */
const otherRulesLink = (view) =>
  view?.rules.preset === "cacheta"
    ? whenReady(t("links.house-rules"), changeRules, "link-rules")
    : whenReady(t("links.cacheta"), playCacheta, "link-cacheta");

const friendsLink = () => whenReady(t("links.friends"), playWithFriends, "link-friends");

const tableLinks = () =>
  waitingLinks().map(({ kind, title, detail, open }) =>
    button(twoLines(title, detail), open, { id: `link-${kind}` }),
  );

/** @param {TableView | undefined} view */
const newcomerLinks = (view) => [
  otherRulesLink(view),
  tableLinks()[0] ?? friendsLink(),
  button(t("links.learn"), learn, { id: "link-learn", kind: pendingAction === startLesson ? "pending" : "" }),
  largeTextButton("link-large", nothing),
];

/** @param {TableView | undefined} view */
const lastingLinks = (view, /** @type {unknown} */ friends = tableLinks()[0] ?? friendsLink()) =>
  html`<span class="lasting-links">
    <a class="button" href="#how-to-play" data-testid="link-how-to-play">${t("menu.how-to-play")}</a>
    ${otherRulesLink(view)}${friends}
  </span>`;

/** @param {TableView | undefined} view */
function returnLinks(view) {
  const { state, run = 0 } = daily.value ?? {};
  const title = t(state === "played" ? "links.daily-played" : "links.daily");
  const tables = tableLinks().slice(0, MOST_LINKS - 1);
  const hasRoom = tables.length + 1 < MOST_LINKS;
  return [
    lastingLinks(view, tables.length ? nothing : friendsLink()),
    tables,
    whenReady(twoLines(title, run ? t("daily.run", { count: run }) : ""), playDaily, "link-daily"),
    hasRoom && claimInstallOffer() ? button(t("links.install"), install, { id: "link-install" }) : nothing,
    iconButton("close", t("links.dismiss"), dismiss, { id: "dismiss-links" }),
  ];
}

/** For a result, until today's deal has been played. */
export const todaysDealButton = () =>
  visit?.isWelcoming || daily.value?.state === "played"
    ? nothing
    : button(t("links.daily"), () => runWhenPythonIsReady(playDaily), { id: "to-daily", kind: "brief" });

function dismiss() {
  if (visit) visit.isWelcoming = false;
  redraw();
}

/**
 * Where people leave the page: at their own match, or on the result of a daily deal.
 * @param {TableView | undefined} view
 */
const isWhereVisitsEnd = (view) =>
  view?.mode === "match" || (view?.mode === "daily" && view.phase === "over");

/** @param {TableView | undefined} view */
function isWelcomingBack(view) {
  visit ??= { day: today(), isWelcoming: hasPlayed() };
  const round = isWhereVisitsEnd(view) && `${view?.roundId} ${view?.phase === "over"}`;
  if (round) visit.round ??= round;
  if ((round && round !== visit.round) || !hasPlayed()) visit.isWelcoming = false;
  return visit.isWelcoming;
}

/** A phone keeps a page open for weeks, so coming back to it on another day is a return too. */
export function noteReturns() {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || visit?.day === today()) return;
    visit = undefined;
    redraw();
  });
}

/** @param {TableView | undefined} view */
export function quickLinks(view) {
  const isBack = isWelcomingBack(view);
  const belongsHere = view ? isWhereVisitsEnd(view) : ["loading", "ready"].includes(device.status);
  if (!belongsHere) return nothing;
  const kind = isBack ? "returning" : hasPlayed() ? "lasting" : "welcoming";
  const links = { returning: returnLinks, welcoming: newcomerLinks, lasting: lastingLinks }[kind];
  return html`<nav class="quick-links ${kind}" data-testid="quick-links" aria-label=${t("links")}>${links(view)}</nav>`;
}
