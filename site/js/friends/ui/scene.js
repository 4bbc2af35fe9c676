// A table of friends on the page's board. There are no hints.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { rulesPill, tableButtons } from "../../scenes/bar.js";
import { matchDetails } from "../../scenes/ending.js";
import { devicePanel } from "../../scenes/panels.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { claimButton } from "./claims.js";
import { withPython } from "./history.js";
import { homeTemplate } from "./home.js";
import { lobbyTemplate } from "./lobby.js";
import { obstaclePanel, passingPanel } from "./obstacles.js";
import { openPeople } from "./people.js";
import { openPhrases } from "./talk.js";
import { absence, afterResult, claimWait, takeOverButton, trouble, waitTemplate } from "./waits.js";

/** @import { Slots } from "../../board/types.js" */
/** @import { Person, Result, TableView } from "../../protocol/messages.js" */
/** @import { Party } from "./party.js" */

/**
 * @param {Party} party
 * @param {number} seat
 */
function badge(party, seat) {
  const person = party.personIn(seat);
  if (!person) return nothing;
  const state = person.standIn ? "stand-in" : "away";
  return html`${person.away && person !== party.me ? html`<span class="absent" data-testid="away">${t(`friends.tag.${state}`)}</span>` : nothing}
    ${party.bubbles.template(person.id)}`;
}

/**
 * What a match did to the group's standings, or else to the evening's.
 * @param {Party} party
 * @param {TableView} view
 */
function ending({ news }, view) {
  const { group, evening = [] } = news ?? {};
  const [title, rows] = group?.standings.length
    ? [group.name, group.standings]
    : [t("friends.evening"), evening];
  return matchDetails(view, {
    title,
    rows: rows.map((row) => ({ ...row, climbed: row.placeBefore ? row.placeBefore - row.place : 0 })),
  });
}

/**
 * @param {Party} party
 * @param {TableView} view
 * @param {Result} result
 */
function resultButtons(party, { me, roundId }, { onward, hands }) {
  const isOwnRound = me !== null && party.visit.collected.includes(roundId);
  const source = isOwnRound ? { round: roundId } : { link: party.roundLink ?? "" };
  const note = trouble(party) ?? afterResult(party);
  const id = onward === "next" ? "next-round" : "rematch";
  const onwardLabel = party.isBehind ? "friends.rejoin" : `result.${onward === "next" ? "next" : "rematch"}`;
  const label = party.client.obstacle === "closed" ? "friends.done" : onwardLabel;
  const takeOver = takeOverButton(party);
  return [
    party.dealChecks.template(party.roundLink),
    note ? html`<p role="status">${note}</p>` : nothing,
    isOwnRound && hands[me]
      ? button(t("review"), () => withPython(() => go("review", roundId, me)), { id: "review" })
      : nothing,
    button(t("replay"), () => withPython(() => go("replay", source)), { id: "replay" }),
    takeOver === nothing
      ? button(t(label), () => party.moveOn(), { id, kind: "main", off: party.hasMovedOn })
      : takeOver,
  ];
}

/**
 * @param {Party} party
 * @param {Person} me
 */
function watching(party, { reserved, waitsForMatch, seat }) {
  const next = waitsForMatch ? "next-match" : "next-round";
  const hasSeatComing = (reserved ?? seat) !== null;
  const text =
    claimWait(party) ??
    t(party.host ? "friends.showing" : `friends.watching${hasSeatComing ? `.${next}` : ""}`);
  return html`<p class="watching" data-testid="watching">${text}</p>${hasSeatComing ? nothing : claimButton(party)}`;
}

/**
 * @param {Party} party
 * @param {TableView} view
 * @returns {Slots}
 */
function slots(party, view) {
  const { sending, me } = party;
  const always = {
    badge: (/** @type {number} */ seat) => badge(party, seat),
    tools: view.me === null ? nothing : undefined,
    actions: view.me === null && me ? watching(party, me) : undefined,
  };
  if (view.result) {
    const standings = view.result.champion === null ? nothing : ending(party, view);
    return { ...always, standings, onward: resultButtons(party, view, view.result) };
  }
  const [hindrance, takeOver] = [trouble(party), takeOverButton(party)];
  if (takeOver !== nothing) return { ...always, message: hindrance, actions: takeOver };
  if (me?.standIn && !hindrance) {
    const actions = button(t("friends.i-am-back"), () => party.session.setHere(true), {
      id: "i-am-back",
      kind: "main",
    });
    return { ...always, message: waitTemplate("stand-in-you"), actions };
  }
  const sent = sending && !party.host && waitTemplate(sending.move === "stock" ? "card" : "move");
  const message = hindrance ?? sent;
  return { ...always, ...(message ? { message } : absence(party, view.turn)) };
}

/**
 * @param {Party} party
 * @returns {import("../../services/scenes.js").Scene}
 */
export function friendsScene(party) {
  const hasPythonFailed = () => Boolean(party.host) && device.status === "failed";
  const isPassing = () => Boolean(party.host) && party.client.isLeaving;
  const shown = () => (hasPythonFailed() || isPassing() ? null : party.view);
  const isLoading = () => Boolean(party.host) && (!party.host?.latest || hasPythonFailed());
  return {
    phase() {
      const view = shown();
      if (hasPythonFailed() || (party.obstacle && !party.host)) return "error";
      if (isPassing()) return "wait";
      if (!view) return isLoading() ? "loading" : "lobby";
      if (view.result) return party.hasMovedOn ? "wait" : view.phase;
      return view.legal.length > 0 && !party.sending ? view.phase : "wait";
    },
    picture() {
      const view = shown();
      return view && { view, ready: !party.sending, slots: slots(party, view) };
    },
    panel() {
      if (isLoading()) return devicePanel();
      if (party.obstacle) return obstaclePanel(party, party.obstacle);
      if (isPassing()) return passingPanel(party);
      return party.isAtHome && party.visit.group
        ? homeTemplate(party, party.visit.group)
        : lobbyTemplate(party);
    },
    bar() {
      const view = shown();
      if (!view) return nothing;
      return [
        rulesPill(view),
        iconButton("say", t("friends.say"), () => openPhrases(party), { id: "phrases" }),
        iconButton("people", t("friends.people"), () => openPeople(party), { id: "open-people" }),
        tableButtons(),
      ];
    },
    onIntent(intent) {
      if (intent.type === "move") party.play(intent.move);
      else if (intent.type === "touch-pile") party.waitOutDoubleTap();
      else if (intent.type === "seat") go("moves", intent.seat);
    },
    // While a phone sleeps its owner is away, and if that is the host, everyone waits.
    keepsAwake: true,
    shortcuts: { next: () => party.moveOn() },
    onLeave: () => party.stepAway(),
  };
}
