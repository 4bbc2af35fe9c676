// A group's page, which its link shows to whoever is not at its table, and what a replaced link shows instead.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { shortDay, today } from "../../i18n/days.js";
import { t } from "../../i18n/i18n.js";
import { isInApp } from "../../platform/in-app-browser.js";
import { invitationText } from "../../screens/friends/invite.js";
import { Answer } from "../../services/answers.js";
import { attempt, confirm } from "../../services/dialogs.js";
import { askToKeepStorage, device, store } from "../../services/instances.js";
import { siteAddress } from "../../services/language.js";
import { go } from "../../services/navigation.js";
import { notify } from "../../services/notices.js";
import { confirmReplacing, startChosen, USUAL_TABLE } from "../../services/own-game.js";
import { redraw } from "../../services/redraw.js";
import { shareButton } from "../../services/sharing.js";
import { panel } from "../panels.js";
import { matchHeadline, openMatches } from "./matches.js";
import { writeResult } from "./result-form.js";
import { openGroup } from "./sheet.js";
import { leadersButton, openSeasons, seasonTable } from "./standings.js";
import { meLine, whoChoices } from "./who.js";

/** @import { GroupPage, Introduction, Questions, ReplacedLink, SyncStatus } from "../../protocol/messages.js" */

const IN_APP_KEY = "in-app-told";

/** @type {Map<string, Answer<any>>} */
const answers = new Map();

/**
 * @template {"group-page" | "group-who" | "group-replaced-link"} Op
 * @param {Op} op
 * @param {Questions[Op]["args"]} args
 * @returns {Answer<Questions[Op]["answer"]>}
 */
function answerTo(op, args) {
  const key = JSON.stringify([op, args]);
  const answer = answers.get(key) ?? new Answer(() => device.ask(op, args), today);
  answers.set(key, answer);
  return answer;
}

// The day changes while the page is open, or while its phone sleeps.
document.addEventListener("visibilitychange", redraw);
setInterval(redraw, 60_000);

/**
 * A member has something to lose, which a browser inside another app is likely to forget.
 * @param {Introduction} who
 */
function protectMembership({ me }) {
  if (me) askToKeepStorage();
  if (!me || !isInApp() || store.readStored(IN_APP_KEY) || !store.tryWrite(IN_APP_KEY, "yes")) return;
  // Not in the middle of drawing.
  queueMicrotask(() => notify({ code: "in-app-browser", sticky: true, text: () => t("group.in-app") }));
}

/** @param {Answer<unknown>} answer */
const waitingFor = ({ failure }) => panel("loading", t("group.opening"), failure, nothing);

/**
 * @param {string} id the group's
 * @param {GroupPage} page
 */
function news(id, { headlines, last, doubts }) {
  const lastResult = last && matchHeadline(last, t("group.last", { day: shortDay(last.day) }));
  return html`<div class="headlines">
    ${headlines.map((table) => leadersButton(id, table))}
    ${last ? button(lastResult, () => openMatches(id), { id: "last-result", kind: "headline" }) : nothing}
    ${doubts ? button(t("group.doubts", { count: doubts }), () => openMatches(id, true), { id: "doubts", kind: "doubts" }) : nothing}
    <div class="group-tools">
      ${button(t("group.add-result"), () => attempt(() => writeResult(id)), { id: "add-result" })}
      ${button(t("group.champions"), () => openSeasons(id), { id: "open-seasons" })}
    </div>
  </div>`;
}

/** @param {SyncStatus} status */
const syncLine = ({ state, unsent, replacedBy }) =>
  replacedBy === null
    ? html`<p class="sync" role="status" data-testid="sync" data-state=${state}>${t(state === "local" && unsent ? "sync.unsent" : `sync.${state}`)}</p>`
    : html`<p class="note">${t("group.own-copy.note")}</p>`;

/** @param {string} rules */
const playBots = async (rules) =>
  (await confirmReplacing()) && attempt(() => startChosen({ ...USUAL_TABLE, rules }));

/**
 * @param {string} id the group's
 * @param {unknown} tableSlot the way to play online
 */
export function groupHome(id, tableSlot) {
  const answer = answerTo("group-page", { id });
  const page = answer.value;
  if (!page) return waitingFor(answer);
  const { name, link, rules, who, allTime, sync } = page;
  protectMembership(who);
  const text = invitationText(siteAddress() + link, { preset: rules.preset, group: name });
  const ways = html`<footer class="group-ways">
    ${tableSlot}
    ${button(t("group.score-cards"), () => go("score-group", id), { id: "score-cards", kind: "score-cards" })}
    ${button(t("group.play-bots"), () => playBots(rules.text), { id: "play-bots", kind: "plain play-bots" })}
  </footer>`;
  return html`<section class="group-home" data-testid="group-home" aria-labelledby="group-title">
    <div class="group-body" tabindex="0">
      <header>
        <div><h2 id="group-title"><bdi>${name}</bdi></h2>${syncLine(sync)}</div>
        ${button(t("group.more"), () => openGroup(id), { id: "open-group" })}
      </header>
      ${who.me ? nothing : whoChoices(id, who)}
      ${news(id, page)}
      <div class="group-rest">
        ${seasonTable(id, allTime, "standings")}
        ${sync.replacedBy === null ? shareButton(t("invite"), { text }, { id: "invite-group" }) : nothing}
        ${who.me ? meLine(id, who.me) : nothing}
      </div>
    </div>
    ${who.me ? ways : nothing}
  </section>`;
}

/**
 * Over the form for a name, while the group's table is open.
 * @param {string} id the group's
 */
export function whoFaces(id) {
  const who = answerTo("group-who", { id }).value;
  if (!who) return nothing;
  protectMembership(who);
  return who.me ? meLine(id, who.me) : whoChoices(id, who, { hasForm: true });
}

/** The link under which this phone's own copy was asked for. */
let copyShownFor = "";

/**
 * @param {string} link
 * @param {ReplacedLink} replaced
 */
function waysOn(link, { state, group, newLink }) {
  if (!group) return nothing;
  const use = async () => {
    if (await confirm("group.use-link", {}, t(`group.use-link.${state}`)))
      await attempt(async () => go("room", await device.update("group-use-link", { id: group, link })));
  };
  const showCopy = () => attempt(() => (copyShownFor = link));
  return [
    newLink
      ? button(t("group.go"), () => go("room", newLink), { id: "go-to-group", kind: "main" })
      : button(t("group.own-copy"), showCopy, { id: "own-copy", kind: "main" }),
    state === "left" ? nothing : button(t("group.use-link"), use, { id: "use-link", kind: "plain use-link" }),
  ];
}

/** @param {string} link the one that was opened */
export function linkReplaced(link) {
  const answer = answerTo("group-replaced-link", { link });
  const replaced = answer.value;
  if (!replaced) return waitingFor(answer);
  const { state, by, group, name } = replaced;
  const back = button(t("group.get-link"), () => attempt(() => (copyShownFor = "")), { kind: "main" });
  if (group && state === "marked" && copyShownFor === link) return groupHome(group, back);
  const text = t(`group.replaced.${state}.text`, { by: by || t("group.someone"), name });
  return panel("link-replaced", t(`group.replaced.${state}`), text, waysOn(link, replaced));
}
