// The scorekeeper's game, as Python last described it.
import { askToKeepStorage, device } from "./instances.js";
import { redraw } from "./redraw.js";

/** @import { ScoreView, Updates } from "../protocol/messages.js" */

/** @type {ScoreView | null} */
export let scoredGame = null;

export async function loadScore() {
  scoredGame = await device.ask("score", {});
  redraw();
}

/**
 * @template {keyof Updates & `score-${string}`} Op
 * @param {Op} op
 * @param {Updates[Op]["args"]} args
 */
export async function updateScore(op, args) {
  scoredGame = await device.update(op, args);
  if (scoredGame.log.length) askToKeepStorage();
  redraw();
}
