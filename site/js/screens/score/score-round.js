// Entering a round in the scorekeeper, or correcting one.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { personPortrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { attempt, confirm, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { updateScore } from "../../services/score.js";

/** @import { RoundChoices, RoundForm, ScoreView } from "../../protocol/messages.js" */

/**
 * @param {ScoreView} game
 * @param {number} entry
 * @param {string} text
 */
export const removeEntry = async ({ at }, entry, text) =>
  (await confirm("score.remove", {}, text)) && updateScore("score-remove", { at, entry });

/**
 * @param {ScoreView} game
 * @param {number} [entry] of the log, to correct
 */
export function openScoreRound(game, entry) {
  const { players, at } = game;
  const logged = entry === undefined ? null : game.log[entry];
  const number = logged?.count ?? game.rounds + 1;
  /** @type {RoundChoices} The taps so far. Python says what they come to. */
  const chosen = { winner: null, folded: [], ten: false, void: false, ...logged?.round };
  const choose = (/** @type {Partial<RoundChoices>} */ changes) => () => Object.assign(chosen, changes);
  const load = () => device.ask("score-form", { entry, chosen });

  /** @type {(form: RoundForm, player: number) => unknown} */
  const row = (form, player) => {
    const name = seatName(players, player);
    const others = chosen.folded.filter((other) => other !== player);
    const fold = choose({ folded: chosen.folded.includes(player) ? others : [...others, player] });
    const folding = {
      id: "score-folded",
      pressed: form.folded.includes(player),
      off: !form.mayFold.includes(player),
    };
    const win = choose({ winner: player, folded: others, void: false });
    return html`<div role="group" aria-label=${name} data-player=${name}>
      ${personPortrait(players[player], player)}<bdi>${name}</bdi>
      <span>${form.asksFolds ? button(t("score.folded"), fold, folding) : nothing}
        ${button(t("score.winner"), win, { id: "score-won", pressed: form.winner === player })}</span>
    </div>`;
  };
  const save = async () => {
    const { winner, folded, ten } = await load();
    return updateScore("score-round", { at, entry, winner, folded, ten });
  };
  const remove = () => removeEntry(game, entry ?? 0, t("score.remove.round", { number }));
  openScreen({
    id: "score-round",
    title: () => t("table.round", { number }),
    load,
    inputs: () => chosen,
    body: (_, form) => html`<div class="score-form">${form.dealtIn.map((player) => row(form, player))}</div>
      <div class="more">
        ${form.asksTen ? button(t("score.ten"), choose({ ten: !chosen.ten }), { id: "score-ten", pressed: form.ten, off: !form.mayHaveTen }) : nothing}
        ${button(t("score.void"), choose({ winner: null, void: !chosen.void }), { id: "score-void", pressed: form.void, off: !form.mayBeVoid })}
      </div>`,
    footer(close, form) {
      const finish = (/** @type {() => Promise<unknown>} */ work) => () =>
        attempt(async () => (await work()) && close());
      const off = (form.winner ?? chosen.winner) === null && !chosen.void;
      return [
        logged ? button(t("score.remove.yes"), finish(remove), { id: "score-remove" }) : nothing,
        button(t("score.save"), finish(save), { id: "score-save", kind: "main", off }),
      ];
    },
  });
}
