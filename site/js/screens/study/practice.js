// What there is to come back for: the daily deal and its calendar, puzzles, and mistakes to try again.
import { html, nothing } from "lit-html";
import { button, entryButton, iconButton } from "../../components/controls.js";
import { endingText, finishText, friendName } from "../../i18n/daily.js";
import { dateOf, dayName, monthOf, today } from "../../i18n/days.js";
import { t } from "../../i18n/i18n.js";
import { afterClosingScreens, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { notify } from "../../services/notices.js";
import { startDaily } from "../../services/side-games.js";

/** @import { CalendarDay, Finish, PracticeOverview } from "../../protocol/messages.js" */

/** 4 January 1970. */
const A_SUNDAY = 3;
const TODAY_LABELS = { new: "daily.play", begun: "daily.resume", played: "daily.see" };

/** @param {CalendarDay} played */
const dayLines = ({ own, friends, waiting }) => [
  ...(own ? [`${t("seat.you")} ${finishText(own)}`] : []),
  ...friends.map((friend) => `${friendName(friend.name)} ${finishText(friend)}`),
  ...(waiting ? [t("daily.waiting", { count: waiting })] : []),
];

/**
 * @param {number} day
 * @param {Finish | null | undefined} own
 */
async function openDay(day, own) {
  await startDaily(day);
  // The oldest results were kept without their moves.
  if (own && !device.state?.shown?.view.result)
    notify({ code: "daily", text: () => t("daily.played-before", { ending: endingText(own) }) });
}

/**
 * @param {number} day
 * @param {CalendarDay | undefined} played
 */
function dayButton(day, played) {
  const { own, friends = [], waiting = 0 } = played ?? {};
  const counted = own?.won ? "played won" : "played";
  const marks = [own && (own.counts ? counted : "practised"), day === today() && "today"];
  const others = friends.length + waiting;
  const content = html`${dateOf(day).getUTCDate()}${others ? html`<i data-friends=${others}></i>` : nothing}`;
  return button(content, () => openDay(day, own), {
    id: "day",
    kind: `plain ${marks.filter(Boolean).join(" ")}`,
    off: day > today(),
    label: [dayName(day, { dateStyle: "long" }), ...(played ? dayLines(played) : [])].join(". "),
  });
}

/**
 * The month's days on which friends sent a result, latest first.
 * @param {CalendarDay[]} days
 */
function friendsResults(days) {
  const shared = days.filter(({ friends, waiting }) => friends.length || waiting).reverse();
  const entry = (/** @type {CalendarDay} */ played) =>
    html`<dt>${dayName(played.day, { day: "numeric", month: "short" })}</dt>
      <dd>${dayLines(played).map((line) => html`<span dir="auto">${line}</span>`)}</dd>`;
  return shared.length
    ? html`<dl class="friends-days" data-testid="friends-days">${shared.map(entry)}</dl>`
    : nothing;
}

/**
 * @param {CalendarDay[]} played
 * @param {number} by months from this one
 * @param {(by: number) => void} turnTo
 */
function calendar(played, by, turnTo) {
  const days = monthOf(today(), by);
  const [first = 0] = days;
  const byDay = new Map(played.map((one) => [one.day, one]));
  return html`<div class="stepper">
      ${iconButton("left", t("daily.earlier"), () => turnTo(by - 1), { id: "earlier-month" })}
      <output>${dayName(first, { month: "long", year: "numeric" })}</output>
      ${iconButton("right", t("daily.later"), () => turnTo(by + 1), { id: "later-month", off: by >= 0 })}
    </div>
    <div class="calendar" data-testid="calendar">
      ${Array.from({ length: 7 }, (_, at) => html`<small aria-hidden="true">${dayName(A_SUNDAY + at, { weekday: "narrow" })}</small>`)}
      ${Array.from({ length: dateOf(first).getUTCDay() }, () => html`<span></span>`)}
      ${days.map((day) => dayButton(day, byDay.get(day)))}
    </div>
    <p class="note">${t("daily.note")}</p>
    ${friendsResults(played.filter(({ day }) => days.includes(day)))}`;
}

/**
 * @param {string} id
 * @param {string} title a string's key
 * @param {string} detail
 * @param {() => unknown} run
 */
const way = (id, title, detail, run, kind = "") =>
  entryButton(t(title), detail, afterClosingScreens(run), { id, kind });

/** @param {PracticeOverview} overview */
const ways = ({ today: state, run, rating, tried, solved, due }) =>
  html`<div class="ways">
    ${way("play-daily", TODAY_LABELS[state], t(run ? "daily.run" : "daily.what", { count: run }), () => startDaily(today()), "main")}
    ${way("play-puzzles", "puzzle.play", t(tried ? "puzzle.record" : "puzzle.question", { rating, solved, tried }), () => go("puzzle", {}))}
    ${due ? way("play-mistakes", "mistake.play", t("mistake.due", { count: due }), () => go("mistake")) : nothing}
  </div>`;

export function openPractice() {
  let month = 0;
  openScreen({
    id: "practice",
    title: () => t("menu.practice"),
    inputs: today,
    load: () => device.ask("practice", { today: today() }),
    body: (_, overview) => [ways(overview), calendar(overview.days, month, (by) => (month = by))],
  });
}
