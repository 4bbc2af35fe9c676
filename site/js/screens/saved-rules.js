// Saving the rules that are being chosen under a name, and forgetting them.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, fieldValue } from "../components/controls.js";
import { t } from "../i18n/i18n.js";
import { confirm } from "../services/dialogs.js";
import { redraw } from "../services/redraw.js";
import { forgetRules, savedRulesLike, savedRulesNamed, saveRules } from "../services/saved-rules.js";
import { MAX_SAVED_RULES } from "../storage/preferences.js";

/**
 * @param {import("../python/rules-draft.js").RulesDraft} draft
 * @returns {() => unknown} its template
 */
export function rulesSaver(draft) {
  let typed = "";
  let refusal = "";

  /** @returns {Promise<string>} why not, if there is anything to say */
  async function save() {
    const name = typed.trim().replace(/\s+/g, " ");
    const { text } = await draft.settled();
    if (!name) return t("family.unnamed");
    if (draft.lacksLives) return t("new.lives-needed", { most: draft.catalogue.limits.lives });
    const older = savedRulesNamed(name);
    if (older && !(await confirm("family.replace", () => t("family.replace.text", older)))) return "";
    if (!saveRules({ name, rules: text })) return t("family.full", { most: MAX_SAVED_RULES });
    typed = "";
    return "";
  }
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    refusal = await save();
    redraw();
  }

  return () => {
    const family = savedRulesLike(draft.rules);
    // A preset has its name already.
    if (!family && draft.preset) return nothing;
    if (!family)
      return html`<form class="family" @submit=${submit}>
        <label for="family-name">${t("family.save-as")}</label>
        <input id="family-name" name="family-name" maxlength=${draft.catalogue.limits.name} autocomplete="off" enterkeyhint="done"
          placeholder=${t("family.example")} .value=${live(typed)} @input=${(/** @type {Event} */ event) => (typed = fieldValue(event))}>
        <button class="button" data-testid="save-family">${t("family.save")}</button>
        ${refusal ? html`<p class="problem" role="alert">${refusal}</p>` : nothing}
      </form>`;
    const forget = () => {
      // The name goes back into the field, so that a slip is undone by one press of Save.
      typed = family.name;
      forgetRules(family);
      redraw();
    };
    return html`<div class="family">
      <p role="status">${t("family.saved", family)}</p>${button(t("family.forget"), forget, { id: "forget-family" })}
    </div>`;
  };
}
