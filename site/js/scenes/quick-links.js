// The row under the bar: the ways in for a newcomer, and what is waiting for someone who has come back.
//
// It goes when a round ends and never during one, so that the piles do not move under a finger.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { today } from "../i18n/days.js";
import { t } from "../i18n/i18n.js";
import { claimInstallOffer, install } from "../services/install.js";
import { device, hasPlayed, preferences } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { switchToPreset } from "../services/own-game.js";
import { isPending, runWhenPythonIsReady } from "../services/python.js";
import { redraw } from "../services/redraw.js";
import { changeSetting } from "../services/settings.js";
import { canStartLesson, startDaily, startLesson } from "../services/side-games.js";
import { waitingLinks } from "../services/waiting.js";

/** @import { DailyStatus, TableView } from "../protocol/messages.js" */

const MOST_LINKS = 3;

/** @type {{day: number, isWelcoming: boolean, round?: string} | undefined} `round` is the one that they came back to. */
let visit;

const playCacheta = () => switchToPreset("cacheta");
const playWithFriends = () => go("friends");
const playDaily = () => startDaily(today());

/**
 * A press while Python is starting is remembered, and shows that it is.
 * @param {unknown} label
 * @param {() => unknown} run
 * @param {string} id
 */
const whenReady = (label, run, id) =>
  button(label, () => runWhenPythonIsReady(run), { id, kind: isPending(run) ? "pending" : "" });

/**
 * @param {string} title
 * @param {string} detail
 */
const twoLines = (title, detail) =>
  html`<bdi>${title}</bdi> ${detail ? html`<small>${detail}</small>` : nothing}`;

/** @param {TableView | undefined} view */
function newcomerLinks(view) {
  const isLarge = preferences.settings.largeIndex === "on";
  const [waiting] = tableLinks();
  return [
    view?.rules.preset === "cacheta"
      ? button(t("links.house-rules"), () => go("new-game"), {
          id: "link-rules",
          off: device.status !== "ready",
        })
      : whenReady(t("links.cacheta"), playCacheta, "link-cacheta"),
    waiting ?? whenReady(t("links.friends"), playWithFriends, "link-friends"),
    canStartLesson()
      ? button(t("links.learn"), startLesson, { id: "link-learn" })
      : whenReady(t("links.learn"), startLesson, "link-learn"),
    button(t("links.large"), () => changeSetting("largeIndex", isLarge ? "off" : "on"), {
      id: "link-large",
      pressed: isLarge,
    }),
  ];
}

const tableLinks = () =>
  waitingLinks().map(({ kind, title, detail, open }) =>
    button(twoLines(title, detail), open, { id: `link-${kind}` }),
  );

/** @type {{isRequested: boolean, status?: DailyStatus}} It is asked for afresh each time that the row comes back. */
let daily = { isRequested: false };

async function loadDailyStatus() {
  const asked = daily;
  asked.isRequested = true;
  // The link works without it, so a failure is not worth a notice.
  asked.status = await device.ask("daily-status", { today: today() }).catch(() => undefined);
  redraw();
}

function dailyLink() {
  if (!daily.isRequested && device.isFree) loadDailyStatus();
  const { state, run = 0 } = daily.status ?? {};
  const title = t(state === "played" ? "links.daily-played" : "links.daily");
  return whenReady(twoLines(title, run ? t("daily.run", { count: run }) : ""), playDaily, "link-daily");
}

function returnLinks() {
  const links = [...tableLinks().slice(0, MOST_LINKS - 1), dailyLink()];
  if (links.length < MOST_LINKS && claimInstallOffer())
    links.push(button(t("links.install"), install, { id: "link-install" }));
  return [links, iconButton("close", t("links.dismiss"), dismiss, { id: "dismiss-links" })];
}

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
    daily = { isRequested: false };
    redraw();
  });
}

/** @param {TableView | undefined} view */
export function quickLinks(view) {
  const isBack = isWelcomingBack(view);
  const belongsHere = view ? isWhereVisitsEnd(view) : ["loading", "ready"].includes(device.status);
  if (!belongsHere || (hasPlayed() && !isBack)) {
    daily = { isRequested: false };
    return nothing;
  }
  return html`<nav class="quick-links ${isBack ? "returning" : ""}" data-testid="quick-links" aria-label=${t("links")}>
    ${isBack ? returnLinks() : newcomerLinks(view)}
  </nav>`;
}
