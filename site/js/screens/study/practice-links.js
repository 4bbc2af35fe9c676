// Links to a daily deal, to a round that would give one away, or to a puzzle.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { friendName } from "../../i18n/daily.js";
import { dayName, today } from "../../i18n/days.js";
import { t } from "../../i18n/i18n.js";
import { ask } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { notify, reportFailure } from "../../services/notices.js";
import { startDaily } from "../../services/side-games.js";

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

/**
 * @param {string} query
 * @returns {Promise<void>}
 */
export async function followPracticeLink(query) {
  const link = await device
    .ask("practice-address", { query })
    .catch((error) => reportFailure(error, "notice.bad-address"));
  if (!link) return;
  const { day, rival, puzzle } = link;
  if (day === null) return go("puzzle", { id: puzzle ?? undefined });
  const asked = { day, today: today() };
  // The deal opens even if the friend's result is damaged.
  let invitation = await device.update("daily-link", asked);
  let damage;
  try {
    if (rival !== null) invitation = await device.update("daily-link", { ...asked, rival });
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
 * @returns {Promise<boolean | null>} whether to show it, which takes a press if it is a daily deal still to be played
 */
export async function offerDealFirst(link) {
  const unplayed = await device.ask("daily-unplayed", { link });
  if (!unplayed) return true;
  const { day, ahead } = unplayed;
  const date = dayName(day, { day: "numeric", month: "long" });
  return ask((answer) => ({
    id: "deal-first",
    title: () => t("daily.first"),
    body: () => html`<p>${t(ahead ? "daily.first.ahead" : "daily.first.text", { date })}</p>`,
    footer: () => [
      button(t("daily.first.watch"), () => answer(true), { id: "watch-anyway" }),
      ahead
        ? nothing
        : button(t("daily.first.play"), () => startDaily(day), { id: "play-daily", kind: "main" }),
    ],
  }));
}
