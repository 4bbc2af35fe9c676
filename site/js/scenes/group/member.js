// A member's card, and the way from it to the editor of people.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { personPortrait } from "../../components/people.js";
import { periodName, today } from "../../i18n/days.js";
import { percent, t } from "../../i18n/i18n.js";
import { editPerson } from "../../screens/game/person.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";

/** @import { HeadToHead, MemberCard } from "../../protocol/messages.js" */

/**
 * @param {string} id the group's
 * @param {string} person
 */
const editMember = (id, person) =>
  editPerson({
    load: () => device.ask("group-person", { id, person }),
    save: ({ name, face }) => device.update("group-describe", { id, person, name, face }),
    merge: (into) => device.update("group-merge", { id, person, into }),
    split: (merged) => device.update("group-split", { id, person: merged }),
    hide: (hidden) => device.update("group-hide", { id, person, hidden }),
    describe: ({ name, rounds }) => (rounds ? `${name} · ${t("group.rounds-won", { count: rounds })}` : name),
  });

/** @param {HeadToHead} rival */
const rivalRow = (rival) =>
  html`<tr data-testid="head-to-head" data-person=${rival.name}>
    <th scope="row"><span>${personPortrait(rival)}<bdi>${rival.name}</bdi></span></th>
    <td>${rival.together}</td><td class=${rival.ahead > rival.behind ? "is-ahead" : ""}>${rival.ahead} × ${rival.behind}</td>
  </tr>`;

/** @param {MemberCard} card */
function cardTemplate(card) {
  const { name, played, matches, percentWon, titles, rivals } = card;
  const share = percentWon === null ? "–" : percent(percentWon / 100);
  const figures = { played, matches, titles: titles.length, share };
  const figure = (/** @type {[string, unknown]} */ [key, value]) =>
    html`<div><dt>${t(`group.card.${key}`)}</dt><dd data-testid="card-${key}">${value}</dd></div>`;
  const headToHead = html`<table class="standings">
      <thead><tr>${["against", "together", "score"].map((key) => html`<th scope="col">${t(`group.card.${key}`)}</th>`)}</tr></thead>
      <tbody>${rivals.map(rivalRow)}</tbody>
    </table><p class="note">${t("group.card.score.note", { name })}</p>`;
  return html`<div class="member-card">${personPortrait(card)}<dl>${Object.entries(figures).map(figure)}</dl></div>
    ${titles.length > 0 ? html`<ul class="titles">${titles.map((period) => html`<li>${periodName(period, true)}</li>`)}</ul>` : nothing}
    ${rivals.length > 0 ? headToHead : nothing}`;
}

/**
 * @param {string} id the group's
 * @param {string} person
 */
export const openMember = (id, person) =>
  openScreen({
    id: "member",
    load: () => device.ask("group-member", { id, person }),
    inputs: today,
    title: (card) => card?.name ?? "",
    body: (_, card) => cardTemplate(card),
    footer: () => button(t("group.card.edit"), () => editMember(id, person), { id: "edit-member" }),
  });
