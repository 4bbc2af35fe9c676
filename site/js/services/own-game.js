import { t } from "../i18n/i18n.js";
import { closeScreens, confirm } from "./dialogs.js";
import { device, persistence, preferences } from "./instances.js";
import { dismiss, notify, reportFailure } from "./notices.js";
import { leaveScene } from "./scenes.js";

/** @import { Setup } from "../platform/storage/preferences.js" */

/** @type {Setup} */
export const USUAL_TABLE = {
  rules: "base",
  seats: /** @type {const} */ ([null, "normal", "normal", "normal"]).map((bot) => ({ name: "", bot })),
};

/**
 * A copy of the player's own table, or else of the one last chosen.
 * @returns {Setup}
 */
export function currentSetup() {
  const { rules, seats } = device.state?.own ?? preferences.setup ?? USUAL_TABLE;
  return { rules, seats: seats.map((seat) => ({ ...seat })) };
}

let hasAskedForGame = false;

/** @param {Setup} setup */
export async function startGame(setup) {
  hasAskedForGame = true;
  await device.change("new", setup);
  dismiss("refused");
  leaveScene();
}

/**
 * A table that the player chose is also the one to come back to.
 * @param {Setup} setup
 */
export async function startChosen(setup) {
  await startGame(setup);
  preferences.setup = setup;
  persistence.savePreferences();
}

export const confirmReplacing = async () =>
  !(device.state?.own?.underWay || device.state?.sharedUnderWay) || confirm("replace");

/**
 * Deals other rules to the same seats.
 * @param {string} rules
 */
export async function switchRules(rules) {
  if (!(await confirmReplacing())) return;
  await startChosen({ ...currentSetup(), rules }).then(closeScreens, reportFailure);
}

/** @param {string} preset */
export const switchToPreset = (preset) => switchRules(`${preset},call=${preferences.call}`);

/** Until someone chooses a table, Python deals them the rules that they play with their friends. */
async function needsGame() {
  const shown = device.state?.shown;
  if (!shown || hasAskedForGame || preferences.setup || device.state?.own?.underWay) return !shown;
  const isNeeded = await device.ask("needs-familiar-game", {}).catch(reportFailure);
  return isNeeded && device.isFree && device.state?.shown === shown;
}

/** There is always a game to show. */
export async function ensureGame() {
  if (device.status !== "ready" || !(await needsGame())) return;
  await device.change("new", preferences.setup ?? { seats: currentSetup().seats }).catch(() => {
    notify({ code: "refused", text: () => t("notice.default-table") });
    return device.change("new", USUAL_TABLE).catch(reportFailure);
  });
}
