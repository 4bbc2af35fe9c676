// The one form that writes a result down, takes in a match from outside the group, and corrects any past match.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, fieldValue, select } from "../../components/controls.js";
import { isoDate, readDay, today } from "../../i18n/days.js";
import { t } from "../../i18n/i18n.js";
import { attempt, confirm, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { notify } from "../../services/notices.js";
import { askName, asMember, faceGrid, resolveName } from "./who.js";

/** @import { Participant, PastMatch, ResultForm } from "../../protocol/messages.js" */
/** @import { Person } from "./who.js" */
/** @typedef {{id: string, day: number, rules: string | null, people: Participant[]}} OutsideMatch with the device's own ids */

const NEWCOMER = { title: "group.newcomer.other", label: "people.name", note: "people.tap-face" };

/**
 * Who entered a match, corrected it and struck it out.
 * @param {PastMatch} match
 */
export const signatures = ({ by, correctedBy, struckBy }) =>
  Object.entries({ "entered-by": by || null, "corrected-by": correctedBy, "struck-by": struckBy }).map(
    ([key, name]) =>
      name === null
        ? nothing
        : html`<p class="note" data-testid=${key}>${t(`group.${key}`, { name: name || t("group.someone") })}</p>`,
  );

/**
 * Strikes a match out in this member's name, or counts it again.
 * @param {string} id the group's
 * @param {PastMatch} match
 */
export const strike = (id, { id: match, struckBy }) =>
  asMember(id, async () => {
    const struck = struckBy === null;
    if (struck && !(await confirm("group.strike"))) return;
    await attempt(() => device.update("group-strike", { id, match, struck }));
  });

/**
 * @param {Participant} person
 * @param {number} count of those who played
 */
function detailsRow(person, count) {
  const { name, place, rounds } = person;
  const later = Array.from({ length: Math.max(count, place) - 1 }, (_, at) => at + 2);
  const placeChoice = select({
    name: "place",
    label: t("group.form.place-of", { name }),
    options: [0, ...later].map((each) => [String(each), each ? t("result.place", { place: each }) : "–"]),
    value: String(place),
    choose: (chosen) => (person.place = Number(chosen)),
  });
  const type = (/** @type {Event} */ event) => (person.rounds = Number(fieldValue(event).replace(/\D/g, "")));
  return html`<tr>
    <th scope="row"><bdi>${name}</bdi></th>
    <td>${place === 1 ? t("result.place", { place }) : placeChoice}</td>
    <td><input name="rounds" inputmode="numeric" maxlength="3" placeholder="0" aria-label=${t("group.form.rounds-of", { name })}
      .value=${live(rounds ? String(rounds) : "")} @input=${type}></td>
  </tr>`;
}

/**
 * @param {string} id the group's
 * @param {{match: string | null, game: string, rules: string | null}} entry
 * @param {number} firstDay
 * @param {Participant[]} people changed in place
 */
function openForm(id, entry, firstDay, people) {
  let date = isoDate(firstDay);
  const placeOf = (/** @type {Person} */ person) =>
    people.findIndex((one) => (person.id ? one.id === person.id : one === person));

  /** @param {Person} person */
  function toggle(person) {
    if (placeOf(person) >= 0) people.splice(placeOf(person), 1);
    else people.push({ id: person.id, name: person.name, face: person.face, place: 0, rounds: 0 });
  }

  /** @param {Omit<Person, "id">} typed */
  async function add(typed) {
    const person = await resolveName(id, typed, "other");
    if (person && placeOf(person) < 0) toggle(person);
    return person !== null;
  }

  /** @param {Person} person who changes places with the winner so far */
  function crown(person) {
    const [winner, former] = [people[placeOf(person)], people.find(({ place }) => place === 1)];
    if (former) former.place = winner.place;
    winner.place = 1;
  }

  /** @param {() => void} close */
  async function save(close) {
    const result = { id, ...entry, day: readDay(date) ?? 0, people };
    const isSaved = await attempt(() => device.update("group-write-result", result).then(close));
    if (isSaved) notify({ code: "result-saved", text: () => t("group.form.saved") });
    // It is what is most often missing, and on a phone it lies below the faces.
    else document.querySelector(".winners")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {ResultForm} form */
  function body({ faces, match }) {
    const everyone = [...faces, ...people.filter((person) => !person.id)];
    const playing = everyone.filter((person) => placeOf(person) >= 0);
    const hasWon = (/** @type {Person} */ person) => people[placeOf(person)].place === 1;
    return html`${match ? html`<div>${signatures(match)}</div>` : nothing}
      <label class="result-date">${t("group.form.day")}<input type="date" data-testid="result-date" max=${isoDate(today())}
        .value=${date} @input=${(/** @type {Event} */ event) => (date = fieldValue(event))}></label>
      <fieldset><legend>${t("group.form.players")}</legend>
        ${faceGrid("player", everyone, toggle, (person) => playing.includes(person))}
        ${button(t(NEWCOMER.title), () => askName(NEWCOMER, { name: "", face: null }, add), { id: "new-player", kind: "wide" })}
      </fieldset>
      <fieldset class="winners" ?hidden=${people.length === 0}><legend>${t("group.form.winner")}</legend>
        ${faceGrid("winner", playing, (person) => attempt(() => crown(person)), hasWon)}
      </fieldset>
      <details class="result-details" ?hidden=${people.length === 0} ?open=${match?.outcome === "rounds"}>
        <summary>${t("group.form.details")}</summary>
        <table><thead><tr>${["people.name", "group.form.place", "ending.rounds"].map((key) => html`<th scope="col">${t(key)}</th>`)}</tr></thead>
          <tbody>${people.map((person) => detailsRow(person, people.length))}</tbody></table>
      </details>`;
  }

  openScreen({
    id: "write-result",
    load: () => device.ask("group-result-form", { id, match: entry.match, day: readDay(date), people }),
    inputs: () => [date, people],
    title: () => t(entry.match ? "group.form.correct" : "group.add-result"),
    body: (_, form) => body(form),
    footer(close, { twin, match }) {
      const [label, kind] = twin === null ? ["save", "main"] : ["save-anyway", ""];
      const striking = t(match?.struckBy === null ? "group.strike" : "group.restore");
      return html`${twin === null ? nothing : html`<p class="problem" role="status" data-testid="doubt-double">${t("group.form.twin", { name: twin || t("group.someone") })}</p>`}
        ${match ? button(striking, () => strike(id, match), { id: "strike" }) : nothing}
        ${button(t(`group.form.${label}`), () => save(close), { id: "save-result", kind, off: readDay(date) === null })}`;
    },
  });
}

/**
 * @param {string} id the group's
 * @param {OutsideMatch} match
 */
export const writeResult = (
  id,
  match = { id: String(Math.random()), day: today(), rules: null, people: [] },
) =>
  asMember(id, async () => {
    // The device's owner has the empty id, and with no name is whoever this browser is in the group.
    const guesses = match.people.map((one) => ({ ...one, id: null, name: one.id === "" ? "" : one.name }));
    const people = await device.ask("group-recognise", { id, people: guesses });
    openForm(id, { match: null, game: match.id, rules: match.rules }, match.day, people);
  });

/**
 * @param {string} id the group's
 * @param {PastMatch} match
 */
export const correctResult = (id, match) =>
  asMember(id, () =>
    openForm(id, { match: match.id, game: "", rules: null }, match.day, structuredClone(match.people)),
  );
