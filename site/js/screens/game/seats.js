// The seats of a game round this device, as they are being filled. Python says who each would be taken for.
import { html, nothing } from "lit-html";
import { button, select } from "../../components/controls.js";
import { nameField } from "../../components/name-field.js";
import { personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { personName, seatName } from "../../i18n/names.js";
import { attempt } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { USUAL_TABLE } from "../../services/own-game.js";
import { faceButton } from "./person-fields.js";

/** @import { Candidate, SeatChoice, Seating, Where } from "../../protocol/messages.js" */

/** @type {(where: Where, group: string | null) => SeatChoice[]} */
function usualSeats(where, group) {
  if (where === "device" && !group) return structuredClone(USUAL_TABLE.seats);
  return where === "cards" && group ? [] : [0, 1].map(() => ({ name: "", bot: null }));
}

/**
 * @param {Candidate} person
 * @param {number} place in the order of play, from 1, or 0 if they are not playing
 * @param {() => unknown} toggle
 */
export const playerToggle = (person, place, toggle) =>
  html`<button type="button" class="button" data-testid="player" data-person=${personName(person)}
    aria-pressed=${place > 0} @click=${toggle}
    ><span class="turn" data-place=${place || nothing}>${personPortrait(person)}</span><bdi>${personName(person)}</bdi></button>`;

export class Seats {
  /** Taps wait their turn, so that quick ones keep their order. */
  #taps = Promise.resolve(true);

  /**
   * @param {Where} where
   * @param {SeatChoice[] | null} [list]
   * @param {string | null} [group] whose members sit here, and which counts the game
   */
  constructor(where, list, group = null) {
    this.where = where;
    this.list = list ?? usualSeats(where, group);
    this.group = group;
  }

  inputs = () => ({ where: this.where, group: this.group, seats: this.list });
  load = () => device.ask("seating", this.inputs());

  async settled() {
    await this.#taps;
    return this.list;
  }

  /** @param {string} person */
  #toggle(person) {
    const toggle = async () => {
      const { at, seats } = await device.ask("seat-toggle", { ...this.inputs(), person });
      this.list.splice(at, 1, ...seats);
    };
    this.#taps = this.#taps.then(() => attempt(toggle));
  }

  /**
   * @param {Seating} seating
   * @param {(rules: string) => unknown} onChoose is told a chosen group's rules
   */
  groupChoice({ groups }, onChoose) {
    if (!groups.length) return nothing;
    const choose = (/** @type {string} */ id) => {
      this.group = id || null;
      this.list = usualSeats(this.where, this.group);
      for (const group of groups) if (group.id === id) onChoose(group.rules);
    };
    const named = groups.map(({ id, name }) => [id, t("setup.counts-in", { name })]);
    const options = [["", t("setup.no-group")], ...named];
    return select({ name: "group", label: t("setup.group"), options, value: this.group ?? "", choose });
  }

  /** @param {Seating} seating */
  faces({ offered, known }) {
    if (!offered.length) return nothing;
    const toggle = (/** @type {Candidate} */ person) =>
      playerToggle(person, known.findIndex((one) => one?.id === person.id) + 1, () =>
        this.#toggle(person.id),
      );
    return html`<div class="person-toggles">
      ${offered.map(toggle)}
      ${this.group ? nothing : button(t("people.edit"), () => go("people"), { id: "edit-people", kind: "plain" })}
    </div>`;
  }

  /**
   * A member's face is changed on their group's page.
   * @param {Seating} seating
   * @param {number} at
   */
  face({ known }, at) {
    const [seat, person] = [this.list[at], known[at]];
    if (person && this.group) return personPortrait(person, at);
    const pick = async (/** @type {number} */ face) => {
      if (person) await device.change("edit-person", { person: person.id, name: person.name, face });
      else seat.face = face;
    };
    return faceButton(person ?? seat, (face) => attempt(() => pick(face)), at);
  }

  /**
   * @param {Seating} seating
   * @param {number} at
   */
  name({ known }, at) {
    const [seat, person] = [this.list[at], known[at]];
    const isTapped = person && person.id === (this.group ? seat.member : seat.person);
    const hasCompany = this.list.filter(({ bot }) => !bot).length > 1;
    const unnamed = this.list.map((other) => (other === seat ? { ...seat, name: "" } : other));
    const usual = this.group && !seat.bot ? t("people.name") : seatName(unnamed, at);
    return nameField({
      id: `name-${at}`,
      label: t("new.name", { number: at + 1 }),
      placeholder: (hasCompany && person?.name) || usual,
      value: seat.name && isTapped ? person.name : seat.name,
      // A face that came with the person who sat here must not pass to the next.
      onInput: (name) => (this.list[at] = { name, bot: seat.bot, face: isTapped ? null : seat.face }),
    });
  }

  /**
   * Says who a typed name is taken for, where that may be a surprise.
   * @param {Seating} seating
   * @param {number} at
   */
  note({ known, likely, mayBeOwner }, at) {
    const [seat, person, meant] = [this.list[at], known[at], likely[at]];
    if (this.group && person && !seat.member)
      return html`<p class="note">${t("setup.is-member", { name: person.name })}</p>`;
    if (!meant && mayBeOwner !== at) return nothing;
    const claim = async () => (this.list[at] = meant ?? (await device.change("name-owner", seat)));
    return html`<p class="note with-buttons"><span>${t("people.new-here")}</span>
      ${button(meant ? t("people.is-them", { name: meant.name }) : t("people.is-me"), () => attempt(claim), { id: meant ? "is-them" : "is-me" })}</p>`;
  }
}
