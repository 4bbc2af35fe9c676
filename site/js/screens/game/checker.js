// Judges a hand that the player picks, for settling an argument at a real table.
//
// Every part keeps its size and place from the first card to the verdict, so nothing moves under a finger.
import { html, nothing } from "lit-html";
import { arrangedHand, chip, wildChips } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { cardName, RANKS, SUITS } from "../../i18n/cards.js";
import { rich, t } from "../../i18n/i18n.js";
import { distanceText } from "../../i18n/phrases.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { ownTitle } from "../../services/saved-rules.js";
import { shownView } from "../../services/scenes.js";
import { optionPicker, presetPicker } from "./rule-picker.js";

/** @import { CheckedHand, HandVerdict, RulesView } from "../../protocol/messages.js" */
/** @import { Draft } from "./rule-picker.js" */

const PACK = [...SUITS].map((suit) => RANKS.map((rank) => rank + suit));
const SLOTS = 10;

/** @param {HandVerdict} verdict */
function verdictTemplate({ reason, discards, distance, hand, useful, wilds }) {
  const cards = html`<span data-testid="winning-discards">${discards.map(chip)}</span>`;
  return html`<p><b class=${distance ? "loses" : "wins"}>${t(distance ? "checker.incomplete" : "checker.complete")}</b>
      ${rich(`checker.${reason}`, { cards, count: discards.length, distance: distanceText(distance) })}</p>
    ${arrangedHand(hand, wilds)}
    ${useful.length ? html`<p class="chips">${t("checker.useful")} ${useful.map(chip)}</p>` : nothing}
    ${wilds.length ? html`<p class="chips">${t("table.wild")}: ${wildChips(wilds)}</p>` : nothing}`;
}

/** @param {Draft} draft */
const chooseRules = (draft) =>
  openScreen({
    id: "checker-rules",
    title: () => t("checker.rules"),
    inputs: () => draft,
    load: () => device.ask("draft", draft),
    body: (_, view) => [
      presetPicker(draft, view),
      view.forVerdict.map((option) => optionPicker(draft, view, option)),
    ],
    footer: (close) => button(t("checker.done"), close, { id: "done", kind: "main" }),
  });

/** @param {string} [start] the rules; by default, those of the table that is showing */
export function openChecker(start = shownView()?.rules.text ?? "base") {
  const draft = { start, changes: {} };
  /** @type {RulesView} */
  let rules;
  /** @type {{cards: string[], turned: string | null}} As tapped, so that quick taps need not wait for Python. */
  const picked = { cards: [], turned: null };
  const turnsACard = () => rules.options.wild !== "none";
  const lacksTurned = () => turnsACard() && !picked.turned;

  /** @param {string} card */
  function add(card) {
    if (lacksTurned()) picked.turned = card;
    else picked.cards.push(card);
  }

  /** @param {CheckedHand} hand */
  function body({ cards }) {
    const pick = (/** @type {string} */ card) =>
      button(chip(card), () => add(card), {
        id: `pick-${card}`,
        kind: "plain repeats",
        off: lacksTurned() ? card === "JK" : cards.length === SLOTS,
      });
    const turned = html`${t("table.turned")} ${picked.turned ? chip(picked.turned) : "?"}`;
    const title = html`<span>${t("rules.of", { name: ownTitle(rules) })}</span>`;
    return html`<div class="checker-tools">
        ${button(title, () => chooseRules(draft), { id: "checker-rules" })}
        ${turnsACard() ? button(turned, () => (picked.turned = null), { id: "pick-turned", pressed: lacksTurned() }) : nothing}
        ${button(t("checker.clear"), () => (picked.cards = []), { id: "clear", off: !cards.length })}
      </div>
      ${PACK.map(
        (suit, at) =>
          html`<div class="picker">${suit.map(pick)}${!at && rules.options.jokers === "yes" ? pick("JK") : nothing}</div>`,
      )}`;
  }

  /** @param {CheckedHand} hand */
  function footer({ cards, refused, missing, verdict }) {
    const slot = (/** @type {string | undefined} */ card, /** @type {number} */ at) =>
      card
        ? button(chip(card), () => (picked.cards = cards.filter((_, other) => other !== at)), {
            kind: "plain",
            label: t("checker.remove", { card: cardName(card) }),
          })
        : html`<span class="empty"></span>`;
    const step = lacksTurned() ? "turned" : cards.length ? "more" : "how";
    return html`<div class="picked" data-testid="picked">${Array.from({ length: SLOTS }, (_, at) => slot(cards[at], at))}</div>
      <div class="verdict" role="status" tabindex="0" data-testid="verdict">
        ${refused ? html`<p class="problem">${rich("checker.no-more", { card: chip(refused) })}</p>` : nothing}
        ${verdict ? verdictTemplate(verdict) : html`<p>${t(`checker.${step}`, { count: missing })}</p>`}
        ${verdict && cards.length === SLOTS ? html`<p class="note">${t("checker.full")}</p>` : nothing}
      </div>`;
  }

  openScreen({
    id: "checker",
    title: () => t("menu.checker"),
    inputs: () => [draft, picked],
    async load() {
      ({ rules } = await device.ask("draft", draft));
      return device.ask("check", { rules: rules.text, ...picked });
    },
    body: (_, hand) => body(hand),
    footer: (_, hand) => footer(hand),
  });
}
