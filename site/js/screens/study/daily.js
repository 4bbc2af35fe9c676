// How a daily deal went: the lines under its result, and the comparison with friends and the expert.
import { html, nothing } from "lit-html";
import { chip } from "../../components/cards.js";
import { button, select } from "../../components/controls.js";
import { endingText, friendName } from "../../i18n/daily.js";
import { dayName } from "../../i18n/days.js";
import { rich, t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { reportFailure } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";

/** @import { DailyResult, Departure, PlayedTurn, Scorecard, TableView } from "../../protocol/messages.js" */
/** @typedef {DailyResult & {friends: Scorecard[]}} Judged `friends` fills up as the `rivals` are judged. */
/** @typedef {{name: string, card: Scorecard}} Entrant */

const YOUR_SEAT = 0;

/** @param {Judged} judged */
function summary({ own, expert, friends }) {
  const line = (/** @type {unknown} */ text) => html`<span class="line">${text}</span> `;
  const values = (/** @type {Scorecard} */ card) => ({
    name: html`<bdi>${friendName(card.name)}</bdi>`,
    ending: endingText(card),
    percent: card.givenAway,
  });
  const [friend] = friends;
  const more = friends.length > 1 ? t("daily.more-friends", { count: friends.length - 1 }) : "";
  return [
    line([rich("daily.yours", values(own)), " ", own.counts ? "" : t("daily.not-counted")]),
    friend
      ? html`<span class="line" data-testid="rival">${rich("daily.theirs", values(friend))} ${more}</span>`
      : line(t("daily.experts", { ending: endingText(expert) })),
  ];
}

/**
 * Best first.
 * @param {Entrant[]} entrants
 */
function scorecards(entrants) {
  const row = (/** @type {Entrant} */ { name, card }) => html`<tr>
    <th scope="row"><bdi>${name}</bdi> <small>${endingText(card)} ${card.counts ? nothing : `(${t("daily.practice")})`}</small></th>
    <td><b>${card.givenAway}%</b></td>
  </tr>`;
  return html`<table class="scorecards" data-testid="scorecards">
    <thead><tr><th scope="col">${t("daily.result")}</th><th scope="col">${t("daily.given-away")}</th></tr></thead>
    <tbody>${[...entrants].sort((one, other) => one.card.givenAway - other.card.givenAway).map(row)}</tbody>
  </table>`;
}

/**
 * @param {Entrant} entrant
 * @param {{step: number, text: () => unknown}} [remark]
 */
function openReplay({ name, card }, remark) {
  const source = { link: card.link, name: name === t("seat.you") ? "" : name };
  return go("replay", source, { step: 0, text: () => t("replay.dealt"), ...remark, seat: YOUR_SEAT });
}

/**
 * @param {Entrant} entrant
 * @param {Departure} departure
 */
function departureButton(entrant, { step, expert, cost }) {
  const [kind, card] = expert.split(" ");
  const text = () => rich(`daily.expert-${kind}`, { card: card && chip(card) });
  const percent = Math.round(100 * cost);
  const content = html`${text()} <b>${t(percent ? "daily.cost" : "daily.as-good", { percent })}</b>`;
  return button(content, () => openReplay(entrant, { step, text }), {
    id: "departure",
    kind: `departure ${percent ? "costly" : ""}`,
  });
}

/**
 * @param {Entrant} entrant
 * @param {PlayedTurn | undefined} turn
 */
function turnCell(entrant, turn) {
  if (!turn) return html`<td></td>`;
  return html`<td>
    <span class="moves">
      <span>${rich(turn.took ? "daily.took" : "daily.drew", { card: chip(turn.drawn) })}</span>
      <span>${rich("daily.threw", { card: chip(turn.thrown) })}</span>
    </span>
    ${turn.departures.map((departure) => departureButton(entrant, departure))}
  </td>`;
}

/** @param {Entrant[]} pair */
function turnByTurn(pair) {
  const turns = Array.from({ length: Math.max(...pair.map(({ card }) => card.turns)) }, (_, at) => at);
  const row = (/** @type {number} */ at) =>
    html`<tr><th scope="row">${at + 1}</th>${pair.map((one) => turnCell(one, one.card.played[at]))}</tr>`;
  const replay = (/** @type {Entrant} */ one) =>
    html`<td>${button(t("replay"), () => openReplay(one), { id: "daily-replay" })}</td>`;
  return html`<table class="turns" data-testid="turns">
    <thead><tr><td class="turn-number"></td>${pair.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`)}</tr></thead>
    <tbody>${turns.map(row)}<tr><td></td>${pair.map(replay)}</tr></tbody>
  </table>`;
}

/**
 * @param {Judged} judged
 * @param {TableView} view
 */
function openComparison({ day, own, expert, friends }, view) {
  let chosen = 0;
  const choose = (/** @type {string} */ value) => {
    chosen = Number(value);
    redraw();
  };
  const body = () => {
    const you = { name: t("seat.you"), card: own };
    const others = [
      ...friends.map((card) => ({ name: friendName(card.name), card })),
      { name: t("daily.expert"), card: expert },
    ];
    const picker = select({
      name: "beside",
      label: t("daily.beside"),
      options: others.map(({ name }, at) => [String(at), name]),
      value: String(chosen),
      choose,
    });
    return html`${scorecards([you, ...others])}
      <p class="note">${t("daily.method")}</p>
      ${friends.length ? html`<p class="beside">${t("daily.beside")} ${picker}</p>` : nothing}
      ${turnByTurn([you, ...others.slice(chosen, chosen + 1)])}`;
  };
  openScreen({
    id: "comparison",
    title: () => t("daily.title", { date: dayName(day, { day: "numeric", month: "short" }) }),
    body,
    footer: (close) => [
      button(t("review"), () => go("review", view.roundId, YOUR_SEAT), { id: "review" }),
      button(t("daily.again"), () => device.change("daily-again", {}).then(close, reportFailure), {
        id: "daily-again",
      }),
    ],
  });
}

/**
 * One friend a request, and none once another table is showing, so that no move queues behind them.
 * @param {TableView} view
 * @param {(template: () => unknown) => void} show
 */
export async function loadDailyResult(view, show) {
  const isShowing = () => device.state?.shown?.view === view;
  if (!isShowing()) return;
  /** @type {Judged} */
  const judged = { ...(await device.ask("daily-result", {})), friends: [] };
  show(
    () => html`<p class="daily-summary" data-testid="daily-summary">${summary(judged)}</p>
      ${button(t("share"), () => go("share-daily", judged), { id: "share-daily" })}
      ${button(t("daily.compare"), () => openComparison(judged, view), { id: "compare" })}`,
  );
  for (const rival of judged.rivals) {
    redraw();
    if (!isShowing()) return;
    judged.friends.push(await device.ask("daily-rival", { rival }));
  }
  redraw();
}
