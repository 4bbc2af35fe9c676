// A game on this device: against bots, or passed from hand to hand, when it can count for a group.
import { html, nothing } from "lit-html";
import { select } from "../../components/controls.js";
import { portrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { confirmReplacing, currentSetup, startChosen } from "../../services/own-game.js";
import { Seats } from "./seats.js";
import { openSetup, stepper } from "./setup.js";

/** @import { DraftView, SeatChoice, Seating } from "../../protocol/messages.js" */

/**
 * @param {Seats} seats
 * @param {DraftView & Seating} seating
 */
function seatPicker(seats, seating) {
  const { levels, tempers, options } = seating;
  const { list, group } = seats;
  const bot = group ? null : (list.findLast((seat) => seat.bot)?.bot ?? "normal");
  const resize = (/** @type {number} */ count) =>
    count > list.length ? list.push({ name: "", bot }) : list.pop();
  const row = (/** @type {SeatChoice} */ seat, /** @type {number} */ at) => {
    const name = (seat.person ?? seat.member ?? null) === null ? seat.name : "";
    return html`<li>
      ${seat.bot ? portrait(list, at) : seats.face(seating, at)}
      ${seats.name(seating, at)}
      ${select({
        name: `seat-${at}`,
        label: t("new.who", { number: at + 1 }),
        options: ["", ...levels].map((level) => [level, t(`level.${level || "person"}`)]),
        value: seat.bot ?? "",
        choose: (level) => (list[at] = { name, bot: levels.find((known) => known === level) ?? null }),
      })}
      ${seat.bot && options.scoring === "fold" ? html`<small class="note">${t(`temper.${tempers[at]}.help`)}</small>` : nothing}
      ${seats.note(seating, at)}
    </li>`;
  };
  return html`<fieldset>
    <legend>${t("new.seats")}</legend>
    ${stepper("seats", list.length, seating, resize)}${seats.faces(seating)}
    <ol class="seat-list">${list.map(row)}</ol>
  </fieldset>`;
}

/**
 * It starts from the table in play, unless it is for a `group`.
 * @param {string} [group]
 * @returns {void}
 */
export function openNewGame(group) {
  const table = group ? undefined : currentSetup();
  const seats = new Seats("device", table?.seats, group ?? table?.seats.find((seat) => seat.group)?.group);
  /** @type {(rules: string, close: () => void) => Promise<void>} */
  async function start(rules, close) {
    const { group } = seats;
    const list = await seats.settled();
    if (!(await confirmReplacing())) return;
    await startChosen({
      rules,
      seats: group ? await device.update("seat-members", { group, seats: list }) : list,
    });
    close();
  }
  openSetup({
    id: "new-game",
    title: "menu.new-game",
    rules: table?.rules,
    seats,
    body(pickers, seating, action) {
      const people = seatPicker(seats, seating);
      const keepScore = (/** @type {string} */ rules) =>
        seats.group ? go("score-group", seats.group) : go("scorekeeper", rules);
      return [
        seats.group ? [people, pickers] : [pickers, people],
        action("new.real-cards", keepScore, { id: "open-scorekeeper", kind: "wide" }),
      ];
    },
    footer: (action, close) => [
      action("share", (rules) => go("share-table", rules, seats.list.length), { id: "share-table" }),
      action("new.start", (rules) => start(rules, close), { id: "start", kind: "main" }),
    ],
  });
}
