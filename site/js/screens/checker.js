// Judges a hand that the player picks, for settling an argument at a real table.
import { html, nothing } from "lit-html";
import { arrangedHand, chip } from "../components/cards.js";
import { button, select } from "../components/controls.js";
import { cardName, RANKS, SUITS } from "../i18n/cards.js";
import { rich, t } from "../i18n/i18n.js";
import { distanceText } from "../i18n/phrases.js";
import { openScreen } from "../services/dialogs.js";
import { device } from "../services/instances.js";
import { failureText, reportFailure } from "../services/notices.js";
import { redraw } from "../services/redraw.js";
import { shownView } from "../services/scenes.js";
import { draftOf, houseRules, presetPicker } from "./rule-picker.js";

/** @import { HandVerdict } from "../protocol/messages.js" */

const OPTIONS_FOR_MELDS = ["ace", "sets", "jokers", "wild", "wild_use", "ten"];
const PACK = [...SUITS].map((suit) => RANKS.map((rank) => rank + suit));
const HAND_SIZE = 9;
const AFTER_A_DRAW = 10;

/**
 * @param {HandVerdict} verdict
 * @param {number} count of cards
 */
function headline({ complete, discards, distance }, count) {
  const cards = html`<span class="chips" data-testid="winning-discards">${discards.map(chip)}</span>`;
  if (count === HAND_SIZE) return complete ? t("checker.complete") : distanceText(distance);
  if (distance) return `${t("checker.no-discard")} ${distanceText(distance)}.`;
  return rich(complete ? "checker.complete-ten" : "checker.discard", { cards, count: discards.length });
}

/**
 * @param {HandVerdict} verdict
 * @param {number} count of cards
 */
function verdictTemplate(verdict, count) {
  const { hand, useful, wilds } = verdict;
  return html`<p class="advice">${headline(verdict, count)}</p>${arrangedHand(hand, wilds)}
    ${wilds.length ? html`<p class="chips">${t("table.wild")}: ${wilds.map(chip)}</p>` : nothing}
    ${useful.length ? html`<p class="chips">${t("checker.useful")} ${useful.map(chip)}</p>` : nothing}`;
}

/** @param {import("../python/rules-draft.js").RulesDraft} draft */
function show(draft) {
  const { options } = draft;
  /** @type {string[]} */
  const cards = [];
  let turned = "";
  /** @type {unknown} */
  let answer = null;
  let asked = 0;

  const lacksTurned = () => options.wild !== "none" && !turned;
  /** @param {() => unknown} edit */
  const judgeAfter = async (edit) => {
    const mine = ++asked;
    await Promise.resolve(edit()).catch(reportFailure);
    answer = null;
    redraw();
    if (cards.length < HAND_SIZE || lacksTurned()) return;
    const reply = await device
      .ask("check", {
        rules: draft.rules.text,
        turned: options.wild === "none" ? null : turned,
        cards,
      })
      .then(
        (verdict) => verdictTemplate(verdict, cards.length),
        (error) => html`<p class="problem">${t("notice.refused", { cause: failureText(error) })}</p>`,
      );
    if (mine === asked) answer = reply;
    redraw();
  };
  const changeRules = (/** @type {Promise<unknown>} */ edit) => judgeAfter(() => edit);
  const pick = (/** @type {string} */ card) =>
    button(chip(card), () => judgeAfter(() => cards.push(card)), {
      id: `pick-${card}`,
      kind: "plain",
      off: cards.length >= AFTER_A_DRAW,
    });
  const picked = (/** @type {string} */ card, /** @type {number} */ at) =>
    button(chip(card), () => judgeAfter(() => cards.splice(at, 1)), {
      kind: "plain",
      label: t("checker.remove", { card: cardName(card) }),
    });
  const turnedPicker = () => html`<label class="toggle">${t("table.turned")}
    ${select({
      name: "turned",
      label: t("table.turned"),
      options: ["", ...PACK.flat()].map((card) => [card, card ? cardName(card) : "–"]),
      value: turned,
      choose: (card) => judgeAfter(() => (turned = card)),
    })}</label>`;

  openScreen({
    id: "checker",
    title: () => t("menu.checker"),
    body: () => html`
      <p class="note">${t(cards.length < AFTER_A_DRAW ? "checker.how" : "checker.full")}</p>
      ${options.wild === "none" ? nothing : turnedPicker()}
      ${PACK.map((suit) => html`<div class="picker">${suit.map(pick)}</div>`)}
      ${options.jokers === "yes" ? html`<div class="picker">${pick("JK")}</div>` : nothing}
      ${presetPicker(draft, changeRules)}
      ${houseRules(draft, changeRules, OPTIONS_FOR_MELDS)}`,
    footer: () => html`
      <div class="picked">${cards.map(picked)}
        ${cards.length ? button(t("checker.clear"), () => judgeAfter(() => cards.splice(0)), { id: "clear" }) : nothing}</div>
      <div class="verdict" role="status" data-testid="verdict">
        ${answer ?? (cards.length < HAND_SIZE ? t("checker.more", { count: HAND_SIZE - cards.length }) : lacksTurned() ? t("checker.turned") : nothing)}
      </div>`,
  });
}

export async function openChecker() {
  show(await draftOf(shownView()?.rules.text ?? "base"));
}
