// The rules of the table that is showing.
import { html } from "lit-html";
import { button } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { ruleHelp } from "../i18n/rules.js";
import { openScreen } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { go } from "../services/navigation.js";
import { ownTitle } from "../services/saved-rules.js";
import { shownView } from "../services/scenes.js";
import { otherGames } from "./other-games.js";

/** @param {import("../protocol/messages.js").RulesView} rules */
export function rulesBody(rules) {
  const rows = Object.entries(rules.options).filter(([option]) => !rules.idle.includes(option));
  return html`<h3>${ownTitle(rules)}</h3>
    <dl class="terms">
      ${rows.map(
        ([option, value]) => html`<dt>${t(`rule.${option}`)}</dt>
          <dd>${option === "lives" ? value : html`<b>${t(`rule.${option}=${value}`)}.</b> ${ruleHelp(option, rules.options)}`}</dd>`,
      )}
    </dl>`;
}

export function openRules() {
  const view = shownView();
  if (!view) return;
  openScreen({
    id: "rules",
    title: () => t("menu.rules"),
    body: () => [view.mode === "friends" ? "" : otherGames(view.rules), rulesBody(view.rules)],
    footer: (close) => {
      const change = () => {
        close();
        go("new-game");
      };
      return [
        button(t("share"), () => go("share-table", view.rules.text, view.seats.length), {
          id: "share-table",
        }),
        button(t("menu.scores"), () => go("scores")),
        button(t("menu.new-game"), change, { kind: "main", off: device.status !== "ready" }),
      ];
    },
  });
}
