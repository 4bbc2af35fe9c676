// What opens beside the player's own match: the guided hand, a daily or shared deal, a replay or an exercise.
import { today } from "../i18n/days.js";
import { closeScreens, confirm } from "./dialogs.js";
import { device, earlyLesson, persistence } from "./instances.js";
import { dismiss, reportFailure } from "./notices.js";
import { cancelPendingAction, runWhenPythonIsReady } from "./python.js";
import { enterScene, leaveScene } from "./scenes.js";
import { goToTable } from "./table.js";

function showOwnTable() {
  dismiss("refused");
  closeScreens();
  leaveScene();
  goToTable();
}

/** With no save, Python may be a long download away. With one, it is at hand, and may hold a guided hand of its own. */
export const canStartLesson = () =>
  device.status === "ready" || (device.status !== "elsewhere" && !persistence.hasSave);

export function startLesson() {
  cancelPendingAction();
  const starting = device.status === "ready" ? device.change("lesson", {}) : earlyLesson.start();
  return starting.then(showOwnTable, reportFailure);
}

/** Starts the guided hand, now or as soon as it can. */
export const learn = () => (canStartLesson() ? startLesson() : runWhenPythonIsReady(startLesson));

/** @param {number} day */
export const startDaily = (day) =>
  device.change("daily", { day, today: today() }).then(showOwnTable, reportFailure);

/** @param {import("../protocol/messages.js").Changes["same-deal"]["args"]} from */
export async function playSameDeal(from) {
  if (device.state?.sharedUnderWay && !(await confirm("replace"))) return;
  await device.change("same-deal", from).then(showOwnTable, reportFailure);
}

/** @type {import("./scenes.js").Scene | undefined} */
let study;

/**
 * Puts a replay or an exercise on the board, in place of any other.
 * @param {import("./scenes.js").Scene} scene
 */
export async function enterStudy(scene) {
  if (device.state?.shown?.passed) await device.change("cover", {});
  closeScreens();
  dismiss("refused");
  if (study) leaveScene(study);
  study = scene;
  enterScene(scene);
  goToTable();
}
