// Screens that only show what is already known: rules, scores, moves, discards and keys.
import { html, nothing } from "lit-html";
import { rich, t } from "../i18n.js";
import { card, chip } from "../parts/cards.js";
import { button } from "../parts/controls.js";
import { state } from "../state.js";
import { SHORTCUTS } from "../table/keys.js";
import { rulesTitle, seatName } from "../words.js";
import { openNewGame } from "./new-game.js";
import { matters } from "./rule-picker.js";
import { openScreen } from "./screen.js";
import { shareTable } from "./share.js";

/** @import { Seat, TableEvent, View } from "../protocol.js" */

/** @param {string} id @param {string} title @param {(view: View) => unknown} body @param {(view: View, close: () => void) => unknown} [footer] */
function openForView(id, title, body, footer) {
  openScreen({
    id,
    title: () => t(title),
    body: () => state.view && body(state.view),
    footer: (close) => state.view && footer?.(state.view, close),
  });
}

/** @param {View} view */
function rulesBody({ rules }) {
  const rows = Object.entries(rules.options).filter(([option]) => matters(rules.options, option));
  return html`<h3>${rulesTitle(rules)}</h3>
    <dl class="terms">
      ${rows.map(
        ([option, value]) => html`<dt>${t(`rule.${option}`)}</dt>
          <dd>${option === "lives" ? value : html`<b>${t(`rule.${option}=${value}`)}.</b> ${t(`rule.${option}=${value}.help`)}`}</dd>`,
      )}
    </dl>`;
}

export const openRules = () =>
  openForView("rules", "menu.rules", rulesBody, (view, close) => {
    const change = () => {
      close();
      openNewGame();
    };
    return [
      button(t("share"), () => shareTable(view.rules.text, view.seats.length), { id: "share-table" }),
      button(t("menu.scores"), openScores),
      button(t("menu.new-game"), change, { kind: "main", off: state.status !== "ready" }),
    ];
  });

/** @param {View} view */
export function scoreboard({ seats, rules }) {
  const { scoring } = rules.options;
  /** @type {("wins" | "lives" | "folds")[]} */
  const columns =
    scoring === "wins" ? ["wins"] : scoring === "lives" ? ["lives", "wins"] : ["lives", "wins", "folds"];
  const ranked = [...seats.entries()].sort(
    ([, a], [, b]) => (b.lives ?? 0) - (a.lives ?? 0) || b.wins - a.wins,
  );
  return html`<table>
    <thead><tr><th scope="col">${t("scores.seat")}</th>${columns.map((column) => html`<th scope="col">${t(`scores.${column}`)}</th>`)}</tr></thead>
    <tbody>
      ${ranked.map(
        ([at, seat]) => html`<tr>
          <th scope="row"><bdi>${seatName(seats, at)}</bdi>
            <small>${seat.bot ? t(`level.${seat.bot}`) : nothing} ${seat.status === "playing" ? nothing : t(`seat.${seat.status}`)}</small></th>
          ${columns.map((column) => html`<td>${seat[column]}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

export const openScores = () => openForView("scores", "menu.scores", scoreboard);

/** @param {Seat[]} seats @param {TableEvent} event */
export const eventLine = (seats, { kind, seat, card: name }) =>
  rich(`event.${kind}`, { name: html`<b><bdi>${seatName(seats, seat)}</bdi></b>`, card: name && chip(name) });

export const openLog = () =>
  openForView("log", "log", ({ log, seats }) =>
    log.length
      ? html`<p class="note">${t("log.order")}</p>
          <ol class="lines" reversed>${[...log].reverse().map((event) => html`<li>${eventLine(seats, event)}</li>`)}</ol>`
      : html`<p>${t("log.empty")}</p>`,
  );

export const openDiscards = () =>
  openForView(
    "discards",
    "table.pile-title",
    ({ discards, wilds }) =>
      html`<p class="note">${t(discards.length ? "table.pile-order" : "table.pile-empty")}</p>
      <div class="spread">${[...discards].reverse().map((name) => card(name, wilds))}</div>`,
  );

export function openKeys() {
  const row = (/** @type {string} */ name) =>
    html`<dt><kbd>${t(`key.${name}`)}</kbd></dt><dd>${t(`key.${name}.help`)}</dd>`;
  openScreen({
    id: "keys",
    title: () => t("menu.keys"),
    body: () =>
      html`<dl class="terms">${["tab", "arrows", "shift", "enter", "escape", ...Object.keys(SHORTCUTS)].map(row)}</dl>`,
  });
}
