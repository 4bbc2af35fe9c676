// A table of friends on the page's board. There are no hints.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { lookButtons, rulesPill } from "../../scenes/bar.js";
import { devicePanel } from "../../scenes/panels.js";
import { device } from "../../services/instances.js";
import { go } from "../../services/navigation.js";
import { withPython } from "./history.js";
import { lobbyTemplate } from "./lobby.js";
import { obstaclePanel } from "./obstacles.js";
import { openPeople } from "./people.js";
import { openPhrases } from "./talk.js";
import { absence, afterResult, trouble, waitTemplate } from "./waits.js";

/** @import { Slots } from "../../board/types.js" */
/** @import { Result, TableView } from "../../protocol/messages.js" */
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
 * @param {Party} party
 * @param {TableView} view
 * @param {Result} result
 */
function resultButtons(party, view, { onward, hands }) {
  const { me, roundId } = view;
  const source = me === null && party.roundLink ? { link: party.roundLink } : { round: roundId };
  const note = trouble(party) ?? afterResult(party);
  const id = onward === "next" ? "next-round" : "rematch";
  const label = party.isBehind ? "friends.rejoin" : onward === "next" ? "result.next" : "result.rematch";
  return [
    note ? html`<p role="status">${note}</p>` : nothing,
    me !== null && hands[me]
      ? button(t("review"), () => withPython(() => go("review", roundId, me)), { id: "review" })
      : nothing,
    button(t("replay"), () => withPython(() => go("replay", source)), { id: "replay" }),
    button(t(label), () => party.moveOn(), { id, kind: "main", off: party.hasMovedOn }),
  ];
}

/**
 * @param {Party} party
 * @param {TableView} view
 * @returns {Slots}
 */
function slots(party, view) {
  const { sending, me } = party;
  const watching = me?.promised === null ? "friends.watching" : "friends.watching-promised";
  const always = {
    badge: (/** @type {number} */ seat) => badge(party, seat),
    tools: view.me === null ? nothing : undefined,
    actions:
      view.me === null ? html`<p class="watching" data-testid="watching">${t(watching)}</p>` : undefined,
  };
  if (view.result) return { ...always, onward: resultButtons(party, view, view.result) };
  if (me?.standIn && !trouble(party)) {
    const actions = button(t("friends.i-am-back"), () => party.client.setHere(true), {
      id: "i-am-back",
      kind: "main",
    });
    return { ...always, message: waitTemplate("stand-in-you"), actions };
  }
  const sent = sending && party.role.guest && waitTemplate(sending.move === "stock" ? "card" : "move");
  const message = trouble(party) ?? sent;
  return { ...always, ...(message ? { message } : absence(party, view.turn)) };
}

/**
 * @param {Party} party
 * @returns {import("../../services/scenes.js").Scene}
 */
export function friendsScene(party) {
  const hasPythonFailed = () => Boolean(party.role.host) && device.status === "failed";
  const shown = () => (party.role.guest?.obstacle || hasPythonFailed() ? null : party.view);
  const isLoading = () => Boolean(party.role.host) && (!party.news || hasPythonFailed());
  return {
    phase() {
      const view = shown();
      if (party.role.guest?.obstacle || hasPythonFailed()) return "error";
      if (!view) return isLoading() ? "loading" : "lobby";
      if (view.result) return party.hasMovedOn ? "wait" : view.phase;
      return view.legal.length > 0 && !party.sending ? view.phase : "wait";
    },
    picture() {
      const view = shown();
      return view && { view, ready: !party.sending, slots: slots(party, view) };
    },
    panel() {
      const obstacle = party.role.guest?.obstacle;
      if (obstacle) return obstaclePanel(party, obstacle);
      return isLoading() ? devicePanel() : lobbyTemplate(party);
    },
    bar() {
      const view = shown();
      if (!view) return nothing;
      return [
        rulesPill(view),
        iconButton("say", t("friends.say"), () => openPhrases(party), { id: "phrases" }),
        iconButton("people", t("friends.people"), () => openPeople(party), { id: "people" }),
        lookButtons(view),
      ];
    },
    onIntent(intent) {
      if (intent.type === "move") party.play(intent.move);
      else if (intent.type === "touch-pile") party.waitOutDoubleTap();
      else if (intent.type === "seat") openPeople(party);
    },
    // While a phone sleeps its owner is away, and if that is the host, everyone waits.
    keepsAwake: true,
    shortcuts: { next: () => party.moveOn() },
    onLeave: () => party.stepAway(),
  };
}
