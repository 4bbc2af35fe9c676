// What there is to come back for: the daily deal and its calendar, puzzles, and mistakes to try again.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../components/controls.js";
import { dateOf, dayName, monthOf, today } from "../i18n/days.js";
import { t } from "../i18n/i18n.js";
import { closeScreens, openScreen } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { redraw } from "../services/redraw.js";
import { startDaily } from "../services/side-games.js";

/** @import { PlayedDay } from "../protocol/messages.js" */

/** 4 January 1970. */
const A_SUNDAY = 3;

/**
 * @param {number} day
 * @param {PlayedDay | undefined} played
 */
function dayButton(day, played) {
  const outcome = played ? t(played.won ? "daily.won" : "daily.lost", { count: played.turns }) : "";
  const marks = [played && (played.won ? "played won" : "played"), day === today() && "today"];
  return button(dateOf(day).getUTCDate(), () => startDaily(day), {
    id: "day",
    kind: `plain ${marks.filter(Boolean).join(" ")}`,
    off: day > today(),
    label: [dayName(day, { dateStyle: "long" }), outcome].filter(Boolean).join(": "),
  });
}

/**
 * @param {Map<number, PlayedDay>} played
 * @param {number} by months from this one
 * @param {(by: number) => void} turnTo
 */
function calendar(played, by, turnTo) {
  const days = monthOf(today(), by);
  const [first = 0] = days;
  return html`<div class="stepper">
      ${iconButton("left", t("daily.earlier"), () => turnTo(by - 1), { id: "earlier-month" })}
      <output>${dayName(first, { month: "long", year: "numeric" })}</output>
      ${iconButton("right", t("daily.later"), () => turnTo(by + 1), { id: "later-month", off: by >= 0 })}
    </div>
    <div class="calendar" data-testid="calendar">
      ${Array.from({ length: 7 }, (_, at) => html`<small aria-hidden="true">${dayName(A_SUNDAY + at, { weekday: "narrow" })}</small>`)}
      ${Array.from({ length: dateOf(first).getUTCDay() }, () => html`<span></span>`)}
      ${days.map((day) => dayButton(day, played.get(day)))}
    </div>
    <p class="note">${t("daily.note")}</p>`;
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string} detail
 * @param {() => unknown} run
 * @param {string} kind
 */
const way = (id, title, detail, run, kind = "") =>
  button(html`<b>${title}</b> <small>${detail}</small>`, run, { id, kind });

export async function openPractice() {
  const { days, run, rating, tried, solved, due } = await device.ask("practice", { today: today() });
  const played = new Map(days.map((one) => [one.day, one]));
  let month = 0;
  const turnTo = (/** @type {number} */ by) => {
    month = by;
    redraw();
  };
  /** @param {() => unknown} open */
  const instead = (open) => () => {
    closeScreens();
    open();
  };
  openScreen({
    id: "practice",
    title: () => t("menu.practice"),
    body: () => html`<div class="ways">
        ${way("play-daily", t(played.has(today()) ? "daily.see" : "daily.play"), run ? t("daily.run", { count: run }) : t("daily.what"), () => startDaily(today()), "main")}
        ${way(
          "play-puzzles",
          t("puzzle.play"),
          tried ? t("puzzle.record", { rating, solved, tried }) : t("puzzle.question"),
          instead(() => go("puzzle", {})),
        )}
        ${
          due
            ? way(
                "play-mistakes",
                t("mistake.play"),
                t("mistake.due", { count: due }),
                instead(() => go("mistake")),
              )
            : nothing
        }
      </div>
      ${calendar(played, month, turnTo)}`,
  });
}
