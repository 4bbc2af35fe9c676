// What the scorekeeper's table agrees between rounds: who joins, comes back, leaves, changes places or deals.
import { html, nothing } from "lit-html";
import { button, select } from "../../components/controls.js";
import { isName, nameField } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { attempt, openScreen } from "../../services/dialogs.js";
import { updateScore } from "../../services/score.js";
import { playerToggle, Seats } from "../game/seats.js";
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
  /** @type {{name: string, id?: string}} */
  let arrival = { name: "" };
  const toggle = (/** @type {Candidate} */ person) =>
    playerToggle(
      person,
      person.id === arrival.id ? game.order.indexOf(agreed.after ?? 0) + 2 : 0,
      () => (arrival = person),
    );
  const join = () => {
    const { name, id } = arrival;
    const player = {
      name,
      bot: null,
      ...(game.group ? { group: game.group.id, member: id } : { person: id }),
    };
    return updateScore("score-join", { at: game.at, player, ...agreed });
  };
  openScreen({
    id: "score-arrival",
    title: () => t("score.arrival"),
    load: new Seats("cards", game.players, game.group?.id).load,
    body: (_, { offered, known }) => [
      html`<div class="person-toggles">${offered.filter(({ id }) => !known.some((one) => one?.id === id)).map(toggle)}</div>`,
      nameField({
        id: "arrival-name",
        value: arrival.name,
        label: t("people.name"),
        onInput: (name) => (arrival = { name }),
      }),
      livesStepper(game, agreed),
      placePicker(game, game.order, agreed.after, (after) => (agreed.after = after)),
    ],
    footer: (close) =>
      button(t("score.join"), () => attempt(() => join().then(close)), {
        id: "join-game",
        kind: "main",
        off: !isName(arrival.name),
      }),
  });
}
