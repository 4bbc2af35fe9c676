// Choosing a set phrase, and what is heard of the others'.
import { html } from "lit-html";
import { button, toggle } from "../../components/controls.js";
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
function choiceToggle(name) {
  const isOn = choices()[name];
  return toggle({ name, label: t(`friends.choice.${name}`), isOn, flip: () => choose({ [name]: !isOn }) });
}

/** @param {import("./party.js").Party} party */
export function openPhrases(party) {
  const option = (/** @type {Phrase} */ phrase) => {
    const say = afterClosingScreens(() => party.act({ kind: "say", phrase }));
    return button(t(`friends.phrase.${phrase}`), say, { id: `say-${phrase}`, kind: phraseKind(phrase) });
  };
  openScreen({
    id: "phrases",
    title: () => t("friends.say"),
    body: () =>
      html`<div class="phrase-list">${party.view?.phrases.map(option)}</div>${choiceToggle("muted")}${choiceToggle("signals")}`,
  });
}
