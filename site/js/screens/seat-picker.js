// Choosing who sits in each seat of a new game.
import { html, nothing } from "lit-html";
import { fieldValue, iconButton, select } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { seatName } from "../i18n/names.js";
import { redraw } from "../services/redraw.js";

/** @import { RulesDraft } from "../python/rules-draft.js" */
/** @import { Player } from "../protocol/messages.js" */

/**
 * @param {RulesDraft} draft
 * @param {Player[]} seats
 */
export function seatPicker({ catalogue, options }, seats) {
  const { levels, limits, tempers } = catalogue;
  const resize = (/** @type {number} */ by) => {
    if (by > 0) seats.push({ name: "", bot: seats.at(-1)?.bot ?? "normal" });
    else seats.pop();
    redraw();
  };
  const row = (/** @type {Player} */ seat, /** @type {number} */ at) => {
    const edit = (/** @type {Partial<Player>} */ changes) => {
      Object.assign(seat, changes);
      redraw();
    };
    const unnamed = seats.map((other) => (other === seat ? { ...seat, name: "" } : other));
    return html`<li>
      <input name="name-${at}" maxlength=${limits.name} autocomplete="off" aria-label=${t("new.name", { number: at + 1 })}
        placeholder=${seatName(unnamed, at)} .value=${seat.name} @input=${(/** @type {Event} */ event) => edit({ name: fieldValue(event) })}>
      ${select({
        name: `seat-${at}`,
        label: t("new.who", { number: at + 1 }),
        options: ["", ...levels].map((level) => [level, t(`level.${level || "person"}`)]),
        value: seat.bot ?? "",
        choose: (level) => edit({ bot: levels.find((known) => known === level) ?? null }),
      })}
      ${seat.bot && options.scoring === "fold" ? html`<small class="note">${t(`temper.${tempers[at]}.help`)}</small>` : nothing}
    </li>`;
  };
  return html`<fieldset>
    <legend>${t("new.seats")}</legend>
    <div class="stepper">
      ${iconButton("minus", t("new.fewer"), () => resize(-1), { id: "fewer-seats", off: seats.length <= limits.fewestSeats })}
      <output>${t("new.seat-count", { count: seats.length })}</output>
      ${iconButton("plus", t("new.more"), () => resize(1), { id: "more-seats", off: seats.length >= limits.mostSeats })}
    </div>
    <ol class="seat-list">${seats.map(row)}</ol>
  </fieldset>`;
}
