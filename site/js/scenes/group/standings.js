// A group's tables: the standings of a period, its picture, and the past champions.
import { html } from "lit-html";
import { button } from "../../components/controls.js";
import { personPortrait } from "../../components/people.js";
import { standingsTable } from "../../components/standings.js";
import { periodName, today } from "../../i18n/days.js";
import { endingText } from "../../i18n/ending.js";
import { listOf, t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { siteAddress } from "../../services/language.js";
import { shareButton } from "../../services/sharing.js";
import { pictureMessage } from "../ending.js";
import { openMember } from "./member.js";

/** @import { PastSeason, Profile, SeasonTable, StandingsRow } from "../../protocol/messages.js" */

const MOST_FACES = 3;
const MOST_SENT_ROWS = 30;

/** @param {{name: string}[]} people */
export const namesOf = (people) => listOf(people.map(({ name }) => name));

/** @param {StandingsRow[]} leaders */
function winsText([{ matches, played, rounds }, tied]) {
  if (!matches) return t("group.rounds-won", { count: rounds });
  return tied ? t("group.wins-each", { count: matches }) : t("group.matches-won", { matches, count: played });
}

/** @param {SeasonTable} table */
const leadText = ({ period, isOver }) =>
  t(period === "all" ? "group.leads-all" : isOver ? "group.title-of" : "group.leads", {
    period: periodName(period),
  });

/**
 * The inside of a button that says one thing about some people.
 * @param {Pick<Profile, "name" | "face">[]} people
 * @param {string} label
 * @param {string} text
 */
export const headline = (people, label, text, detail = "") =>
  html`<span class="faces ${people.length > 1 ? "several" : ""}">${people.slice(0, MOST_FACES).map((person) => personPortrait(person))}</span>
    <span class="words"><small>${label}</small> <b><bdi>${text}</bdi></b> <small>${detail}</small></span>`;

/**
 * Who leads a period, or has won it.
 * @param {string} id the group's
 * @param {SeasonTable} table
 */
export const leadersButton = (id, table) =>
  button(
    headline(table.leaders, leadText(table), namesOf(table.leaders), winsText(table.leaders)),
    () => openSeason(id, table.period),
    { id: table.isOver ? "crown" : "leader", kind: `headline ${table.isOver ? "crown" : ""}` },
  );

/** @param {SeasonTable} table */
function sendButton(table) {
  const { group, period, leaders, rows } = table;
  const standings = { title: periodName(period, true), rows, most: MOST_SENT_ROWS };
  const ending = { game: group, title: leadText(table), people: [], standings };
  const text = endingText({ ...ending, title: `${ending.title} · ${namesOf(leaders)}` }, siteAddress());
  const people = leaders.map((row) => ({ ...row, bot: null, caption: winsText([row]) }));
  const message = pictureMessage({ ...ending, people }, text);
  return shareButton(t("group.send-table"), message, { id: `share-${period}` });
}

/**
 * @param {string} id the group's
 * @param {SeasonTable} table
 * @param {string} hook
 */
export const seasonTable = (id, table, hook) =>
  html`<div class="group-table">
    ${standingsTable(table.rows, { id: hook, title: periodName(table.period, true), open: (row) => openMember(id, row.id) })}
    ${table.leaders.length > 0 ? sendButton(table) : html`<p class="note">${t("group.none-yet")}</p>`}
  </div>`;

/**
 * @param {string} id the group's
 * @param {string} period
 */
export const openSeason = (id, period) =>
  openScreen({
    id: "season",
    load: () => device.ask("group-season", { id, period }),
    title: () => t("group.standings"),
    body: (_, table) =>
      html`${seasonTable(id, table, "season-standings")}<p class="note">${t("group.order")}</p>`,
  });

/** @param {string} id the group's */
export function openSeasons(id) {
  const entry = (/** @type {PastSeason} */ { period, isYear, champions }) =>
    html`<button type="button" class="button headline ${isYear ? "crown" : ""}" data-testid="season" data-period=${period}
      data-champion=${champions.map(({ name }) => name).join()} @click=${() => openSeason(id, period)}
      >${headline(champions, periodName(period, true), namesOf(champions) || t("group.no-champion"))}</button>`;
  openScreen({
    id: "seasons",
    load: () => device.ask("group-seasons", { id }),
    inputs: today,
    title: () => t("group.champions"),
    body: (_, { month, year, past }) => html`${seasonTable(id, month, "month-standings")}
      ${button(t("group.this-year", { year }), () => openSeason(id, year), { id: "this-year", kind: "wide" })}
      <h3>${t("group.past")}</h3>
      ${past.length > 0 ? html`<div class="headlines">${past.map(entry)}</div>` : html`<p class="note">${t("group.past.none")}</p>`}`,
  });
}
