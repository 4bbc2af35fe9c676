// The matches that were played round this device, and the tally of those that no group counts.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { nameField } from "../../components/name-field.js";
import { standingsTable } from "../../components/standings.js";
import { dayName } from "../../i18n/days.js";
import { listOf, t } from "../../i18n/i18n.js";
import { personName } from "../../i18n/names.js";
import { attempt, closeScreens, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { chosenRelays } from "../../services/relay-choice.js";
import { leaveScene } from "../../services/scenes.js";
import { updateScore } from "../../services/score.js";

/** @import { KeptMatch, KeptMatches, TallyRow } from "../../protocol/messages.js" */

/** @param {KeptMatches} kept */
function tallyTable({ tally, hasGroups }) {
  const rows = tally.map((row) => ({ ...row, name: personName(row) }));
  return standingsTable(rows, { id: "tally", title: t(hasGroups ? "score.no-group" : "people.name") });
}

/** @param {TallyRow[]} nameless who need a name before they can be in a group */
function openNaming(nameless) {
  let name = "";
  const names = Object.fromEntries(nameless.map(({ id }) => [id, ""]));
  const field = (/** @type {TallyRow} */ { id, seat }, /** @type {number} */ at) => {
    const label = seat ? t("score.name-of", { number: seat }) : t("people.your-name");
    return nameField({ id: `name-${at}`, value: names[id], label, onInput: (typed) => (names[id] = typed) });
  };
  const found = async () => {
    const link = await device.change("score-name-tally", { name, names, relays: chosenRelays() });
    closeScreens();
    leaveScene();
    await go("room", link);
  };
  openScreen({
    id: "name-tally",
    title: () => t("score.make-group"),
    body: () => html`<p>${t("score.make-group.text")}</p>
      ${nameField({ id: "group-name", value: name, label: t("score.group-name"), onInput: (typed) => (name = typed) })}
      ${nameless.map(field)}
      <p class="note">${t("group.sealed")}</p>`,
    footer: () => button(t("score.make-group.yes"), () => attempt(found), { id: "keep-group", kind: "main" }),
  });
}

/**
 * @param {KeptMatch} match
 * @param {boolean} hasGroups
 * @returns {unknown}
 */
function matchRow({ id, day, rules, group, rounds, isOver, people, mayOpen }, hasGroups) {
  const named = people.map((person) => ({ ...person, name: personName(person) }));
  const winner = named.find(({ place }) => place === 1);
  const result = winner
    ? t("score.match-won", { name: winner.name })
    : t(isOver ? "score.bot-won" : "people.rounds", { count: rounds });
  const details = [
    dayName(day, { day: "numeric", month: "short" }),
    group,
    listOf(named.map(({ name }) => name)),
  ];
  const reopen = () => updateScore("score-open", { game: id }).then(() => go("scorekeeper"));
  const count = () => go("write-result", null, { id, day, rules: rules.text, people: named });
  return html`<li class="with-buttons" data-testid="kept-match">
    <span><b>${result}</b> <small>${details.filter(Boolean).join(" · ")}</small></span>
    ${mayOpen ? button(t(isOver ? "score.open" : "score.go-on"), () => attempt(reopen), { id: "open-match" }) : nothing}
    ${hasGroups && !group ? button(t("score.to-group"), count, { id: "count-match" }) : nothing}
  </li>`;
}

export const openScoreMatches = () =>
  openScreen({
    id: "score-matches",
    title: () => t("score.matches.title"),
    load: () => device.ask("score-matches", {}),
    body: (_, kept) =>
      kept.matches.length
        ? html`${kept.tally.length ? tallyTable(kept) : nothing}
            <ul class="lines">${kept.matches.map((match) => matchRow(match, kept.hasGroups))}</ul>`
        : html`<p>${t("score.matches.none")}</p>`,
    footer: (_, { tally, nameless }) =>
      tally.length
        ? button(t("score.make-group"), () => openNaming(nameless), { id: "name-tally" })
        : nothing,
  });
