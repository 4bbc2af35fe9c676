// The scorekeeper for real cards: lives in figures that can be read across a table, and whose deal it is.

import { html, nothing } from "lit-html";
import { button, icon, iconButton } from "../components/controls.js";
import { personPortrait } from "../components/people.js";
import { podium } from "../components/podium.js";
import { t } from "../i18n/i18n.js";
import { personName, seatName } from "../i18n/names.js";
import { rulesTitle } from "../i18n/phrases.js";
import { setParameter } from "../platform/address-bar.js";
import { attempt, closeScreens } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { ownTitle } from "../services/saved-rules.js";
import { currentScene, leaveScene } from "../services/scenes.js";
import { scoredGame, updateScore } from "../services/score.js";
import { enterStudy } from "../services/side-games.js";
import { sendEndingButton } from "./ending.js";
import { devicePanel, panel } from "./panels.js";

/** @import { ScoreView } from "../protocol/messages.js" */

/** A round with real cards can go on for long with nobody touching the phone. */
const AWAKE_MINUTES = 60;

const setUp = () => go("score-setup");

/**
 * @param {ScoreView} game
 * @param {number} player
 */
function tile(game, player) {
  const person = game.players[player];
  const { playing, lives, wins, justLost } = person;
  const name = seatName(game.players, player);
  const unit = t(lives === null ? "score.wins" : "score.lives", { count: lives ?? wins });
  return html`<button type="button" class="score-tile ${playing ? "" : "out"} ${lives === 1 ? "last" : ""}"
    data-testid="scored-player" data-player=${name} data-lives=${lives ?? nothing} data-wins=${wins}
    @click=${() => go("score-player", game, player)}>
    <span class="who">${personPortrait(person, player)}<bdi>${name}</bdi></span>
    <span class="figure"><b>${lives ?? wins}</b>
      <small>${justLost ? html`<span class="lost">−${justLost}</span> ` : nothing}${playing ? unit : t("seat.out")}</small></span>
    ${player === game.dealer ? html`<span class="deals" data-testid="dealer"><span>${t("score.dealer")}</span></span>` : nothing}
  </button>`;
}

/**
 * @param {ScoreView} game
 * @param {number} champion
 */
function ending({ players, rules, rounds, evening }, champion) {
  const title = t("score.champion", { name: seatName(players, champion), count: rounds });
  const people = players.map((player) => ({ ...player, rounds: player.wins }));
  const rows = evening.map((row) => ({ ...row, name: personName(row) }));
  const standings = { title: t("score.evening"), rows };
  return html`<div class="score-ending" data-testid="score-ending">
    <h2>${title}</h2>
    ${podium(people)}<div class="ending-details">${sendEndingButton({ title, game: rulesTitle(rules), people, standings })}</div>
  </div>`;
}

/**
 * Where the game counts, and who has won the evening's matches. It leads to all of them.
 * @param {ScoreView} game
 */
function caption({ group, evening }) {
  const won = evening.filter(({ matches }) => matches).map((row) => `${personName(row)}\u00a0${row.matches}`);
  const where = group ? t("setup.counts-in", { name: group.name }) : t("score.matches.title");
  const text = won.length
    ? t("score.evening-is", { where: group?.name ?? t("score.matches"), tally: won.join(" · ") })
    : where;
  return button(html`<span>${text}</span>${icon("right")}`, () => go("score-matches"), {
    id: "score-matches",
    kind: "plain",
  });
}

/** @param {ScoreView} game */
function buttons(game) {
  const { at, group, champion } = game;
  const again = () => attempt(() => updateScore("score-again", { at }));
  const standings = () => go("group-page", group?.id ?? "");
  return html`<div class="score-buttons">
    <div class="minor">
      ${button(t("score.undo"), () => go("score-undo", game), { id: "undo-score", off: !game.log.length })}
      ${button(t("score.log"), () => go("score-log"), { id: "score-log" })}
      ${
        champion !== null && group
          ? button(t("score.standings"), standings, { id: "score-standings" })
          : button(t("score.arrival"), () => go("score-arrival", game), { id: "score-arrival" })
      }
      ${button(t(champion === null ? "score.new" : "score.change"), setUp, { id: "change-score" })}
    </div>
    ${
      champion === null
        ? button(t("score.enter", { number: game.rounds + 1 }), () => go("score-round", game), {
            id: "score-round",
            kind: "main",
          })
        : button(t("score.again"), again, { id: "new-score", kind: "main" })
    }
  </div>`;
}

function scorePanel() {
  const game = scoredGame();
  if (device.status !== "ready") return devicePanel();
  if (!game) {
    const start = button(t("score.start"), setUp, { id: "new-score", kind: "main" });
    return panel("scorekeeper", t("score.title"), t("score.intro"), start);
  }
  return html`<section class="scorekeeper fresh" data-testid="scorekeeper" aria-label=${t("score.title")}>
    ${caption(game)}
    ${
      game.champion === null
        ? html`<div class="score-tiles players-${game.order.length}">${game.order.map((player) => tile(game, player))}</div>`
        : ending(game, game.champion)
    }
    ${buttons(game)}
  </section>`;
}

function bar() {
  const rules = scoredGame()?.rules;
  return [
    iconButton("close", t("score.close"), leave, { id: "leave" }),
    rules
      ? button(html`<span>${ownTitle(rules)}</span>`, () => go("rules", rules), { id: "rules", kind: "pill" })
      : nothing,
    button([icon("eye"), t("score.checker")], () => go("checker", rules?.text), {
      id: "check-hand",
      kind: "plain check-hand",
    }),
  ];
}

const leave = () => leaveScene(scene);

/** @type {import("../services/scenes.js").Scene} */
const scene = {
  phase: () => "score",
  picture: () => null,
  panel: scorePanel,
  bar,
  onBack: () => leave,
  onLeave: () => setParameter("score", null),
  keepsAwake: true,
  awakeMinutes: AWAKE_MINUTES,
};

/**
 * A game that is under way goes on, unless other rules are asked for.
 * @param {string} [rules]
 * @returns {Promise<void>}
 */
export async function openScorekeeper(rules) {
  const goesOn = await updateScore("score-resume", { rules });
  if (currentScene() === scene) closeScreens();
  else await enterStudy(scene);
  setParameter("score", "");
  if (!goesOn) await go("score-setup", { rules });
}
