// The scorekeeper's game, as Python last described it.
import { Refusal } from "../protocol/refusal.js";
import { Answer } from "./answers.js";
import { confirm } from "./dialogs.js";
import { askToKeepStorage, device } from "./instances.js";
import { redraw } from "./redraw.js";

/** @import { ScoreView, Updates } from "../protocol/messages.js" */

/** @type {ScoreView | null | undefined} */
let latest;
/** A name can change elsewhere, and an import can bring another game. */
const refresher = new Answer(async () => (latest = await device.ask("score", {})));

/** Null if there is no game, and undefined until Python has said. */
export function scoredGame() {
  const asked = refresher.value;
  return latest ?? asked;
}

/**
 * A change that would end the match before its last round is asked about first.
 * @template {keyof Updates & `score-${string}`} Op
 * @param {Op} op
 * @param {Updates[Op]["args"]} args
 * @returns {Promise<boolean>} whether it was done
 */
export async function updateScore(op, args) {
  try {
    const game = await device.update(op, args);
    latest = game ?? latest;
    if (game?.log.length) askToKeepStorage();
    redraw();
    return game !== null;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "ends-early")) throw error;
    return Boolean(await confirm("score.drop", error.values)) && updateScore(op, { ...args, drop: true });
  }
}
