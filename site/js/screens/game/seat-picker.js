// Choosing who sits in each seat of a new game.
import { html, nothing } from "lit-html";
import { button, iconButton, select } from "../../components/controls.js";
import { isTooLong, typedName } from "../../components/name-field.js";
import { portrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { reportFailure } from "../../services/notices.js";
import { knownPeople, loadPeople, OWNER, savePerson } from "../../services/people.js";
import { redraw } from "../../services/redraw.js";
import { personIn, personToggles, seatFaceButton, seatFor, seatNameField } from "./person-picker.js";

/** @import { RulesDraft } from "../../platform/python/rules-draft.js" */
/** @import { KnownPerson, SeatChoice } from "../../protocol/messages.js" */

/** @type {WeakSet<SeatChoice[]>} The people are listed afresh for each set of seats that is shown. */
const shown = new WeakSet();

/**
 * @param {SeatChoice[]} seats
 * @returns {SeatChoice}
 */
const anotherBot = (seats) => ({ name: "", bot: seats.findLast(({ bot }) => bot)?.bot ?? "normal" });

/**
 * Someone sits in a nameless person's seat, or else a bot's, or else a new one. A bot takes the seat that they leave.
 * @param {SeatChoice[]} seats
 * @param {KnownPerson} person
 * @param {number} mostSeats
 */
function toggle(seats, person, mostSeats) {
  const theirs = seats.findIndex((seat) => personIn(seats, seat) === person);
  if (theirs >= 0) {
    seats[theirs] = anotherBot(seats);
    return;
  }
  const isNameless = (/** @type {SeatChoice} */ seat) =>
    !seat.bot && !seat.name && personIn(seats, seat)?.id !== OWNER;
  const free = [seats.findIndex(isNameless), seats.findIndex(({ bot }) => bot), seats.length];
  const at = free.find((index) => index >= 0 && index < mostSeats);
  if (at !== undefined) seats[at] = seatFor(person);
}

/**
 * A new name is a new person, unless an owner who has not given theirs says that it is them.
 * @param {SeatChoice[]} seats
 * @param {SeatChoice} seat
 */
function ownersClaim(seats, seat) {
  const [owner] = knownPeople;
  const isNew = typedName(seat.name) && !isTooLong(seat.name) && !personIn(seats, seat);
  const isOwnerSeated = seats.some((other) => personIn(seats, other) === owner);
  if (!owner || owner.name || isOwnerSeated || !isNew || seat !== seats.find(({ bot }) => !bot))
    return nothing;
  const claim = async () => {
    await savePerson({ id: OWNER, name: seat.name, face: seat.face ?? owner.face });
    seat.person = OWNER;
    redraw();
  };
  return html`<p class="note claim">${t("people.new-here")}
    ${button(t("people.is-me"), () => claim().catch(reportFailure), { id: "is-me" })}</p>`;
}

/**
 * @param {RulesDraft} draft
 * @param {SeatChoice[]} seats
 */
export function seatPicker({ catalogue, options }, seats) {
  const { levels, limits, tempers } = catalogue;
  if (!shown.has(seats)) {
    shown.add(seats);
    loadPeople().catch(reportFailure);
  }
  const resize = (/** @type {number} */ by) => {
    if (by > 0) seats.push(anotherBot(seats));
    else seats.pop();
    redraw();
  };
  const row = (/** @type {SeatChoice} */ seat, /** @type {number} */ at) => {
    const choose = (/** @type {string} */ level) => {
      const bot = levels.find((known) => known === level) ?? null;
      seats[at] = { name: seat.person == null ? seat.name : "", bot };
      redraw();
    };
    return html`<li>
      ${seat.bot ? portrait(seats, at) : seatFaceButton(seats, seat)}
      ${seatNameField(seats, seat)}
      ${select({
        name: `seat-${at}`,
        label: t("new.who", { number: at + 1 }),
        options: ["", ...levels].map((level) => [level, t(`level.${level || "person"}`)]),
        value: seat.bot ?? "",
        choose,
      })}
      ${seat.bot && options.scoring === "fold" ? html`<small class="note">${t(`temper.${tempers[at]}.help`)}</small>` : nothing}
      ${ownersClaim(seats, seat)}
    </li>`;
  };
  const offered = knownPeople.filter(({ id, name }) => name || id === OWNER);
  return html`<fieldset>
    <legend>${t("new.seats")}</legend>
    <div class="stepper">
      ${iconButton("minus", t("new.fewer"), () => resize(-1), { id: "fewer-seats", off: seats.length <= limits.fewestSeats })}
      <output>${t("new.seat-count", { count: seats.length })}</output>
      ${iconButton("plus", t("new.more"), () => resize(1), { id: "more-seats", off: seats.length >= limits.mostSeats })}
    </div>
    ${personToggles(
      offered.length > 1 ? offered : [],
      (person) => seats.some((seat) => personIn(seats, seat) === person),
      (person) => toggle(seats, person, limits.mostSeats),
    )}
    <ol class="seat-list">${seats.map(row)}</ol>
  </fieldset>`;
}
