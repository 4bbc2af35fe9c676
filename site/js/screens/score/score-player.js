// What the scorekeeper's table agrees between rounds: who joins, comes back, leaves or deals.
import { html, nothing } from "lit-html";
import { button, iconButton, problem, select } from "../../components/controls.js";
import { isTooLong, nameField, typedName } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { openScreen } from "../../services/dialogs.js";
import { knownPeople, loadPeople } from "../../services/people.js";
import { redraw } from "../../services/redraw.js";
import { updateScore } from "../../services/score.js";
import { personToggles, seatFor } from "../game/person-picker.js";
import { Submission } from "../game/submission.js";

/** @import { ScoreView, SeatChoice } from "../../protocol/messages.js" */

/**
 * @param {ScoreView} game
 * @param {{lives: number}} agreed
 */
function livesStepper({ rules, mostLives }, agreed) {
  if (rules.options.scoring === "wins") return nothing;
  const change = (/** @type {number} */ by) => {
    agreed.lives += by;
    redraw();
  };
  return html`<div class="stepper">
    ${iconButton("minus", t("new.fewer-lives"), () => change(-1), { id: "fewer-lives", off: agreed.lives <= 1 })}
    <output>${t("seat.lives", { count: agreed.lives })}</output>
    ${iconButton("plus", t("new.more-lives"), () => change(1), { id: "more-lives", off: agreed.lives >= mostLives })}
  </div>`;
}

/**
 * @param {ScoreView} game
 * @param {number} player
 */
export function openScorePlayer(game, player) {
  const { playing, lives } = game.players[player] ?? {};
  const agreed = { lives: lives || game.entryLives };
  const submission = new Submission();
  /**
   * @param {{lives?: number, deals?: boolean}} adjustment
   * @param {() => void} close
   */
  const adjust = (adjustment, close) => () =>
    submission.run(() =>
      updateScore("score-adjust", { at: game.at, player, deals: false, ...adjustment }).then(close),
    );
  const whilePlaying = (/** @type {() => void} */ close) =>
    html`<div class="more">
      ${button(t("score.make-dealer"), adjust({ deals: true }, close), { id: "make-dealer", off: game.dealer === player })}
      ${button(t("score.leave"), adjust({ lives: 0 }, close), { id: "leave-game" })}
    </div>`;
  openScreen({
    id: "score-player",
    title: () => seatName(game.players, player),
    body: (close) => [
      playing ? whilePlaying(close) : html`<p>${t(lives === null ? "score.away" : "score.back-help")}</p>`,
      livesStepper(game, agreed),
    ],
    footer: (close) => [
      problem(submission.failure),
      playing && lives === null
        ? nothing
        : button(t(playing ? "score.set-lives" : "score.come-back"), adjust(agreed, close), {
            id: "set-lives",
            kind: "main",
            off: agreed.lives === lives,
          }),
    ],
  });
}

/**
 * @param {ScoreView} game
 * @returns {Promise<void>}
 */
export async function openScoreArrival(game) {
  await loadPeople();
  const agreed = { lives: game.entryLives, after: game.order.at(-1) };
  const submission = new Submission();
  /** @type {SeatChoice} */
  let player = { name: "", bot: null };
  const onInput = (/** @type {string} */ name) => {
    player = { name, bot: null };
    redraw();
  };
  const join = () => updateScore("score-join", { at: game.at, player, ...agreed });
  openScreen({
    id: "score-arrival",
    title: () => t("score.arrival"),
    body: () => [
      personToggles(
        knownPeople.filter(({ id, name }) => name && !game.players.some(({ person }) => person === id)),
        ({ id }) => id === player.person,
        (person) => (player = seatFor(person)),
      ),
      nameField({ id: "arrival-name", value: player.name, label: t("people.name"), onInput }),
      livesStepper(game, agreed),
      select({
        name: "after",
        label: t("score.order"),
        options: game.order.map((one) => [
          String(one),
          t("score.after", { name: seatName(game.players, one) }),
        ]),
        value: String(agreed.after),
        choose: (one) => (agreed.after = Number(one)),
      }),
    ],
    footer: (close) => [
      problem(submission.failure),
      button(t("score.join"), () => submission.run(() => join().then(close)), {
        id: "join-game",
        kind: "main",
        off: !typedName(player.name) || isTooLong(player.name),
      }),
    ],
  });
}
