// Set phrases: choosing one, and showing what the others have said.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { notify } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { stored } from "../instances.js";
import { personWith } from "../session/news.js";
import { PHRASES } from "../session/phrases.js";

/** @import { Person, Phrase } from "../../protocol/messages.js" */
/** @import { News } from "../session/news.js" */
/** @import { Party } from "./party.js" */

const SHOWN_FOR = 4000;

/**
 * A reaction is a picture, with no words.
 * @param {Phrase} phrase
 */
const kindOf = (phrase) => (/\p{L}/u.test(t(`friends.phrase.${phrase}`)) ? "" : "reaction");

export class Bubbles {
  /**
   * By person.
   * @type {Map<string, {phrase: Phrase}>}
   */
  #showing = new Map();
  /**
   * What was said before this page opened is not shown.
   * @type {number | undefined}
   */
  #last;
  #host = "";

  /** @param {News} news */
  follow(news) {
    const { said, me, from } = news;
    // Each host numbers phrases by its own clock.
    if (this.#host !== from) this.#last = undefined;
    const fresh = said.filter(({ number, person }) => number > (this.#last ?? Infinity) && person !== me);
    this.#host = from;
    this.#last = Math.max(this.#last ?? 0, ...said.map(({ number }) => number));
    if (fresh.length === 0 || stored.choices.muted) return;
    for (const { person, phrase } of fresh) {
      const speaker = personWith(news, person);
      if (speaker) this.show(speaker, phrase);
    }
  }

  /**
   * Someone with no seat has no face on the table for a bubble to come from.
   * @param {Person} speaker
   * @param {Phrase} phrase
   */
  show({ id: person, name, seat }, phrase) {
    if (seat === null)
      return notify({ code: `said-${person}`, text: () => `${name}: ${t(`friends.phrase.${phrase}`)}` });
    const bubble = { phrase };
    this.#showing.set(person, bubble);
    setTimeout(() => {
      if (this.#showing.get(person) === bubble) this.#showing.delete(person);
      redraw();
    }, SHOWN_FOR);
  }

  /** @param {string} person */
  template(person) {
    const phrase = this.#showing.get(person)?.phrase;
    return phrase
      ? html`<span class="bubble ${kindOf(phrase)}" data-testid="phrase" role="status">${t(`friends.phrase.${phrase}`)}</span>`
      : nothing;
  }
}

/** @param {"muted" | "signals"} name */
export function choiceToggle(name) {
  const on = stored.choices[name];
  const change = () => {
    stored.choose({ [name]: !on });
    redraw();
  };
  return html`<label class="toggle">${t(`friends.choice.${name}`)}
    <input type="checkbox" name=${name} .checked=${on} @change=${change}>
  </label>`;
}

/** @param {Party} party */
export function openPhrases(party) {
  /**
   * @param {Phrase} phrase
   * @param {() => void} close
   */
  function say(phrase, close) {
    if (party.me && party.client.say(phrase)) party.bubbles.show(party.me, phrase);
    else notify({ code: "said", text: () => t("friends.too-talkative") });
    close();
  }
  openScreen({
    id: "phrases",
    title: () => t("friends.say"),
    body: (close) => html`<div class="phrase-list">
        ${PHRASES.map((phrase) => button(t(`friends.phrase.${phrase}`), () => say(phrase, close), { id: `say-${phrase}`, kind: kindOf(phrase) }))}
      </div>
      ${choiceToggle("muted")}${choiceToggle("signals")}`,
  });
}
