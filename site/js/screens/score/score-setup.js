// The scorekeeper's first step: who is at the table, in their order of play, and what a round costs.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { redraw } from "../../services/redraw.js";
import { updateScore } from "../../services/score.js";
import { Seats } from "../game/seats.js";
import { openSetup } from "../game/setup.js";

/** @import { SeatChoice, Seating } from "../../protocol/messages.js" */

/**
 * Those who were tapped have a number on their face. Anyone else has a row to be named in.
 * @param {Seats} seats
 * @param {Seating} seating
 */
function playerPicker(seats, seating) {
  const { list, group } = seats;
  const addSeat = () => {
    list.push({ name: "", bot: null });
    redraw();
    /** @type {HTMLElement | null} */ (document.querySelector(".score-seats li:last-child input"))?.focus();
  };
  const row = (/** @type {SeatChoice} */ { name, person = null, member }, /** @type {number} */ at) =>
    name && (member || person !== null)
      ? nothing
      : html`<li class="person-fields">
          <span class="turn" data-place=${at + 1}>${seats.face(seating, at)}</span>${seats.name(seating, at)}
          ${iconButton("close", t("score.remove-seat", { number: at + 1 }), () => list.splice(at, 1), { id: "remove-seat" })}
          ${seats.note(seating, at)}
        </li>`;
  return html`<fieldset>
    <legend>${t(seating.offered.length ? "score.tap-who" : "score.who")}</legend>
    ${seats.faces(seating)}
    <ol class="score-seats">${list.map(row)}</ol>
    <div class="more">
      ${button(t(group ? "score.add-newcomer" : "score.add-seat"), addSeat, { id: "add-seat", off: list.length >= seating.most })}
    </div>
  </fieldset>`;
}

/**
 * @param {{rules?: string, group?: string}} asked
 * @returns {Promise<void>}
 */
export async function openScoreSetup({ rules, group } = {}) {
  const from = await device.ask("score-setup", { group });
  const seats = new Seats("cards", from.seats, from.group);
  openSetup({
    id: "score-setup",
    title: "score.title",
    rules: rules ?? from.rules ?? undefined,
    seats,
    body: (pickers, seating) => [playerPicker(seats, seating), pickers],
    footer(action) {
      const start = async (/** @type {string} */ rules) => {
        await updateScore("score-start", { rules, players: await seats.settled(), group: seats.group });
        await go("scorekeeper");
      };
      return action("score.start", start, { id: "start-scoring", kind: "main" });
    },
  });
}

/**
 * A group's match that is under way goes on.
 * @param {string} group
 */
export async function scoreForGroup(group) {
  await ((await updateScore("score-resume", { group })) ? go("scorekeeper") : openScoreSetup({ group }));
}
