// A table of friends, as a source for the one table scene. There are no hints.
import { html, nothing } from "lit-html";
import { button, iconButton } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { DOUBLE_TAP } from "../../platform/timing/pacing.js";
import { openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { largeTextButton } from "../../services/large-text.js";
import { devicePanel } from "../panels.js";
import { tableScene } from "../table.js";
import { friendsPanel, offerButton } from "./lobby.js";
import { claimButton, leaveButton, openPeople } from "./people.js";
import { openPhrases } from "./talk.js";
import { waitTemplate } from "./words.js";

/** @import { DealVerdict, SessionView, TableView } from "../../protocol/messages.js" */
/** @import { SourceSlots } from "../table.js" */
/** @import { Party } from "./party.js" */

const MARKS = { fair: "✓", unchecked: "?", numbered: "#" };

/**
 * What this phone made of a round's shuffle. Only a failed check takes room.
 * @param {DealVerdict | undefined} verdict
 */
function dealMark(verdict) {
  if (!verdict) return nothing;
  const label = t(`friends.deal.${verdict}`);
  const explain = () =>
    openScreen({
      id: "shuffle",
      title: () => t("friends.shuffle"),
      body: () =>
        [`deal.${verdict}.text`, "shuffle.how", "shuffle.limits"].map(
          (key) => html`<p>${t(`friends.${key}`)}</p>`,
        ),
    });
  const isUnfair = verdict === "unfair";
  return html`<span class="fair-deal is-${verdict}" data-testid="fair-deal" data-verified=${verdict === "fair" ? "yes" : "no"}
    role=${isUnfair ? "alert" : nothing}>${button(isUnfair ? label : MARKS[verdict], explain, { id: "explain-shuffle", kind: "plain", label })}</span>`;
}

/**
 * @param {Party} party
 * @param {number} seat
 */
function badge({ view, announcer }, seat) {
  const tags = view?.room?.places[seat]?.person?.tags ?? [];
  const tag = tags.includes("you") ? null : tags.find((one) => one === "away" || one === "stand-in");
  return html`${tag ? html`<span class="absent" data-testid="away">${t(`friends.tag.${tag}`)}</span>` : nothing}${announcer.bubble(seat)}`;
}

/**
 * @param {Party} party
 * @param {SessionView} view
 * @param {TableView} shown
 * @returns {SourceSlots}
 */
function resultSlots(party, { state, trouble, wait, ahead, offers, verdicts }, shown) {
  const isBehind = Boolean(party.playback?.isHolding);
  const isOffered = offers.includes("take-over") || (offers.includes("stand-in") && !isBehind);
  return {
    mark: dealMark(verdicts[shown.roundId]),
    message: waitTemplate(trouble ?? (isBehind ? ahead : wait)),
    actions: offerButton(party, "reenter"),
    onwardLabel: state === "closed" ? t("friends.done") : isBehind ? t("friends.rejoin") : undefined,
    onward: isOffered
      ? [
          offerButton(party, "take-over", "main fresh"),
          offerButton(party, "stand-in", "main fresh", "friends.deal-without"),
        ]
      : undefined,
  };
}

/**
 * @param {Party} party
 * @param {SessionView} view
 * @param {TableView} shown
 * @returns {SourceSlots}
 */
function playSlots(party, { trouble, wait, offers, setup, isNudged }, shown) {
  const { sending, playback } = party;
  const sent = sending && !setup ? { code: sending.move === "stock" ? "card" : "move", names: [] } : null;
  const isWatching = shown.me === null;
  // Whom the table waits for means nothing until the bots before them have been seen to move.
  const isCurrent = !playback?.isAhead || isWatching || offers.includes("back");
  const line = trouble ?? sent ?? (isCurrent && !shown.legal.length ? wait : null);
  const buttons = [
    offerButton(party, "take-over", "main fresh"),
    offerButton(party, "back", "main"),
    isCurrent ? offerButton(party, "stand-in", "fresh") : nothing,
    offerButton(party, "reenter"),
    claimButton(party),
  ].filter((one) => one !== nothing);
  return {
    message: line ? waitTemplate(line) : undefined,
    actions: buttons.length > 0 ? buttons : undefined,
    signal: isNudged && !sending ? html`<span data-testid="nudge">${t("friends.nudge")}</span>` : undefined,
    tools: isWatching ? nothing : undefined,
  };
}

/**
 * @param {Party} party
 * @returns {import("../../services/scenes.js").Scene}
 */
export function friendsScene(party) {
  const beforePython = { ...party.entrance.scene };
  const hasFailed = () => device.status === "failed";
  const scene = tableScene(
    {
      shown: () =>
        party.table && { view: party.table, looks: party.view?.kept.length ? { guides: false } : {} },
      isReady: () => !party.sending && !party.playback?.isResultPutAway,
      phase() {
        const { view, table } = party;
        if (!view || hasFailed()) return beforePython.phase();
        if (view.page === "panel")
          return { "passing-on": "wait", replaced: "lobby" }[String(view.state)] ?? "error";
        return table ? undefined : "lobby";
      },
      panel: () =>
        !party.view ? beforePython.panel?.() : hasFailed() ? devicePanel() : friendsPanel(party, party.view),
      play: (move, shown) => party.play(move, shown),
      moveOn: (shown) => party.moveOn(shown),
      // The second tap of a double tap must not land on a turn that has already come back.
      touchPile: () => party.playback?.holdBots(DOUBLE_TAP),
      study: ({ roundId: round }) =>
        party.view?.kept.includes(round) ? { round } : { link: party.playback?.link ?? "" },
      standings: () => ({
        title: party.view?.group?.name ?? t("friends.evening"),
        rows: (party.view?.room?.standings ?? []).map((row) => ({
          ...row,
          climbed: row.placeBefore - row.place,
        })),
      }),
      slots: (shown) => ({
        badge: (seat) => badge(party, seat),
        ...(party.view && (shown.result ? resultSlots : playSlots)(party, party.view, shown)),
      }),
      barButtons: () => [
        iconButton("say", t("friends.say"), () => openPhrases(party), { id: "phrases" }),
        iconButton("people", t("friends.people"), () => openPeople(party), { id: "open-people" }),
      ],
    },
    // While a phone sleeps its owner is away, and if that is the host, everyone waits.
    { keepsAwake: true, onLeave: () => party.stepAway() },
  );
  const hasOwnWayOut = () => party.view?.page !== "group" && party.view?.state !== "replaced";
  return {
    ...scene,
    bar: () =>
      party.table ? scene.bar() : [largeTextButton(), hasOwnWayOut() ? nothing : leaveButton(party, "pill")],
  };
}
