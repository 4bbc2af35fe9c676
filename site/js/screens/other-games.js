// One press deals another game to the same seats.
import { html } from "lit-html";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { closeScreens } from "../services/dialogs.js";
import { device, preferences } from "../services/instances.js";
import { reportFailure } from "../services/notices.js";
import { confirmReplacing, currentSetup, startChosen } from "../services/own-game.js";

const PRESETS = ["cacheta", "pifpaf", "base"];

/** @param {string} rules */
async function deal(rules) {
  if (!(await confirmReplacing())) return;
  await startChosen({ ...currentSetup(), rules }).then(closeScreens, reportFailure);
}

/**
 * The presets and saved rules, less the game that is showing.
 * @param {import("../protocol/messages.js").RulesView} [showing]
 */
export function otherGames(showing) {
  const off = device.status !== "ready";
  const presets = PRESETS.filter((name) => name !== showing?.preset || showing.changed).map((name) =>
    button(t(`preset.${name}`), () => deal(`${name},call=${preferences.call}`), { id: `deal-${name}`, off }),
  );
  const saved = preferences.savedRules
    .filter(({ rules }) => rules !== showing?.text)
    .map(({ name, rules }) => button(html`<bdi>${name}</bdi>`, () => deal(rules), { id: "deal-saved", off }));
  return html`<div class="more other-games" role="group" aria-label=${t("games.other")}>
    <span aria-hidden="true">${t("games.other")}</span>${presets}${saved}
  </div>`;
}
