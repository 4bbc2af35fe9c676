// The whole table as one template: the bar, the felt, and whatever covers it.
import { html, nothing } from "lit-html";
import { retry, takeOver } from "../game/python.js";
import { t } from "../i18n.js";
import { dismiss } from "../notices.js";
import { back } from "../parts/cards.js";
import { button, iconButton } from "../parts/controls.js";
import { openBackup } from "../screens/backup.js";
import { openHint } from "../screens/hint.js";
import { openMenu } from "../screens/menu.js";
import { openLog, openRules } from "../screens/reference.js";
import { phase, state } from "../state.js";
import { rulesTitle, seatName } from "../words.js";
import { handTemplate } from "./hand.js";
import { proceed } from "./moves.js";
import { pilesTemplate } from "./piles.js";
import { progressTemplate, promptTemplate } from "./prompt.js";
import { resultTemplate, returnToOwnGame } from "./result.js";
import { seatsTemplate } from "./seats.js";

/** @import { View } from "../protocol.js" */

/** @param {View} view */
function tools(view) {
  const title = html`<span>${rulesTitle(view.rules)}<span class="round"> · ${t("table.round", { number: view.round })}</span></span>`;
  const canHint = view.legal.length > 0 && phase() === view.phase;
  return html`
    ${view.kind === "match" ? button(title, openRules, { id: "rules", kind: "pill" }) : button(html`<span>${t(`aside.leave-${view.kind}`)}</span>`, returnToOwnGame, { id: "leave", kind: "pill" })}
    ${view.kind === "lesson" ? nothing : iconButton("hint", t("hint"), openHint, { id: "hint", off: !canHint })}
    ${iconButton("log", t("log"), openLog, { id: "log" })}`;
}

/** @param {import("../state.js").Notice} notice */
const noticeTemplate = ({ code, text, sticky, offersBackup }) =>
  html`<div class="notice ${sticky ? "sticky" : "passing"}" data-testid="notice" data-code=${code}>
    <p>${text()}</p>
    ${offersBackup ? button(t("menu.backup"), openBackup) : nothing}
    ${sticky ? iconButton("close", t("close"), () => dismiss(code)) : nothing}
  </div>`;

/** @param {string} id @param {string} title @param {unknown} text @param {unknown} action */
const cover = (id, title, text, action) =>
  html`<section class="panel cover" data-testid=${id}>
    <span class="fan" aria-hidden="true">${back()}${back()}${back()}</span>
    <h2>${title}</h2>
    <p role=${id === "failure" ? "alert" : nothing}>${text}</p>
    ${action}
  </section>`;

/** What stands in place of the felt, if anything does. @param {View | null} view */
function coverTemplate(view) {
  if (state.status === "failed") {
    const cause = t(`fault.${state.fault?.code}`, { detail: state.fault?.detail ?? "" });
    return cover(
      "failure",
      t("fault"),
      cause,
      button(t("fault.retry"), retry, { id: "retry", kind: "main" }),
    );
  }
  if (state.status === "elsewhere") {
    return cover(
      "elsewhere",
      t("tabs.title"),
      t("tabs.text"),
      button(t("tabs.take-over"), takeOver, { id: "take-over", kind: "main" }),
    );
  }
  if (!view)
    return cover(
      "loading",
      t("loading"),
      t("loading.text"),
      html`${progressTemplate()}<a href="#how-to-play">${t("loading.read")}</a>`,
    );
  if (view.phase !== "handover") return null;
  const name = seatName(view.seats, view.turn);
  const show = button(t("handover.show", { name }), () => proceed("hand-over", "handover"), {
    id: "hand-over",
    kind: "main",
    off: phase() !== "handover",
  });
  return cover("handover", t("handover.title", { name }), t("handover.text"), show);
}

/** @param {View} view */
const stageTemplate = (view) =>
  html`<div class="stage ${view.kind} seats-${view.seats.length}" ?inert=${Boolean(view.result)}>
      <div class="felt">${seatsTemplate(view)}${pilesTemplate(view)}</div>
      ${promptTemplate(view)}
      ${handTemplate(view)}
    </div>
    ${view.result ? resultTemplate(view, view.result) : nothing}`;

export function tableTemplate() {
  const { view } = state;
  const covering = coverTemplate(view);
  return html`
    <div class="bar">
      <span class="wordmark" aria-hidden="true">Pife</span>
      ${view && state.status !== "failed" ? tools(view) : nothing}
      ${iconButton("menu", t("menu"), openMenu, { id: "menu" })}
    </div>
    <div class="notices" role="status">${state.notices.map(noticeTemplate)}</div>
    <div class="surface">${covering ?? (view && stageTemplate(view))}</div>
    <div class="flights" aria-hidden="true"></div>`;
}
