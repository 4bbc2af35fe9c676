// The scorekeeper's first step: who is at the table, and under which rules.
import { html } from "lit-html";
import { button, iconButton, problem } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { confirm, openScreen } from "../../services/dialogs.js";
import { knownPeople, loadPeople } from "../../services/people.js";
import { redraw } from "../../services/redraw.js";
import { scoredGame, updateScore } from "../../services/score.js";
import { personIn, personToggles, seatFaceButton, seatFor, seatNameField } from "../game/person-picker.js";
import { draftOf, rulePickers } from "../game/rule-picker.js";
import { Submission } from "../game/submission.js";

/** @import { KnownPerson, SeatChoice } from "../../protocol/messages.js" */

// `MOST_PLAYERS` in pife_core/scorekeeper.py.
const [FEWEST, MOST] = [2, 12];

/** @returns {SeatChoice} */
const emptySeat = () => ({ name: "", bot: null });

/** @param {SeatChoice[]} seats */
function playerPicker(seats) {
  const seatOf = (/** @type {KnownPerson} */ person) =>
    seats.findIndex((seat) => seat.name && personIn(seats, seat) === person);
  const toggle = (/** @type {KnownPerson} */ person) => {
    const free = seats.findIndex(({ name }) => !name);
    if (seatOf(person) >= 0) seats[seatOf(person)] = emptySeat();
    else if (free >= 0) seats[free] = seatFor(person);
    else if (seats.length < MOST) seats.push(seatFor(person));
  };
  const splice = (/** @type {number} */ at, /** @type {SeatChoice[]} */ ...added) => {
    seats.splice(at, 1, ...added);
    redraw();
  };
  const addSeat = () => {
    splice(seats.length, emptySeat());
    /** @type {HTMLElement | null} */ (document.querySelector(".score-seats li:last-child input"))?.focus();
  };
  const row = (/** @type {SeatChoice} */ seat, /** @type {number} */ at) =>
    html`<li class="person-fields">
      ${seatFaceButton(seats, seat)}${seatNameField(seats, seat)}
      ${iconButton("minus", t("score.remove-seat", { number: at + 1 }), () => splice(at), { id: "remove-seat", off: seats.length <= FEWEST })}
    </li>`;
  return html`<fieldset>
    <legend>${t("score.who")}</legend>
    ${personToggles(
      knownPeople.filter(({ name }) => name),
      (person) => seatOf(person) >= 0,
      toggle,
    )}
    <ol class="score-seats">${seats.map(row)}</ol>
    <div class="more">${button(t("score.add-seat"), addSeat, { id: "add-seat", off: seats.length >= MOST })}</div>
  </fieldset>`;
}

/**
 * It starts from the people and the rules of the last game.
 * @param {string} [rules]
 * @returns {Promise<void>}
 */
export async function openScoreSetup(rules) {
  const last = scoredGame;
  const [draft] = await Promise.all([draftOf(rules ?? last?.rules.text ?? "cacheta"), loadPeople()]);
  const seats = last
    ? last.order.map((player) => ({ ...emptySeat(), ...last.players[player] }))
    : Array.from({ length: FEWEST }, emptySeat);
  const submission = new Submission();
  const start = async (/** @type {() => void} */ close) => {
    const { text } = await draft.settled();
    const isUnderWay = last?.log.length && last.champion === null;
    if (draft.lacksLives) submission.failure = t("new.lives-needed", { most: draft.catalogue.limits.lives });
    else if (!isUnderWay || (await confirm("score.replace", () => t("score.replace.text"))))
      await updateScore("score-start", { rules: text, players: seats }).then(close);
  };
  openScreen({
    id: "score-setup",
    title: () => t("score.title"),
    body: () => [playerPicker(seats), rulePickers(draft, (edit) => submission.run(() => edit))],
    footer: (close) => [
      problem(submission.failure),
      button(t("score.start"), () => submission.run(() => start(close)), {
        id: "start-scoring",
        kind: "main",
      }),
    ],
  });
}
