// How each mode of the device's own tables differs on the page.
import { html, nothing } from "lit-html";
import { button } from "../components/controls.js";
import { dailyLines } from "../i18n/daily.js";
import { dayName } from "../i18n/days.js";
import { t } from "../i18n/i18n.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { reportFailure } from "../services/notices.js";
import { redraw } from "../services/redraw.js";

/** @import { DailyResult, Mode, TableView } from "../protocol/messages.js" */
/**
 * @typedef {object} Traits
 * @property {boolean} hints
 * @property {boolean} reviews
 * @property {boolean} replays
 * @property {Partial<import("../board/types.js").Looks>} looks
 * @property {() => string} [caption] under its name in the bar
 * @property {(view: TableView) => unknown} [ending] what its result adds, before the usual buttons
 */

/** @type {{view: TableView, result?: DailyResult} | null} */
let daily = null;

/**
 * Asks how a daily deal went, once it is over.
 * @param {TableView | undefined} view
 */
export async function followDaily(view) {
  if (view?.mode !== "daily" || !view.result || daily?.view === view || !device.isFree) return;
  /** @type {NonNullable<typeof daily>} */
  const asked = { view };
  daily = asked;
  asked.result = await device.ask("daily-result", {}).catch(reportFailure);
  redraw();
}

/** @param {TableView} view */
function dailyEnding(view) {
  const result = daily?.view === view ? daily.result : undefined;
  const lines = result ? dailyLines(result) : [t("review.working")];
  return html`<p data-testid="daily-summary">${lines.map((line) => html`<span class="line">${line}</span> `)}
      ${result?.counts === false ? html`<small>${t("daily.not-counted")}</small>` : nothing}</p>
    ${button(t("share"), () => result && go("share-daily", result), { id: "share-daily", off: !result })}`;
}

function dailyCaption() {
  const { day = 0, counts } = device.state?.daily ?? {};
  const date = dayName(day, { day: "numeric", month: "short" });
  return counts ? date : t("daily.date-not-counted", { date });
}

/** @type {Traits} */
const USUAL = { hints: true, reviews: true, replays: true, looks: {} };

/** @type {Partial<Record<Mode, Traits>>} */
const TRAITS = {
  lesson: {
    hints: false,
    reviews: false,
    replays: true,
    looks: { autoSort: "melds", guides: true },
    ending: () => html`<p>${t("lesson.end")}</p>`,
  },
  // Results are compared, so nobody is helped. Sharing takes the replay's place.
  daily: { ...USUAL, hints: false, replays: false, caption: dailyCaption, ending: dailyEnding },
};

/** @param {TableView} view */
export const traitsOf = ({ mode }) => TRAITS[mode] ?? USUAL;
