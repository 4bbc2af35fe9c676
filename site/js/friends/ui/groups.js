// The groups that this device belongs to, and one group's sheet: its standings, matches, people and link.
import { html, nothing } from "lit-html";
import { button, radios } from "../../components/controls.js";
import { personPortrait } from "../../components/people.js";
import { dateOf } from "../../i18n/days.js";
import { language, t } from "../../i18n/i18n.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { progressTemplate } from "../../scenes/panels.js";
import { closeScreens, openScreen } from "../../services/dialogs.js";
import { siteAddress } from "../../services/language.js";
import { go } from "../../services/navigation.js";
import { redraw } from "../../services/redraw.js";
import { listGroups } from "../group-records.js";
import { stored } from "../instances.js";
import { invitationLink } from "../transport/invitation.js";
import { changeLink, leaveGroup, openMember, openRenaming, strike, visitOf } from "./group-edits.js";
import { inviteTemplate } from "./invite.js";
import { Party } from "./party.js";
import { SummaryLoader, standingsTable } from "./standings.js";

/** @import { GroupSummary, PastMatch, Period } from "../../protocol/messages.js" */

const MATCHES_AT_ONCE = 10;
/** @type {Period[]} */
const PERIODS = ["month", "year", "all"];

/** @param {() => unknown} open */
const instead = (open) => () => {
  closeScreens();
  open();
};

export function openGroups() {
  const entry = (/** @type {{id: string, name: string}} */ { id, name }) =>
    button(html`<b><bdi>${name}</bdi></b>`, () => openGroup(id), { id: "group" });
  openScreen({
    id: "groups",
    title: () => t("menu.groups"),
    body: () =>
      html`<div class="entries">${listGroups().map(entry)}</div><p class="note">${t("group.how")}</p>`,
    footer: () =>
      button(
        t("menu.new-table"),
        instead(() => go("friends")),
        { id: "new-table" },
      ),
  });
}

/**
 * @param {string} id the group's
 * @param {PastMatch} match
 */
function matchRow(id, match) {
  const { day, rules, venue, people, struckBy } = match;
  const date = dateOf(day).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });
  const result = (/** @type {PastMatch["people"][number]} */ { name, place, rounds }) =>
    html`<span>${place ? `${t("result.place", { place })} ` : nothing}<bdi>${name}</bdi> <small>${t("seat.wins", { count: rounds })}</small></span>`;
  return html`<li data-testid="past-match" class=${struckBy === null ? "" : "is-struck"}>
    <div>
      <p class="results">${people.map(result)}</p>
      <small>${[date, rulesTitle(rules), t(`group.venue.${venue}`)].join(" · ")}</small>
      ${struckBy === null ? nothing : html`<small data-testid="struck-by">${t("group.struck-by", { name: struckBy })}</small>`}
    </div>
    ${button(t(struckBy === null ? "group.strike" : "group.restore"), () => strike(id, match), { id: "strike" })}
  </li>`;
}

/**
 * @param {string} id the group's
 * @param {GroupSummary} summary
 */
function keeping(id, { name, rules, people }) {
  const invitation = visitOf(id)?.invitation;
  const member = (/** @type {GroupSummary["people"][number]} */ person) =>
    button([personPortrait(person), html`<bdi>${person.name}</bdi>`], () => openMember(id, person, people), {
      id: "member",
    });
  return html`<h3>${t("group.people")}</h3>
    <div class="claimable">${people.map(member)}</div>
    <h3>${t("group.link")}</h3>
    ${invitation ? inviteTemplate(invitationLink(invitation, siteAddress()), { preset: rules.preset, group: name }) : nothing}
    <div class="group-actions">
      ${button(t("group.rename"), () => openRenaming(id, name), { id: "rename-group" })}
      ${button(t("group.change-link"), () => changeLink(id), { id: "change-link" })}
      ${button(t("group.leave"), () => leaveGroup(id), { id: "leave-group" })}
    </div>`;
}

/** @param {string} id */
export function openGroup(id) {
  const loader = new SummaryLoader();
  /** @type {Period} */
  let period = "all";
  let matches = MATCHES_AT_ONCE;
  const periods = () =>
    radios({
      name: "period",
      label: t("group.standings"),
      options: PERIODS.map((each) => [each, t(`group.period.${each}`)]),
      value: period,
      choose(chosen) {
        period = /** @type {Period} */ (chosen);
        redraw();
      },
    });
  function showMore() {
    matches *= 3;
    redraw();
  }
  function body() {
    const summary = visitOf(id) && loader.get(id, period, matches);
    if (!summary) return progressTemplate();
    const { standings, matchCount } = summary;
    return html`${periods()}
      ${standings.length > 0 ? standingsTable(standings, "period-standings", t(`group.period.${period}`)) : html`<p class="note">${t("group.none-then")}</p>`}
      <p class="note">${t("group.order")}</p>
      ${matchCount > 0 ? html`<h3>${t("group.matches", { count: matchCount })}</h3><ol class="past-matches">${summary.matches.map((match) => matchRow(id, match))}</ol>` : nothing}
      ${matchCount > matches ? button(t("group.earlier"), showMore, { id: "earlier-matches" }) : nothing}
      ${keeping(id, summary)}`;
  }
  const goToTable = instead(() => go("room", visitOf(id)?.room ?? ""));
  openScreen({
    id: "group",
    title: () => stored.groupName(id),
    body,
    footer: () =>
      Party.current?.visit.group === id
        ? nothing
        : button(t("group.go"), goToTable, { id: "go-to-group", kind: "main" }),
  });
}
