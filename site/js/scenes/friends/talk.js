// Choosing a set phrase, and what is heard of the others'.
import { html } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { afterClosingScreens, openScreen } from "../../services/dialogs.js";
import { choices, choose } from "../../services/friends.js";

/** @import { Phrase } from "../../protocol/messages.js" */

/**
 * A reaction is a picture, with no words.
 * @param {Phrase} phrase
 */
export const phraseKind = (phrase) => (/\p{L}/u.test(t(`friends.phrase.${phrase}`)) ? "" : "reaction");

/** @param {"muted" | "signals"} name */
const choiceToggle = (name) =>
  html`<label class="toggle">${t(`friends.choice.${name}`)}
    <input type="checkbox" name=${name} .checked=${choices()[name]} @change=${() => choose({ [name]: !choices()[name] })}>
  </label>`;

/** @param {import("./party.js").Party} party */
export function openPhrases(party) {
  const option = (/** @type {Phrase} */ phrase) =>
    button(
      t(`friends.phrase.${phrase}`),
      afterClosingScreens(() => party.act({ kind: "say", phrase })),
      {
        id: `say-${phrase}`,
        kind: phraseKind(phrase),
      },
    );
  openScreen({
    id: "phrases",
    title: () => t("friends.say"),
    body: () =>
      html`<div class="phrase-list">${party.view?.phrases.map(option)}</div>${choiceToggle("muted")}${choiceToggle("signals")}`,
  });
}
