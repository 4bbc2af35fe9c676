// How each mode of the device's own tables differs on the page.
import { html, nothing } from "lit-html";
import { button } from "../components/controls.js";
import { dayName, today } from "../i18n/days.js";
import { t } from "../i18n/i18n.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { startDaily } from "../services/side-games.js";

/** @import { Mode, TableView } from "../protocol/messages.js" */
/** @typedef {{summary: () => unknown, share: () => unknown, compare: () => unknown}} DailyEnding */
/**
 * @typedef {object} Traits
 * @property {boolean} hints
 * @property {boolean} reviews whether its result leads to the review
 * @property {Partial<import("../board/types.js").Looks>} looks
 * @property {() => string} [caption] under its name in the bar
 * @property {(view: TableView) => unknown} [ending] what its result adds, before the usual buttons
 */

/** @type {{view: TableView, ending?: DailyEnding} | null} */
let daily = null;

/**
 * Has a daily deal judged, once it is over.
 * @param {TableView | undefined} view
 */
export function followDaily(view) {
  if (view?.mode !== "daily" || !view.result || daily?.view === view || !device.isFree) return;
  /** @type {NonNullable<typeof daily>} */
  const asked = { view };
  daily = asked;
  go("daily-result", view, (ending) => (asked.ending = ending));
}

/** @param {TableView} view */
function dailyEnding(view) {
  const ending = daily?.view === view ? daily.ending : undefined;
  const isOver = (device.state?.daily?.day ?? today()) < today();
  return html`<p class="daily-summary" data-testid="daily-summary">${ending?.summary() ?? t("review.working")}</p>
    ${button(t("share"), () => ending?.share(), { id: "share-daily", off: !ending })}
    ${button(t("daily.compare"), () => ending?.compare(), { id: "compare", off: !ending })}
    ${isOver ? button(t("daily.todays"), () => startDaily(today()), { id: "todays-deal" }) : nothing}`;
}

function dailyCaption() {
  const { day = 0, counts } = device.state?.daily ?? {};
  const date = dayName(day, { day: "numeric", month: "short" });
  return counts ? date : t("daily.date-not-counted", { date });
}

/** @type {Traits} */
const USUAL = { hints: true, reviews: true, looks: {} };

/** @type {Partial<Record<Mode, Traits>>} */
const TRAITS = {
  lesson: {
    hints: false,
    reviews: true,
    looks: { autoSort: "melds", guides: true },
    ending: () => html`<p>${t("lesson.end")}</p>`,
  },
  // Results are compared, so nobody is helped. The comparison opens the replay and the review.
  daily: {
    ...USUAL,
    hints: false,
    reviews: false,
    caption: dailyCaption,
    ending: dailyEnding,
  },
};

/** @param {TableView} view */
export const traitsOf = ({ mode }) => TRAITS[mode] ?? USUAL;
