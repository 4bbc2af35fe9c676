// The scorekeeper's rounds: entering one, and the log from which any can be corrected.
import { html, nothing } from "lit-html";
import { button, problem } from "../../components/controls.js";
import { personPortrait } from "../../components/people.js";
import { language, t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { confirm, openScreen } from "../../services/dialogs.js";
import { redraw } from "../../services/redraw.js";
import { scoredGame, updateScore } from "../../services/score.js";
import { Submission } from "../game/submission.js";

/** @import { AdjustmentView, LogLine, RoundForm, ScoreView } from "../../protocol/messages.js" */

/**
 * @param {ScoreView} game
 * @param {number} entry
 * @param {() => string} what it says
 */
async function remove({ at }, entry, what) {
  const isAgreed = await confirm("score.remove", what);
  if (isAgreed) await updateScore("score-remove", { at, entry });
  return isAgreed;
}

/**
 * @param {ScoreView} game
 * @param {RoundForm} round
 */
function roundText({ players }, { number, winner, folded, ten }) {
  const names = new Intl.ListFormat(language()).format(folded.map((player) => seatName(players, player)));
  const won =
    winner === null
      ? t("score.void")
      : t(ten ? "score.won-ten" : "score.won", { name: seatName(players, winner) });
  return {
    title: t("score.round", { number, result: won }),
    detail: names && t("score.who-folded", { names, count: folded.length }),
  };
}

/**
 * @param {ScoreView} game
 * @param {AdjustmentView} adjustment
 */
function adjustmentText({ players, rules }, { player, arrives, lives }) {
  const values = { name: seatName(players, player), count: lives ?? 0 };
  if (lives === null) return t("score.deals", values);
  if (lives === 0) return t("score.left", values);
  if (rules.options.scoring === "wins") return t("score.joined", values);
  return t(arrives ? "score.joined-with" : "score.given", values);
}

/** @param {ScoreView} game */
export function undoLastEntry(game) {
  const { round, adjustment } = game.log.at(-1) ?? {};
  const what = () =>
    round ? roundText(game, round).title : adjustment ? adjustmentText(game, adjustment) : "";
  return remove(game, game.log.length - 1, what);
}

/**
 * @param {ScoreView} game
 * @param {number} [entry] of the log, to correct
 */
export function openScoreRound(game, entry) {
  const { players, rules, at } = game;
  const form = { ...((entry !== undefined && game.log[entry]?.round) || game.next) };
  const submission = new Submission();
  let isVoid = entry !== undefined && form.winner === null;
  const staying = () => form.dealtIn.filter((player) => !form.folded.includes(player));
  const winner = () => (staying().length === 1 ? (staying()[0] ?? null) : form.winner);
  const mayHaveTen = () => rules.options.ten === "yes" && staying().length > 1 && !isVoid;
  const choose = (/** @type {Partial<RoundForm>} */ changes, isNowVoid = isVoid) => {
    Object.assign(form, changes);
    isVoid = isNowVoid;
    redraw();
  };
  const row = (/** @type {number} */ player) => {
    const name = seatName(players, player);
    const hasFolded = form.folded.includes(player);
    const others = form.folded.filter((other) => other !== player);
    const fold = () =>
      choose({
        folded: hasFolded ? others : [...others, player],
        winner: form.winner === player ? null : form.winner,
      });
    const cannotFold = !form.mayFold.includes(player) || (!hasFolded && staying().length === 1);
    return html`<div role="group" aria-label=${name} data-player=${name}>
      ${personPortrait(players[player] ?? { name }, player)}<bdi>${name}</bdi>
      ${rules.options.scoring === "fold" ? button(t("score.folded"), fold, { id: "score-folded", pressed: hasFolded, off: cannotFold }) : nothing}
      ${button(t("score.winner"), () => choose({ winner: player, folded: others }, false), { id: "score-won", pressed: winner() === player })}
    </div>`;
  };
  const save = () =>
    updateScore("score-round", {
      at,
      entry,
      winner: winner(),
      folded: form.folded,
      ten: form.ten && mayHaveTen(),
    });
  const strikeOut = async (/** @type {number} */ index, /** @type {() => void} */ close) =>
    (await remove(game, index, () => t("score.remove.round", { number: form.number }))) && close();
  openScreen({
    id: "score-round",
    title: () => t("table.round", { number: form.number }),
    body: () => html`<div class="score-form">${form.dealtIn.map(row)}</div>
      <div class="more">
        ${rules.options.ten === "yes" ? button(t("score.ten"), () => choose({ ten: !form.ten }), { id: "score-ten", pressed: form.ten && mayHaveTen(), off: !mayHaveTen() }) : nothing}
        ${button(t("score.void"), () => choose({ winner: null }, !isVoid), { id: "score-void", pressed: isVoid && winner() === null, off: staying().length === 1 })}
      </div>`,
    footer: (close) => [
      problem(submission.failure),
      entry === undefined
        ? nothing
        : button(t("score.remove.yes"), () => submission.run(() => strikeOut(entry, close)), {
            id: "score-remove",
          }),
      button(t("score.save"), () => submission.run(() => save().then(close)), {
        id: "score-save",
        kind: "main",
        off: winner() === null && !isVoid,
      }),
    ],
  });
}

export function openScoreLog() {
  const submission = new Submission();
  /**
   * @param {ScoreView} game
   * @param {LogLine} line
   * @param {number} entry
   */
  const row = (game, { round, adjustment }, entry) => {
    if (round) {
      const { title, detail } = roundText(game, round);
      return button(html`<b>${title}</b><small>${detail}</small>`, () => openScoreRound(game, entry), {
        id: "scored-round",
      });
    }
    const text = adjustment ? adjustmentText(game, adjustment) : "";
    return button(html`<small>${text}</small>`, () => submission.run(() => remove(game, entry, () => text)), {
      id: "adjustment",
    });
  };
  openScreen({
    id: "score-log",
    title: () => t("score.log"),
    body() {
      const game = scoredGame;
      if (!game?.log.length) return html`<p>${t("score.log-empty")}</p>`;
      return html`<p class="note">${t("score.log-help")}</p>
        <div class="rounds">${game.log.map((line, entry) => row(game, line, entry)).reverse()}</div>`;
    },
    footer: () => submission.failure && problem(submission.failure),
  });
}
