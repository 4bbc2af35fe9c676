// Saving the rules that are being chosen under a name, and forgetting them.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, fieldValue } from "../../components/controls.js";
import { typedName } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { Refusal } from "../../protocol/refusal.js";
import { attempt, confirm } from "../../services/dialogs.js";
import { forgetRules, savedRulesLike, savedRulesNamed, saveRules } from "../../services/saved-rules.js";

/** @import { DraftView, RulesView } from "../../protocol/messages.js" */

/** @param {() => Promise<RulesView>} chosen the rules as they stand, once Python has answered */
export function rulesSaver(chosen) {
  let typed = "";

  /**
   * Someone who types a name and then deals, or shares, means to keep it.
   * @param {RulesView} rules
   * @returns {Promise<boolean>} false if they chose to keep other rules of that name
   */
  async function saveIfNamed(rules) {
    const [name, older] = [typedName(typed), savedRulesNamed(typedName(typed))];
    if (!name || !rules.changed || savedRulesLike(rules)) return true;
    if (older && !(await confirm("saved-rules.replace", older))) return false;
    saveRules({ name, rules: rules.text });
    typed = "";
    return true;
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    attempt(async () => {
      if (!typedName(typed)) throw new Refusal("rules-unnamed");
      await saveIfNamed(await chosen());
    });
  }

  /** @param {DraftView} view */
  function template({ rules, limits }) {
    const saved = savedRulesLike(rules);
    const forget = async () => saved && (await confirm("saved-rules.forget", saved)) && forgetRules(saved);
    // The button stands where the field was, and nothing takes the place of Save.
    if (saved)
      return html`<div class="family saved">
        <p role="status">${t("saved-rules.saved", saved)}</p>
        ${button(t("saved-rules.forget"), () => attempt(forget), { id: "forget-family" })}
      </div>`;
    // A preset has its name already.
    if (!rules.changed) return nothing;
    return html`<form class="family" @submit=${submit}>
      <label for="family-name">${t("saved-rules.save-as")}</label>
      <input id="family-name" name="family-name" maxlength=${limits.name} autocomplete="off" enterkeyhint="done"
        placeholder=${t("saved-rules.example")} .value=${live(typed)} @input=${(/** @type {Event} */ event) => (typed = fieldValue(event))}>
      <button class="button" data-testid="save-family">${t("saved-rules.save")}</button>
    </form>`;
  }

  return { template, saveIfNamed };
}
