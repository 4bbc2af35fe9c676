// Links to a daily deal, to a round that would give one away, or to a puzzle.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { friendName } from "../../i18n/daily.js";
import { dayName, readDay, today } from "../../i18n/days.js";
import { t } from "../../i18n/i18n.js";
import { Refusal } from "../../protocol/refusal.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { notify, reportFailure } from "../../services/notices.js";
import { startDaily } from "../../services/side-games.js";
import { linkParameter } from "./link-parameter.js";

// Python's limits. Whatever lies beyond them was stuck to the link on its way.
const LONGEST_PUZZLE = 130;
const LONGEST_RIVAL = 400;

/**
 * @param {import("../../protocol/messages.js").DailyInvitation} invitation
 * @param {number} day
 */
function welcome({ state, sender }, day) {
  const name = friendName(sender ?? "");
  const kept = sender === null ? "" : t("daily.link-kept", { name });
  if (state === "ahead")
    return `${t("daily.link-ahead", { date: dayName(day, { day: "numeric", month: "long" }) })} ${kept}`;
  if (state === "begun") return `${t("daily.link-begun")} ${kept}`;
  return sender === null || device.state?.shown?.view.result ? "" : t("daily.link-new", { name });
}

/** @param {URLSearchParams} query */
export async function followDailyLink(query) {
  const date = linkParameter(query, "daily") ?? "";
  const day = readDay(date);
  if (day === null) {
    const values = { word: `daily=${date.slice(0, 40)}`, choices: "YYYY-MM-DD" };
    return reportFailure(new Refusal("unknown-value", values), "notice.bad-address");
  }
  const asked = { day, today: today() };
  // The deal opens even if the friend's result is damaged.
  let invitation = await device.update("daily-link", asked);
  let damage;
  try {
    const rival = linkParameter(query, "rival")?.slice(0, LONGEST_RIVAL);
    if (rival !== undefined) invitation = await device.update("daily-link", { ...asked, rival });
  } catch (error) {
    damage = error;
  }
  const isAhead = invitation.state === "ahead";
  if (!isAhead) await startDaily(day);
  const text = welcome(invitation, day);
  const action = isAhead ? { label: "daily.todays", run: () => startDaily(today()) } : undefined;
  if (text) notify({ code: "daily", sticky: isAhead, text: () => text, action });
  if (damage) reportFailure(damage, "daily.bad-rival");
}

/**
 * @param {string} link a shared round
 * @returns {Promise<boolean>} whether to show it, which takes a press if it is a daily deal still to be played
 */
export async function offerDealFirst(link) {
  const unplayed = await device.ask("daily-unplayed", { link });
  if (!unplayed) return true;
  const { day, ahead } = unplayed;
  const date = () => dayName(day, { day: "numeric", month: "long" });
  return new Promise((resolve) =>
    openScreen({
      id: "deal-first",
      title: () => t("daily.first"),
      body: () => html`<p>${t(ahead ? "daily.first.ahead" : "daily.first.text", { date: date() })}</p>`,
      footer: () => [
        button(t("daily.first.watch"), () => resolve(true), { id: "watch-anyway" }),
        ahead
          ? nothing
          : button(t("daily.first.play"), () => startDaily(day), { id: "play-daily", kind: "main" }),
      ],
      onClose: () => resolve(false),
    }),
  );
}

/**
 * @param {URLSearchParams} query
 * @returns {Promise<void>}
 */
export const followPuzzleLink = (query) =>
  go("puzzle", { id: linkParameter(query, "puzzle")?.slice(0, LONGEST_PUZZLE) });
