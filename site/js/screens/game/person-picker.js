// Putting people into seats: by tapping someone whom the device knows, or by typing a name.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { nameField, typedName } from "../../components/name-field.js";
import { personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { go } from "../../services/navigation.js";
import { reportFailure } from "../../services/notices.js";
import { knownPeople, OWNER, personName, savePerson } from "../../services/people.js";
import { redraw } from "../../services/redraw.js";
import { faceButton } from "./person-fields.js";

/** @import { KnownPerson, SeatChoice } from "../../protocol/messages.js" */

/** Anyone else is found by typing their name. */
const MOST_OFFERED = 12;

/**
 * Whom Python will take a seat for, if it is someone known.
 * @param {SeatChoice[]} seats
 * @param {SeatChoice} seat
 */
export function personIn(seats, seat) {
  if (seat.bot) return undefined;
  const name = typedName(seat.name).toLowerCase();
  const isFirst = seats.find(({ bot }) => !bot) === seat && !seats.some(({ person }) => person === OWNER);
  return (
    knownPeople.find(({ id }) => id === seat.person) ??
    knownPeople.find((known) => (name ? known.name.toLowerCase() === name : isFirst && known.id === OWNER))
  );
}

/**
 * @param {KnownPerson} person
 * @returns {SeatChoice}
 */
export const seatFor = ({ id, name }) => ({ name, bot: null, face: null, person: id });

/**
 * @param {KnownPerson[]} people
 * @param {(person: KnownPerson) => boolean} isSeated
 * @param {(person: KnownPerson) => void} toggle
 */
export function personToggles(people, isSeated, toggle) {
  if (!people.length) return nothing;
  const chip = (/** @type {KnownPerson} */ person) => {
    const run = () => {
      toggle(person);
      redraw();
    };
    return button(html`${personPortrait(person)}<bdi>${personName(person)}</bdi>`, run, {
      id: "seat-person",
      pressed: isSeated(person),
    });
  };
  return html`<div class="person-toggles" role="group" aria-label=${t("people.title")}>
    ${people.slice(0, MOST_OFFERED).map(chip)}
    ${button(t("people.edit"), () => go("people"), { id: "edit-people", kind: "plain" })}
  </div>`;
}

/**
 * A seat's name, which is a new person's unless the device knows it.
 * @param {SeatChoice[]} seats
 * @param {SeatChoice} seat
 */
export function seatNameField(seats, seat, label = t("new.name", { number: seats.indexOf(seat) + 1 })) {
  const at = seats.indexOf(seat);
  const known = personIn(seats, seat);
  const unnamed = seats.map((other) => (other === seat ? { ...seat, name: "" } : other));
  const hasCompany = seats.filter(({ bot }) => !bot).length > 1;
  return nameField({
    id: `name-${at}`,
    label,
    placeholder: (hasCompany && known?.name) || seatName(unnamed, at),
    value: seat.name && known && seat.person === known.id ? known.name : seat.name,
    onInput(name) {
      // A face that came with the person who sat here must not pass to the next.
      Object.assign(seat, { name, person: null, face: seat.person == null ? seat.face : null });
      redraw();
    },
  });
}

/**
 * @param {SeatChoice[]} seats
 * @param {SeatChoice} seat a person's
 */
export function seatFaceButton(seats, seat) {
  const known = personIn(seats, seat);
  const onPick = (/** @type {number | null} */ face) => {
    if (known) return savePerson({ ...known, face }).catch(reportFailure);
    seat.face = face;
    redraw();
  };
  return faceButton(known ?? seat, onPick, seats.indexOf(seat));
}
