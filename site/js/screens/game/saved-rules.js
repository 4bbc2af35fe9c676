// Saving the rules that are being chosen under a name, and forgetting them.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, fieldValue } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { MAX_SAVED_RULES } from "../../platform/storage/preferences.js";
import { confirm } from "../../services/dialogs.js";
import { redraw } from "../../services/redraw.js";
import { forgetRules, savedRulesLike, savedRulesNamed, saveRules } from "../../services/saved-rules.js";

/** @param {import("../../platform/python/rules-draft.js").RulesDraft} draft */
export function rulesSaver(draft) {
  let typed = "";
  let refusal = "";

  /** A preset has its name already, and so have saved rules. */
  const needsName = () => draft.rules.changed && !savedRulesLike(draft.rules);

  /** @returns {Promise<boolean>} whether they were saved */
  async function save() {
    const name = typed.trim().replace(/\s+/g, " ");
    const { text } = await draft.settled();
    const older = savedRulesNamed(name);
    refusal = "";
    if (!name) refusal = t("saved-rules.unnamed");
    else if (draft.lacksLives) refusal = t("new.lives-needed", { most: draft.catalogue.limits.lives });
    else if (older && !(await confirm("saved-rules.replace", () => t("saved-rules.replace.text", older))))
      return false;
    else if (saveRules({ name, rules: text })) typed = "";
    else refusal = t("saved-rules.full", { most: MAX_SAVED_RULES });
    redraw();
    return !refusal;
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    save();
  }

  /** @param {import("../../platform/storage/preferences.js").SavedRules} saved */
  async function forget(saved) {
    if (await confirm("saved-rules.forget", () => t("saved-rules.forget.text", saved))) forgetRules(saved);
    redraw();
  }

  function template() {
    if (needsName())
      return html`<form class="family" @submit=${submit}>
        <label for="family-name">${t("saved-rules.save-as")}</label>
        <input id="family-name" name="family-name" maxlength=${draft.catalogue.limits.name} autocomplete="off" enterkeyhint="done"
          placeholder=${t("saved-rules.example")} .value=${live(typed)} @input=${(/** @type {Event} */ event) => (typed = fieldValue(event))}>
        <button class="button" data-testid="save-family">${t("saved-rules.save")}</button>
        ${refusal ? html`<p class="problem" role="alert">${refusal}</p>` : nothing}
      </form>`;
    const saved = savedRulesLike(draft.rules);
    // The button stands where the field was, and nothing takes the place of Save.
    return saved
      ? html`<div class="family saved">
          <p role="status">${t("saved-rules.saved", saved)}</p>
          ${button(t("saved-rules.forget"), () => forget(saved), { id: "forget-family" })}
        </div>`
      : nothing;
  }

  /** Someone who types a name and then deals means to keep it. False if that could not be done. */
  async function saveIfNamed() {
    if (!typed.trim() || !needsName() || (await save())) return true;
    document.getElementById("family-name")?.focus();
    return false;
  }

  return { template, saveIfNamed };
}
