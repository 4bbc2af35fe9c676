// Judges a hand that the player picks, for settling an argument at a real table.
//
// Every part keeps its size and place from the first card to the verdict, so nothing moves under a finger.
import { html, nothing } from "lit-html";
import { arrangedHand, chip, wildChips } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { cardName, RANKS, SUITS } from "../../i18n/cards.js";
import { rich, t } from "../../i18n/i18n.js";
import { distanceText } from "../../i18n/phrases.js";
import { Refusal } from "../../protocol/refusal.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { failureText, reportFailure } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { ownTitle } from "../../services/saved-rules.js";
import { shownView } from "../../services/scenes.js";
import { draftOf, optionPicker, presetPicker } from "./rule-picker.js";

/** @import { HandVerdict } from "../../protocol/messages.js" */
/** @typedef {{cards: string[], turned: string | null}} Picked */

const PACK = [...SUITS].map((suit) => RANKS.map((rank) => rank + suit));
const HAND_SIZE = 9;
const AFTER_A_DRAW = 10;

/**
 * @param {HandVerdict} verdict
 * @param {number} count of cards
 */
function reason({ complete, discards, distance }, count) {
  const cards = html`<span data-testid="winning-discards">${discards.map(chip)}</span>`;
  if (distance) return `${count > HAND_SIZE ? t("checker.no-discard") : ""} ${distanceText(distance)}.`;
  if (count === HAND_SIZE) return t("checker.complete-nine");
  return rich(complete ? "checker.complete-ten" : "checker.discard", { cards, count: discards.length });
}

/**
 * @param {HandVerdict} verdict
 * @param {number} count of cards
 */
function verdictTemplate(verdict, count) {
  const { hand, useful, wilds } = verdict;
  const wins = verdict.distance === 0;
  return html`<p><b class=${wins ? "wins" : "loses"}>${t(wins ? "checker.complete" : "checker.incomplete")}</b>
      ${reason(verdict, count)}</p>
    ${arrangedHand(hand, wilds)}
    ${useful.length ? html`<p class="chips">${t("checker.useful")} ${useful.map(chip)}</p>` : nothing}
    ${wilds.length ? html`<p class="chips">${t("table.wild")}: ${wildChips(wilds)}</p>` : nothing}`;
}

/** @param {unknown} error */
const refusalTemplate = (error) =>
  html`<p class="problem">${
    error instanceof Refusal && error.code === "too-many-copies"
      ? rich("checker.no-more", { card: chip(String(error.values.card)) })
      : t("notice.refused", { cause: failureText(error) })
  }</p>`;

/** @param {string} [rules] by default, those of the table that is showing */
export async function openChecker(rules = shownView()?.rules.text ?? "base") {
  const draft = await draftOf(rules);
  /** @type {Picked} */
  let picked = { cards: [], turned: null };
  /** @type {HandVerdict | null} */
  let verdict = null;
  /** @type {unknown} */
  let refusal = null;
  let edits = Promise.resolve();

  const turnsACard = () => draft.options.wild !== "none";
  const lacksTurned = () => turnsACard() && !picked.turned;

  /**
   * Edits wait their turn, so that quick taps are judged in order.
   * @param {() => Partial<Picked>} change
   * @param {boolean} adds whether it is dropped if Python refuses the result
   */
  function edit(change, adds = false) {
    edits = edits.then(async () => {
      const proposed = { ...picked, ...change() };
      try {
        verdict = await device.ask("check", { rules: (await draft.settled()).text, ...proposed });
        [picked, refusal] = [proposed, null];
      } catch (error) {
        refusal = refusalTemplate(error);
        if (!adds) [picked, verdict] = [proposed, null];
      }
      redraw();
    });
  }

  /** @param {string} card */
  const withCard = (card) =>
    lacksTurned() ? { turned: card } : { cards: [...picked.cards, card].slice(0, AFTER_A_DRAW) };
  const isFull = () => picked.cards.length >= AFTER_A_DRAW && !lacksTurned();
  /** @param {string} card */
  const pickButton = (card) =>
    button(chip(card), () => edit(() => withCard(card), true), {
      id: `pick-${card}`,
      kind: "plain repeats",
      off: isFull(),
    });

  /** @param {number} at */
  function slot(at) {
    const { cards } = picked;
    const card = cards[at];
    if (!card) return html`<span class="empty"></span>`;
    // A second tap, before the first has been drawn, finds other cards and removes nothing.
    const remove = () => (picked.cards === cards ? { cards: cards.filter((_, other) => other !== at) } : {});
    return button(chip(card), () => edit(remove), {
      kind: "plain",
      label: t("checker.remove", { card: cardName(card) }),
    });
  }

  function chooseRules() {
    /** @param {Promise<unknown>} change */
    const edited = (change) => change.then(() => edit(() => ({})), reportFailure);
    openScreen({
      id: "checker-rules",
      title: () => t("checker.rules"),
      body: () => [
        presetPicker(draft, edited),
        draft.view.forVerdict.map((option) => optionPicker(draft, edited, option)),
      ],
      footer: (close) => button(t("checker.done"), close, { id: "done", kind: "main" }),
    });
  }

  const turnedButton = () =>
    button(
      html`${t("table.turned")} ${picked.turned ? chip(picked.turned) : "?"}`,
      () => edit(() => ({ turned: null })),
      {
        id: "pick-turned",
        pressed: lacksTurned(),
      },
    );

  function nextStep() {
    const count = HAND_SIZE - picked.cards.length;
    if (lacksTurned()) return t("checker.turned");
    return count === HAND_SIZE ? t("checker.how") : count > 0 ? t("checker.more", { count }) : "";
  }

  openScreen({
    id: "checker",
    title: () => t("menu.checker"),
    body: () => html`
      <div class="checker-tools">
        ${button(html`<span>${t("rules.of", { name: ownTitle(draft.rules) })}</span>`, chooseRules, { id: "checker-rules" })}
        ${turnsACard() ? turnedButton() : nothing}
        ${button(t("checker.clear"), () => edit(() => ({ cards: [] })), { id: "clear", off: !picked.cards.length })}
      </div>
      ${PACK.map(
        (suit, at) =>
          html`<div class="picker">${suit.map(pickButton)}${!at && draft.options.jokers === "yes" ? pickButton("JK") : nothing}</div>`,
      )}`,
    footer: () => html`
      <div class="picked" data-testid="picked">${Array.from({ length: AFTER_A_DRAW }, (_, at) => slot(at))}</div>
      <div class="verdict" role="status" tabindex="0" data-testid="verdict">
        ${refusal}
        ${verdict ? verdictTemplate(verdict, picked.cards.length) : html`<p>${nextStep()}</p>`}
        ${isFull() ? html`<p class="note">${t("checker.full")}</p>` : nothing}
      </div>`,
  });
}
