// The presets and every house rule, for the set-up sheet and the hand checker.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import examples from "../../../examples.json";
import { fan } from "../../components/cards.js";
import { fieldValue, iconButton, radios, select } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { ruleHelp } from "../../i18n/rules.js";
import { attempt } from "../../services/dialogs.js";
import { preferences } from "../../services/instances.js";
import { ownTitle, savedRulesLike } from "../../services/saved-rules.js";

/** @import { DraftView, Questions } from "../../protocol/messages.js" */
/** @typedef {Questions["draft"]["args"]} Draft Rules as they are being chosen. The pickers change it in place. */

/** @type {Record<string, {melds?: string[], turned?: string, wild?: string, captioned?: boolean}>} */
const EXAMPLES = examples.house;

/** @param {string} setting such as `ace=high` */
function example(setting) {
  const { melds = [], turned, wild = "", captioned } = EXAMPLES[setting] ?? {};
  return html`<span class="example">
    ${turned ? html`<span class="captioned">${fan([turned])}${t("table.turned")}</span>` : nothing}
    ${melds.map((meld) => fan(meld.split(" "), wild.split(" ")))}
    ${captioned ? html`<small>${t(`rule.${setting}.example`)}</small>` : nothing}
  </span>`;
}

/**
 * A game's tile stays lit while its rules are changed, and another tap on it puts them back.
 * @param {Draft} draft
 * @param {DraftView} view
 */
export function presetPicker(draft, { presets, rules, options, ...view }) {
  const game = presets.includes(draft.start) ? draft.start : view.game;
  // Who calls a win is the players' taste, so it outlasts a change of game.
  const choose = (/** @type {string} */ start) =>
    Object.assign(draft, { start, changes: { call: draft.changes.call ?? options.call } });
  const tile = (/** @type {string} */ name) => html`<label>
    <input type="radio" name="preset" value=${name} .checked=${live(name === game)} @click=${() => attempt(() => choose(name))}>
    <span><b>${t(`preset.${name}`)}</b></span>
  </label>`;
  const note = !rules.changed
    ? t(`preset.${rules.preset}.help`)
    : t(rules.preset === game ? "new.changed" : "new.renamed", {
        name: ownTitle(rules),
        game: t(`preset.${game}`),
      });
  const saved = select({
    name: "saved-rules",
    label: t("new.saved"),
    options: [{ rules: "", name: `${t("new.saved")}…` }, ...preferences.savedRules].map((one) => [
      one.rules,
      one.name,
    ]),
    value: savedRulesLike(rules)?.rules ?? "",
    choose: (start) => start && Object.assign(draft, { start, changes: {} }),
  });
  return html`<fieldset>
    <legend>${t("new.preset")}</legend>
    <div class="segments presets">${presets.map(tile)}</div>
    <p class="note preset-note" data-testid="preset-note">${note}</p>
    ${preferences.savedRules.length ? saved : nothing}
  </fieldset>`;
}

/**
 * @param {Draft} draft
 * @param {DraftView} view
 * @param {string} label
 */
function livesPicker({ changes }, { rules, options, limits, lacksLives }, label) {
  const lives = Number(changes.lives) || Number(rules.options.lives);
  const type = (/** @type {unknown} */ typed) => (changes.lives = String(typed));
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="stepper">
      ${iconButton("minus", t("new.fewer-lives"), () => type(lives - 1), { id: "fewer-lives", off: lives <= 1 })}
      <input name="lives" inputmode="numeric" autocomplete="off" aria-label=${t("rule.lives")} aria-invalid=${lacksLives}
        .value=${live(changes.lives ?? options.lives)} @input=${(/** @type {Event} */ event) => type(fieldValue(event))}>
      ${iconButton("plus", t("new.more-lives"), () => type(lives + 1), { id: "more-lives", off: lives >= limits.lives })}
    </div>
    ${lacksLives ? html`<p class="problem">${t("new.lives-needed", { most: limits.lives })}</p>` : nothing}
  </fieldset>`;
}

/**
 * `asked` puts it as a table would.
 * @param {Draft} draft
 * @param {DraftView} view
 * @param {string} option
 */
export function optionPicker(draft, view, option, asked = false) {
  const label = t(asked ? `ask.${option}` : `rule.${option}`);
  if (option === "lives") return livesPicker(draft, view, label);
  // A control shows a tap at once, before Python has answered.
  const options = { ...view.options, ...draft.changes };
  const value = options[option];
  const pictured = !asked || (option === "wild" && value !== "none");
  return radios(
    {
      name: option,
      label,
      options: view.choices[option].map((each) => [each, t(`rule.${option}=${each}`)]),
      value,
      choose(chosen) {
        draft.changes[option] = chosen;
        if (option === "call") preferences.call = chosen === "auto" ? "auto" : "asked";
      },
    },
    html`<div class="explained">
      <p>${ruleHelp(option, options)}</p>${pictured ? example(`${option}=${value}`) : nothing}
    </div>`,
    `segments option-${option}`,
  );
}

/**
 * The presets, the questions that the chosen one raises, and the rest.
 * @param {Draft} draft
 * @param {DraftView} view
 */
export const rulePickers = (draft, view) =>
  html`${presetPicker(draft, view)}
    ${view.asked.map((option) => optionPicker(draft, view, option, true))}
    <details data-testid="house-rules">
      <summary>${t(view.asked.length ? "new.other-rules" : "new.house-rules")}</summary>
      <p class="note">${t("new.preset-note")}</p>
      ${view.others.map((option) => optionPicker(draft, view, option))}
    </details>`;
