// What the scorekeeper's table agrees between rounds: who joins, comes back, leaves, changes places or deals.
import { html, nothing } from "lit-html";
import { button, select } from "../../components/controls.js";
import { isName, nameField } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { attempt, openScreen } from "../../services/dialogs.js";
import { updateScore } from "../../services/score.js";
import { playerToggle } from "../game/seats.js";
import { stepper } from "../game/setup.js";

/** @import { Candidate, ScoreView } from "../../protocol/messages.js" */

/**
 * @param {ScoreView} game
 * @param {{lives: number}} agreed
 */
const livesStepper = ({ rules, mostLives }, agreed) =>
  rules.options.scoring === "wins"
    ? nothing
    : stepper("lives", agreed.lives, { fewest: 1, most: mostLives }, (lives) => (agreed.lives = lives));

/**
 * @param {ScoreView} game
 * @param {number[]} others
 * @param {number | undefined} after
 * @param {(after: number) => unknown} choose
 */
const placePicker = ({ players }, others, after, choose) =>
  select({
    name: "after",
    label: t("score.order"),
    options: others.map((one) => [String(one), t("score.after", { name: seatName(players, one) })]),
    value: String(after),
    choose: (one) => choose(Number(one)),
  });

/**
 * @param {ScoreView} game
 * @param {number} player
 */
export function openScorePlayer(game, player) {
  const { at, order, dealer } = game;
  const { playing, lives } = game.players[player];
  const agreed = { lives: lives || game.entryLives };
  const others = order.filter((one) => one !== player);
  /** @type {(adjustment: {lives?: number, after?: number, deals?: boolean}, close: () => void) => unknown} */
  const adjust = (adjustment, close) =>
    attempt(() => updateScore("score-adjust", { at, player, ...adjustment }).then(close));
  const whilePlaying = (/** @type {() => void} */ close) =>
    html`<div class="more">
        ${button(t("score.make-dealer"), () => adjust({ deals: true }, close), { id: "make-dealer", off: dealer === player })}
        ${button(t("score.leave"), () => adjust({ lives: 0 }, close), { id: "leave-game" })}
      </div>
      ${others.length > 1 ? placePicker(game, others, order.at(order.indexOf(player) - 1), (after) => adjust({ after }, close)) : nothing}`;
  openScreen({
    id: "score-player",
    title: () => seatName(game.players, player),
    body: (close) => [
      playing ? whilePlaying(close) : html`<p>${t(lives === null ? "score.away" : "score.back-help")}</p>`,
      livesStepper(game, agreed),
    ],
    footer: (close) =>
      playing && lives === null
        ? nothing
        : button(t(playing ? "score.set-lives" : "score.come-back"), () => adjust(agreed, close), {
            id: "set-lives",
            kind: "main",
            off: agreed.lives === lives,
          }),
  });
}

/** @param {ScoreView} game */
export function openScoreArrival(game) {
  const agreed = { lives: game.entryLives, after: game.order.at(-1) };
  let name = "";
  /** @type {string | undefined} Of someone who was tapped. */
  let id;
  const toggle = (/** @type {Candidate} */ person) => {
    const place = person.id === id ? game.order.indexOf(agreed.after ?? 0) + 2 : 0;
    return playerToggle(person, place, () => ({ name, id } = person));
  };
  const onInput = (/** @type {string} */ typed) => ([name, id] = [typed, undefined]);
  const join = () =>
    updateScore("score-join", { at: game.at, player: { name, bot: null }, tapped: id, ...agreed });
  openScreen({
    id: "score-arrival",
    title: () => t("score.arrival"),
    body: () => [
      html`<div class="person-toggles">${game.absent.map(toggle)}</div>`,
      nameField({ id: "arrival-name", value: name, label: t("people.name"), onInput }),
      livesStepper(game, agreed),
      placePicker(game, game.order, agreed.after, (after) => (agreed.after = after)),
    ],
    footer: (close) =>
      button(t("score.join"), () => attempt(() => join().then(close)), {
        id: "join-game",
        kind: "main",
        off: !isName(name),
      }),
  });
}
