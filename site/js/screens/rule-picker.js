// The presets and every house rule, for the new-game screen and the hand checker.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import examples from "../../examples.json";
import { fan } from "../components/cards.js";
import { fieldValue, iconButton, radios } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { ruleHelp, rulesSummary } from "../i18n/rules.js";
import { RulesDraft } from "../python/rules-draft.js";
import { device, preferences } from "../services/instances.js";
import { savedRulesLike } from "../services/saved-rules.js";

/** @typedef {(edit: Promise<unknown>) => unknown} Edited is told of each change, while Python is answering it */

/** @type {Record<string, {melds?: string[], turned?: string, wild?: string, captioned?: boolean}>} */
const EXAMPLES = examples.house;

/** What a table settles before it deals Pif Paf or Cacheta. The other rules stay folded away. */
const DISPUTED = ["scoring", "lives", "wild", "pile", "call"];

/** @param {string} rules */
export async function draftOf(rules) {
  const ask = (/** @type {string} */ text) => device.ask("catalogue", { rules: text });
  return new RulesDraft(await ask(rules), async (text) => (await ask(text)).rules);
}

/**
 * People call their own wins, unless they have turned that off here.
 * @param {string} rules
 */
export async function draftToSetUp(rules) {
  const draft = await draftOf(rules);
  if (draft.options.call === "auto" && !savedRulesLike(draft.rules))
    await draft.change({ call: preferences.call });
  return draft;
}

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
 * A tile is lit only while the rules are just what it says.
 * @param {RulesDraft} draft
 * @param {Edited} edited
 */
export function presetPicker(draft, edited) {
  const tile = (/** @type {string} */ name, /** @type {string} */ help) =>
    html`<b><bdi>${name}</bdi></b> <small>${help}</small>`;
  const { presets } = draft.catalogue;
  const { savedRules } = preferences;
  const family = draft.lacksLives ? undefined : savedRulesLike(draft.rules);
  /** @type {[string, unknown][]} */
  const options = [];
  for (const name in presets) options.push([name, tile(t(`preset.${name}`), t(`preset.${name}.help`))]);
  for (const { name, rules } of savedRules) options.push([`saved ${name}`, tile(name, rulesSummary(rules))]);
  const choose = (/** @type {string} */ value) => {
    const saved = savedRules.find(({ name }) => value === `saved ${name}`);
    edited(saved ? draft.load(saved.rules) : draft.choosePreset(value));
  };
  const value = family ? `saved ${family.name}` : (draft.preset ?? "");
  const note = html`<p class="note">${t("new.preset-note")}</p>`;
  return radios({ name: "preset", label: t("new.preset"), options, value, choose }, note, "tiles");
}

/**
 * @param {RulesDraft} draft
 * @param {Edited} edited
 * @param {string} label
 */
function livesPicker(draft, edited, label) {
  const [lives, most] = [Number(draft.options.lives), draft.catalogue.limits.lives];
  const type = (/** @type {unknown} */ typed) => edited(draft.typeLives(String(typed)));
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="stepper">
      ${iconButton("minus", t("new.fewer-lives"), () => type(lives - 1), { id: "fewer-lives", off: lives <= 1 })}
      <input name="lives" inputmode="numeric" autocomplete="off" aria-label=${t("rule.lives")} aria-invalid=${draft.lacksLives}
        .value=${live(draft.livesTyped)} @input=${(/** @type {Event} */ event) => type(fieldValue(event))}>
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
function optionPicker(draft, edited, option, asked = false) {
  if (!draft.matters(option)) return nothing;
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
 * @param {RulesDraft} draft
 * @param {Edited} edited
 * @param {string[]} options
 */
export const houseRules = (draft, edited, options, title = t("new.house-rules")) =>
  html`<details data-testid="house-rules">
    <summary>${title}</summary>
    ${options.map((option) => optionPicker(draft, edited, option))}
  </details>`;

/**
 * The presets, the questions that the chosen one raises, and the rest.
 * @param {RulesDraft} draft
 * @param {Edited} edited
 */
export function rulePickers(draft, edited) {
  const asked = draft.game === "base" ? [] : DISPUTED;
  const rest = [...Object.keys(draft.catalogue.choices), "lives"].filter((option) => !asked.includes(option));
  return html`${presetPicker(draft, edited)}
    ${asked.map((option) => optionPicker(draft, edited, option, true))}
    ${houseRules(draft, edited, rest, t(asked.length ? "new.other-rules" : "new.house-rules"))}`;
}
