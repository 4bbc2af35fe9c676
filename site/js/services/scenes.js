// A scene is where the board's views come from and its intents go: the player's own game, or something over it.
import { redraw } from "./redraw.js";

/** @import { Intent, Looks, Showing } from "../board/types.js" */
/** @typedef {Omit<Showing, "looks" | "order"> & {looks?: Partial<Looks>}} Picture The settings supply the rest. */
/**
 * @typedef {object} Scene
 * @property {() => string} phase the `data-phase` hook
 * @property {() => Picture | null} picture
 * @property {() => unknown} bar what goes before the menu's button
 * @property {() => unknown} [quickLinks] a row under the bar
 * @property {() => (() => unknown) | undefined} [onBack] what the browser's Back does, if not the same as Escape
 * @property {(intent: Intent) => void} [onIntent]
 * @property {() => unknown} [panel] what stands in the board's place while there is no picture
 * @property {Record<string, () => unknown>} [shortcuts] by their names in the strings, or by `KeyboardEvent.key`
 * @property {boolean} [keepsAwake] whether the screen stays on even between rounds
 * @property {number} [awakeMinutes] how long it stays on untouched, if not the usual time
 * @property {() => void} [onLeave]
 */

/** @type {Scene[]} The first is never left. */
const scenes = [];

export const currentScene = () => scenes.at(-1);

/** @param {Scene} scene */
export const isEntered = (scene) => scenes.includes(scene);

export const shownView = () => currentScene()?.picture()?.view ?? null;

/** @param {Scene} scene */
export function enterScene(scene) {
  scenes.push(scene);
  redraw();
}

/**
 * Leaves any that are over it, or enters it again.
 * @param {Scene} scene
 */
export function returnToScene(scene) {
  if (!isEntered(scene)) enterScene(scene);
  else if (currentScene() !== scene) leaveScene(scenes[scenes.indexOf(scene) + 1]);
}

/**
 * Leaves a scene and any over it. Without one, goes back to the player's own game.
 * @param {Scene | undefined} scene
 */
export function leaveScene(scene = scenes[1]) {
  const at = scene ? scenes.indexOf(scene) : -1;
  if (at < 1) return;
  for (const left of scenes.splice(at).reverse()) left.onLeave?.();
  redraw();
}
