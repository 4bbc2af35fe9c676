// How a daily deal went: the lines under its result, and the comparison with friends and the expert.
import { html, nothing } from "lit-html";
import { chip } from "../../components/cards.js";
import { button, iconButton, select } from "../../components/controls.js";
import { endingText, entrantName, finishText } from "../../i18n/daily.js";
import { dayName, today } from "../../i18n/days.js";
import { rich, t } from "../../i18n/i18n.js";
import { Answer } from "../../services/answers.js";
import { attempt, confirm, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { startDaily } from "../../services/side-games.js";

/** @import { DailyResult, Departure, Entrant, TableView } from "../../protocol/messages.js" */

const load = () => device.ask("daily-result", {});

/** @param {Entrant} entrant */
const scoreText = (entrant) =>
  rich(entrant.who === "you" ? "daily.yours" : entrant.counts ? "daily.theirs" : "daily.their-practice", {
    name: html`<bdi>${entrantName(entrant)}</bdi>`,
    ending: endingText(entrant),
    percent: entrant.givenAway,
  });

/** @param {DailyResult} result */
function summary({ own, expert, friends: [friend, ...more] }) {
  const others = more.length ? t("daily.more-friends", { count: more.length }) : "";
  return html`<span class="line">${scoreText(own)} ${own.counts ? "" : t("daily.not-counted")}</span>
    <span class="line" data-testid=${friend ? "rival" : nothing}>
      ${friend ? scoreText(friend) : t("daily.experts", { ending: endingText(expert) })} ${others}</span>`;
}

/**
 * @param {Entrant} entrant
 * @param {number} day
 */
function scorecard(entrant, day) {
  const [name, rival] = [entrantName(entrant), entrant.code];
  const remove = async () => {
    if (rival && (await confirm("daily.remove", { name })))
      await attempt(() => device.update("daily-remove", { day, rival }));
  };
  return html`<tr>
    <th scope="row"><bdi>${name}</bdi> <small>${finishText(entrant)}</small></th>
    <td><b>${entrant.givenAway}%</b></td>
    <td>${rival ? iconButton("close", t("daily.remove", { name }), remove, { id: "remove-rival" }) : nothing}</td>
  </tr>`;
}

/**
 * @param {Entrant} entrant
 * @param {{step: number, text: () => unknown}} [remark]
 */
const openReplay = (entrant, remark) =>
  go("replay", { link: entrant.link, name: entrant.who === "you" ? "" : entrantName(entrant) }, remark);

/**
 * @param {Entrant} entrant
 * @param {Departure} departure
 */
function departureButton(entrant, { step, expert, cost }) {
  const [kind, card] = expert.split(" ");
  const text = () => rich(`daily.expert-${kind}`, { card: card && chip(card) });
  const percent = Math.round(100 * cost);
  const content = html`${text()} <b>${t(percent ? "daily.cost" : "daily.as-good", { percent })}</b>`;
  const options = { id: "departure", kind: `departure ${percent ? "costly" : ""}` };
  return button(content, () => openReplay(entrant, { step, text }), options);
}

/**
 * @param {Entrant} entrant
 * @param {number} at
 */
function turnCell(entrant, at) {
  const turn = entrant.played[at];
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
  const length = Math.max(...pair.map(({ turns }) => turns));
  return html`<table class="turns" data-testid="turns">
    <thead><tr><td class="turn-number"></td>${pair.map((one) => html`<th scope="col"><bdi>${entrantName(one)}</bdi></th>`)}</tr></thead>
    <tbody>
      ${Array.from({ length }, (_, at) => html`<tr><th scope="row">${at + 1}</th>${pair.map((one) => turnCell(one, at))}</tr>`)}
      <tr><td></td>${pair.map((one) => html`<td>${button(t("replay.watch"), () => openReplay(one), { id: "daily-replay" })}</td>`)}</tr>
    </tbody>
  </table>`;
}

/**
 * @param {number} day
 * @param {string} round
 */
function openComparison(day, round) {
  let value = "0";
  /** @param {DailyResult} result */
  function body({ own, friends, expert }) {
    const [others, label] = [[...friends, expert], t("daily.beside")];
    const options = others.map((one, at) => [`${at}`, entrantName(one)]);
    const picker = select({ name: "beside", label, options, value, choose: (chosen) => (value = chosen) });
    return html`<table class="scorecards" data-testid="scorecards">
        <thead><tr><th scope="col">${t("daily.result")}</th><th scope="col">${t("daily.given-away")}</th><td></td></tr></thead>
        <tbody>${[own, ...others].sort((one, other) => one.place - other.place).map((one) => scorecard(one, day))}</tbody>
      </table>
      <p class="note">${t("daily.method")}</p>
      ${friends.length ? html`<p class="beside">${label} ${picker}</p>` : nothing}
      ${turnByTurn([own, others[Number(value)] ?? friends[0] ?? expert])}`;
  }
  openScreen({
    id: "comparison",
    title: () => t("daily.title", { date: dayName(day, { day: "numeric", month: "short" }) }),
    load,
    body: (_, result) => body(result),
    footer: (close) => [
      button(t("review.open"), () => go("review", { round }), { id: "review" }),
      button(t("daily.again"), () => attempt(() => device.change("daily-again", {}).then(close)), {
        id: "daily-again",
      }),
    ],
  });
}

/** @type {{view: TableView, result: Answer<DailyResult>} | undefined} */
let judged;

/** @param {TableView} view of a daily deal that is over */
export function dailyResult(view) {
  if (judged?.view !== view) judged = { view, result: new Answer(load) };
  const [value, { failure }] = [device.isFree ? judged.result.value : undefined, judged.result];
  return html`<p class="daily-summary" data-testid="daily-summary">${value ? summary(value) : failure || t("review.working")}</p>
    ${button(t("share"), () => go("share-daily"), { id: "share-daily", off: !value })}
    ${button(t("daily.compare"), () => value && openComparison(value.day, view.roundId), { id: "compare", off: !value })}
    ${value && value.day < today() ? button(t("daily.todays"), () => startDaily(today()), { id: "todays-deal" }) : nothing}`;
}
