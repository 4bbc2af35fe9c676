// Counting a match that was played on this device, or with real cards, in a group's standings.
import { html, nothing } from "lit-html";
import { button, problem, select } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { Submission } from "../../screens/submission.js";
import { openScreen } from "../../services/dialogs.js";
import { go } from "../../services/navigation.js";
import { redraw } from "../../services/redraw.js";
import { countMatch, listGroups } from "../group-records.js";
import { groups } from "../instances.js";

/** @import { MatchDraft, PlayedBy, Venue } from "../../protocol/messages.js" */

/**
 * Someone who gave no name goes by the one that the table showed.
 * @param {ReturnType<typeof listGroups>[number]} group
 * @param {Venue} venue
 */
async function draftFor({ id, name, me }, venue) {
  const draft = await groups.ask("group-draft", { id, venue, me });
  const seats = draft.people.map((person) => ({ ...person, bot: null }));
  const people = draft.people.map((person, at) => ({ ...person, name: person.name || seatName(seats, at) }));
  return { ...draft, id, name, people };
}

/**
 * @param {MatchDraft} draft
 * @param {PlayedBy} person
 * @param {number} at
 */
function row({ members }, person, at) {
  const result = [
    person.place ? t("result.place", { place: person.place }) : "",
    t("seat.wins", { count: person.rounds }),
  ];
  return html`<li><span><bdi>${person.name}</bdi> <small>${result.filter(Boolean).join(" · ")}</small></span>
    ${select({
      name: `member-${at}`,
      label: t("count.member", { name: person.name }),
      options: [
        ["", t("count.new")],
        ...members.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
      ],
      value: person.id ?? "",
      choose(id) {
        person.id = id || null;
        redraw();
      },
    })}</li>`;
}

/**
 * @param {Venue} venue
 * @returns {Promise<void>}
 */
export async function openCounting(venue) {
  const all = listGroups();
  const latest = all.at(-1);
  if (!latest) return;
  let draft = await draftFor(latest, venue);
  const submission = new Submission();
  const groupChoice = () =>
    select({
      name: "group",
      label: t("count.group"),
      options: all.map(({ id, name }) => [id, name]),
      value: draft.id,
      choose: (chosen) =>
        submission.run(
          async () => (draft = await draftFor(all.find(({ id }) => id === chosen) ?? latest, venue)),
        ),
    });
  const count = async (/** @type {() => void} */ close) => {
    const { id, game, rules, people } = draft;
    await countMatch({ id, game, venue, rules, people });
    close();
    await go("group", id);
  };
  openScreen({
    id: "count-match",
    title: () => t("count.open"),
    body: () => html`${all.length > 1 ? groupChoice() : nothing}
      <p>${t("count.who", { name: draft.name })}</p>
      <ul class="counted-people">${draft.people.map((person, at) => row(draft, person, at))}</ul>
      ${draft.people.some(({ place }) => place) ? nothing : html`<p class="note">${t("count.rounds-only")}</p>`}
      ${draft.isCounted ? html`<p class="note">${t("count.counted")}</p>` : nothing}`,
    footer: (close) => [
      problem(submission.failure),
      button(t(draft.isCounted ? "count.again" : "count.yes"), () => submission.run(() => count(close)), {
        id: "count-it",
        kind: "main",
      }),
    ],
  });
}
