// The scorekeeper's log, from which any entry can be corrected or taken back.
import { html } from "lit-html";
import { button, entryButton } from "../../components/controls.js";
import { listOf, t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { attempt, openScreen } from "../../services/dialogs.js";
import { scoredGame } from "../../services/score.js";
import { openScoreRound, removeEntry } from "./score-round.js";

/** @import { ScoreView } from "../../protocol/messages.js" */

/**
 * @param {ScoreView} game
 * @param {number} entry
 */
function entryText({ players, log }, entry) {
  const { kind, player, after, count, round } = log[entry];
  const [name, other] = [player, after].map((one) => seatName(players, one ?? 0));
  const result = t(`score.${kind}`, { name, other, count });
  return round ? t("score.round", { number: count, result }) : result;
}

/** @param {ScoreView} game */
export const undoEntry = (game, entry = game.log.length - 1) =>
  removeEntry(game, entry, entryText(game, entry));

/**
 * @param {ScoreView} game
 * @param {number} entry
 */
function row(game, entry) {
  const [{ round }, text] = [game.log[entry], entryText(game, entry)];
  if (!round)
    return button(html`<small>${text}</small>`, () => attempt(() => undoEntry(game, entry)), {
      id: "adjustment",
    });
  const names = listOf(round.folded.map((one) => seatName(game.players, one)));
  const folded = names && t("score.who-folded", { names, count: round.folded.length });
  return entryButton(text, folded, () => openScoreRound(game, entry), { id: "scored-round" });
}

export const openScoreLog = () =>
  openScreen({
    id: "score-log",
    title: () => t("score.log"),
    body() {
      const game = scoredGame();
      if (!game?.log.length) return html`<p>${t("score.log-empty")}</p>`;
      return html`<p class="note">${t("score.log-help")}</p>
        <div class="rounds">${game.log.map((_, entry) => row(game, entry)).reverse()}</div>`;
    },
  });
