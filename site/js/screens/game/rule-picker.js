// The presets and every house rule, for the set-up sheet and the hand checker.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import examples from "../../../examples.json";
import { fan } from "../../components/cards.js";
import { fieldValue, iconButton, radios, select } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { ruleHelp } from "../../i18n/rules.js";
import { RulesDraft } from "../../platform/python/rules-draft.js";
import { device, preferences } from "../../services/instances.js";
import { ownTitle, savedRulesLike } from "../../services/saved-rules.js";

/** @typedef {(edit: Promise<unknown>) => unknown} Edited is told of each change, while Python is answering it */

/** @type {Record<string, {melds?: string[], turned?: string, wild?: string, captioned?: boolean}>} */
const EXAMPLES = examples.house;

/** @param {string} rules */
const catalogueOf = (rules) => device.ask("catalogue", { rules });

/**
 * @param {string} rules
 * @param {string} [call] who calls a win, should an edit make that matter
 */
export async function draftOf(rules, call) {
  const draft = new RulesDraft(await catalogueOf(rules), (choices) => device.ask("draft", choices));
  await draft.load(draft.rules, call);
  return draft;
}

/**
 * @param {RulesDraft} draft
 * @param {string} text
 */
export const loadRules = (draft, text) => catalogueOf(text).then(({ rules }) => draft.load(rules));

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
 * One line, however many there are.
 * @param {RulesDraft} draft
 * @param {Edited} edited
 */
function savedRulesPicker(draft, edited) {
  if (!preferences.savedRules.length) return nothing;
  const label = t("new.saved");
  /** @type {[string, string][]} */
  const options = preferences.savedRules.map(({ name, rules }) => [rules, name]);
  return select({
    name: "saved-rules",
    label,
    options: [["", `${label}…`], ...options],
    value: savedRulesLike(draft.rules)?.rules ?? "",
    choose: (text) => text && edited(loadRules(draft, text)),
  });
}

/**
 * A game's tile stays lit while its rules are changed, and another tap on it puts them back.
 * @param {RulesDraft} draft
 * @param {Edited} edited
 */
export function presetPicker(draft, edited) {
  const { game, rules } = draft;
  const choose = (/** @type {string} */ name) => edited(draft.choosePreset(name));
  const tile = (/** @type {string} */ name) => html`<label>
    <input type="radio" name="preset" value=${name} .checked=${live(name === game)} @click=${() => choose(name)}>
    <span><b>${t(`preset.${name}`)}</b></span>
  </label>`;
  const name = ownTitle(rules);
  const note = !rules.changed
    ? t(`preset.${rules.preset}.help`)
    : t(rules.preset === game ? "new.changed" : "new.renamed", { name, game: t(`preset.${game}`) });
  return html`<fieldset>
    <legend>${t("new.preset")}</legend>
    <div class="segments presets">${Object.keys(draft.catalogue.presets).map(tile)}</div>
    <p class="note preset-note" data-testid="preset-note">${note}</p>
    ${savedRulesPicker(draft, edited)}
  </fieldset>`;
}

/**
 * @param {RulesDraft} draft
 * @param {Edited} edited
 * @param {string} label
 */
function livesPicker(draft, edited, label) {
  const [lives, most] = [Number(draft.rules.options.lives), draft.catalogue.limits.lives];
  const type = (/** @type {unknown} */ typed) => edited(draft.change({ lives: String(typed) }));
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="stepper">
      ${iconButton("minus", t("new.fewer-lives"), () => type(lives - 1), { id: "fewer-lives", off: lives <= 1 })}
      <input name="lives" inputmode="numeric" autocomplete="off" aria-label=${t("rule.lives")} aria-invalid=${draft.lacksLives}
        .value=${live(draft.options.lives)} @input=${(/** @type {Event} */ event) => type(fieldValue(event))}>
      ${iconButton("plus", t("new.more-lives"), () => type(lives + 1), { id: "more-lives", off: lives >= most })}
    </div>
    ${draft.lacksLives ? html`<p class="problem">${t("new.lives-needed", { most })}</p>` : nothing}
  </fieldset>`;
}

/**
 * `asked` puts it as a table would.
 * @param {RulesDraft} draft
 * @param {Edited} edited
 * @param {string} option
 */
export function optionPicker(draft, edited, option, asked = false) {
  const label = t(asked ? `ask.${option}` : `rule.${option}`);
  if (option === "lives") return livesPicker(draft, edited, label);
  const value = draft.options[option] ?? "";
  const pictured = !asked || (option === "wild" && value !== "none");
  return radios(
    {
      name: option,
      label,
      options: (draft.catalogue.choices[option] ?? []).map((each) => [each, t(`rule.${option}=${each}`)]),
      value,
      choose: (chosen) => edited(draft.change({ [option]: chosen })),
    },
    html`<div class="explained">
      <p>${ruleHelp(option, draft.options)}</p>${pictured ? example(`${option}=${value}`) : nothing}
    </div>`,
  );
}

/**
 * The presets, the questions that the chosen one raises, and the rest.
 * @param {RulesDraft} draft
 * @param {Edited} edited
 */
export function rulePickers(draft, edited) {
  const { asked, others } = draft.view;
  return html`${presetPicker(draft, edited)}
    ${asked.map((option) => optionPicker(draft, edited, option, true))}
    <details data-testid="house-rules">
      <summary>${t(asked.length ? "new.other-rules" : "new.house-rules")}</summary>
      <p class="note">${t("new.preset-note")}</p>
      ${others.map((option) => optionPicker(draft, edited, option))}
    </details>`;
}
