// The rules of a table, and the ways to learn them or to use them with real cards.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { ruleHelp } from "../../i18n/rules.js";
import { afterClosingScreens, openScreen } from "../../services/dialogs.js";
import { device, preferences } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { switchRules, switchToPreset } from "../../services/own-game.js";
import { cancelPendingAction, pendingAction, runWhenPythonIsReady } from "../../services/python.js";
import { ownTitle } from "../../services/saved-rules.js";
import { shownView } from "../../services/scenes.js";
import { canStartLesson, learn } from "../../services/side-games.js";
import { goToSection } from "../../services/table.js";

/** @import { RulesView } from "../../protocol/messages.js" */

const PRESETS = ["cacheta", "pifpaf", "base"];

const lacksPython = () => device.status !== "ready";
const readHowToPlay = () => goToSection("how-to-play");

/** @param {RulesView} rules */
export function rulesBody(rules) {
  const rows = Object.entries(rules.options).filter(([option]) => !rules.idle.includes(option));
  return html`<h3>${ownTitle(rules)}</h3>
    <p class="on-paper">${t("rules.basics")}</p>
    <dl class="terms">
      ${rows.map(
        ([option, value]) => html`<dt>${t(`rule.${option}`)}</dt>
          <dd>${option === "lives" ? value : html`<b>${t(`rule.${option}=${value}`)}.</b> ${ruleHelp(option, rules.options)}`}</dd>`,
      )}
    </dl>`;
}

/** @param {RulesView | undefined} rules */
function helpButtons(rules) {
  const off = device.status === "failed" || device.status === "elsewhere";
  const openChecker = () => runWhenPythonIsReady(() => go("checker", rules?.text));
  const openScorekeeper = () => runWhenPythonIsReady(afterClosingScreens(() => go("scorekeeper")));
  return html`<div class="help">
    ${button(t("menu.how-to-play"), afterClosingScreens(readHowToPlay), { id: "open-how-to-play" })}
    ${button(t("menu.lesson"), learn, { id: "open-lesson", off: off && !canStartLesson() })}
    ${button(t("menu.checker"), openChecker, { id: "open-checker", off })}
    ${button(t("menu.scorekeeper"), openScorekeeper, { id: "open-scorekeeper", off })}
    ${pendingAction && !off ? html`<p class="note" role="status">${t("loading.download")}</p>` : nothing}
  </div>`;
}

/**
 * @param {string} label
 * @param {unknown[]} buttons
 */
const switchRow = (label, buttons) =>
  buttons.length
    ? html`<div class="more other-games" role="group" aria-label=${label}><span aria-hidden="true">${label}</span>${buttons}</div>`
    : nothing;

/**
 * The table's own rules, and then the other games.
 * @param {RulesView} rules
 */
function withOtherGames(rules) {
  const off = lacksPython();
  const presets = PRESETS.filter((name) => name !== rules.preset).map((name) =>
    button(t(`preset.${name}`), () => switchToPreset(name), { id: `deal-${name}`, off }),
  );
  const saved = preferences.savedRules
    .filter((one) => one.rules !== rules.text)
    .map((one) =>
      button(html`<bdi>${one.name}</bdi>`, () => switchRules(one.rules), { id: "deal-saved", off }),
    );
  return [rulesBody(rules), switchRow(t("games.other"), presets), switchRow(t("new.saved"), saved)];
}

/** @param {RulesView} [given] those of a lobby or of the scorekeeper, in place of the table's that is showing */
export function openRules(given) {
  const view = given ? null : shownView();
  const rules = given ?? view?.rules;
  const isOwn = Boolean(view && view.mode !== "friends");
  const root = document.documentElement;
  openScreen({
    id: "rules",
    title: () => t("menu.rules"),
    body: () => [helpButtons(rules), rules && (isOwn ? withOtherGames(rules) : rulesBody(rules))],
    footer: () =>
      rules && [
        button(t("rules.print"), () => print(), { id: "print" }),
        view
          ? button(t("share"), () => go("share-table", rules.text, view.seats.length), { id: "share-table" })
          : nothing,
        isOwn
          ? button(
              t("rules.change"),
              afterClosingScreens(() => go("new-game")),
              { id: "change-rules", kind: "main", off: lacksPython() },
            )
          : nothing,
      ],
    onClose() {
      cancelPendingAction();
      root.classList.remove("prints-rules");
    },
  });
  root.classList.toggle("prints-rules", Boolean(rules));
}
