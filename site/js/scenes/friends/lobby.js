// Whatever shows in the board's place: the way in, the lobby, a group's page, or why they cannot be at the table.
import { html, nothing } from "lit-html";
import { button, toggle } from "../../components/controls.js";
import { isTooLong } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { isInApp } from "../../platform/in-app-browser.js";
import { unreachableHint } from "../../screens/friends/relays.js";
import { personFields } from "../../screens/game/person-fields.js";
import { go } from "../../services/navigation.js";
import { fetchUpdate } from "../../services/offline.js";
import { confirmReplacing, currentSetup, startChosen } from "../../services/own-game.js";
import { groupHome, linkReplaced, whoFaces } from "../group/home.js";
import { panel } from "../panels.js";
import { claimButton, invitation, leaveButton, peopleTemplate } from "./people.js";
import { eveningTemplate, groupOffer } from "./records.js";
import { lineText, waitTemplate } from "./words.js";

/** @import { Command, IntentKind, Offer, SessionView } from "../../protocol/messages.js" */
/** @import { Party } from "./party.js" */

/**
 * The button for something that Python offers, if it does.
 * @param {Party} party
 * @param {Offer & IntentKind} kind
 * @param {string} classes
 */
export const offerButton = (party, kind, classes = "", label = `friends.${kind}`) =>
  party.view?.offers.includes(kind)
    ? button(t(label), () => party.act({ kind }), { id: HOOKS[kind] ?? kind, kind: classes })
    : nothing;

/** @type {Partial<Record<Offer, string>>} */
const HOOKS = { back: "i-am-back", resume: "resume-match" };

/** @type {(party: Party, command: Command) => () => unknown} */
const commanding = (party, command) => () => party.act({ kind: "command", command });

/**
 * @param {Party} party
 * @param {SessionView} view
 */
function rulesRow(party, { room, setup }) {
  if (!room) return nothing;
  const fewest = room.places.filter(({ person }) => person).length;
  const change = () =>
    setup &&
    go("table-setup", { ...setup, fewest }, (chosen) =>
      party.loop.act({ kind: "set-up", setup: { ...setup, ...chosen } }),
    );
  const details = [
    t("new.seat-count", { count: room.seats.length }),
    ...(room.numbered ? [t("friends.numbered")] : []),
  ];
  return html`<div class="lobby-rules">
    <p data-testid="lobby-rules"><b>${rulesTitle(room.rules)}</b> <small>${details.join(" · ")}</small></p>
    ${setup ? button(t("friends.change"), change, { id: "change-table" }) : button(t("friends.read-rules"), () => go("rules", room.rules), { id: "rules" })}
  </div>`;
}

/**
 * With no relay there is still one phone to pass round.
 * @param {Party} party
 * @param {SessionView} view
 */
function waysOut(party, { offers, room, leaving, trouble }) {
  if (!offers.includes("pass-and-play")) return nothing;
  async function passAndPlay() {
    const { rules, seats } = room ? { ...room, rules: room.rules.text } : currentSetup();
    if (!(await confirmReplacing())) return;
    if (!leaving) await party.leave();
    await startChosen({ rules, seats: seats.map(({ bot }, at) => ({ name: "", bot: at < 2 ? null : bot })) });
  }
  return html`${trouble?.code === "unreachable" ? unreachableHint() : nothing}<div class="ways-out">
    ${button(t("friends.pass-and-play"), passAndPlay, { id: "pass-and-play" })}
    ${button(t("friends.check"), () => go("relays", party.loop.link?.pool), { id: "open-relays" })}
  </div>`;
}

/**
 * @param {Party} party
 * @param {SessionView} view
 */
function footer(party, view) {
  const off = !view.offers.includes("start");
  return html`<p role="status">${waitTemplate(view.trouble ?? view.wait)}</p>
    ${waysOut(party, view)}${leaveButton(party)}
    ${offerButton(party, "take-over", "main fresh")}${offerButton(party, "stand-in", "fresh", "friends.deal-without")}
    ${view.setup ? button(t("friends.start"), commanding(party, "start"), { id: "start-table", kind: "main", off }) : nothing}`;
}

/** @param {SessionView} view */
function titleOf({ group, room, setup }) {
  if (group?.name || setup) return group?.name || t("menu.friends");
  return room?.host ? t("friends.table-of", { name: room.host }) : t("friends.invited");
}

/**
 * @param {Party} party
 * @param {SessionView} view
 */
function hostsTools(party, { room, offers }) {
  const [isOn, addBot] = [Boolean(room?.staysOut), commanding(party, "add-bot")];
  const flip = commanding(party, isOn ? "sit-in" : "stay-out");
  return html`${offers.includes("add-bot") ? button(t("friends.add-bot"), addBot, { id: "add-bot", kind: "plain claim" }) : nothing}
    ${toggle({ name: "stay-out", label: t("friends.stay-out"), isOn, flip })}`;
}

/**
 * @param {Party} party
 * @param {SessionView} view
 */
function lobby(party, view) {
  const { entrance } = party;
  if (!view.room?.me) {
    const faces = view.group ? whoFaces(view.group.id) : nothing;
    const room = [claimButton(party), rulesRow(party, view), peopleTemplate(party)];
    const isWaiting = entrance.hasSat || view.state === "entering";
    return entrance.template({ title: titleOf(view), faces, isWaiting, room, footer: footer(party, view) });
  }
  const rename = () => isTooLong(entrance.draft.name) || party.act({ kind: "sit", ...entrance.draft });
  const ownRow =
    view.setup &&
    personFields(entrance.draft, { id: "host-name", label: t("friends.your-name"), onChange: rename });
  const warning = html`<p class="problem" data-testid="in-app-browser">${t("friends.in-app-browser")}</p>`;
  return html`<section class="lobby ${view.setup ? "hosting" : ""}" data-testid="lobby" aria-labelledby="lobby-title">
    <div class="lobby-body" tabindex="0">
      <div>
        <h2 id="lobby-title"><bdi>${titleOf(view)}</bdi></h2>
        ${view.setup ? [isInApp() ? warning : nothing, invitation(party, view.offers.includes("start") ? "" : "main")] : nothing}
        ${rulesRow(party, view)}
      </div>
      <div class="lobby-people">${peopleTemplate(party, ownRow)}${claimButton(party)}${view.setup ? hostsTools(party, view) : nothing}</div>
      <div>${groupOffer(party)}${eveningTemplate(party)}</div>
    </div>
    <footer>${footer(party, view)}</footer>
  </section>`;
}

/**
 * On a group's page, the way to play online.
 * @param {Party} party
 * @param {SessionView} view
 */
function tableSlot(party, { offers, trouble, wait }) {
  const kind = offers.includes("take-over") ? "" : "main";
  const open = () => party.act({ kind: "open-table" });
  return html`<p role="status" ?hidden=${!trouble}>${waitTemplate(trouble)}</p>
    ${offerButton(party, "take-over", "main fresh")}${offerButton(party, "resume", "", "friends.resume.yes")}
    ${button(wait ? lineText("wait", wait) : t("group.open-table"), open, { id: "open-table", kind, off: !offers.includes("open-table") })}`;
}

/**
 * @param {Party} party
 * @param {SessionView} view
 */
function obstacle(party, { state, wait, offers, group }) {
  const leave = (/** @type {string} */ label, /** @type {string} */ id, kind = "") =>
    button(t(label), () => party.act({ kind: "leave-now" }), { id, kind });
  if (state === "passing-on")
    return panel("friends-passing", wait ? lineText("wait", wait) : "", t("friends.passing.text"), [
      offerButton(party, "stay", "", "friends.leave.no"),
      leave("friends.leave-now", "leave-now"),
    ]);
  const isClaiming = offers.includes("withdraw-claim");
  const moveHere = { id: "move-here", kind: "main", off: isClaiming };
  const remedy =
    state === "guest-outdated"
      ? button(t("friends.update"), fetchUpdate, { id: "update", kind: "main" })
      : offers.includes("move-here") &&
        button(t("friends.move-here"), () => party.act({ kind: "claim" }), moveHere);
  return panel(
    `friends-${state}`,
    t(`friends.${state}`),
    isClaiming ? waitTemplate(wait) : t(`friends.${state}.text`),
    [
      eveningTemplate(party),
      remedy || nothing,
      group && state === "moved" ? whoFaces(group.id) : nothing,
      leave("friends.own-game", "leave-table", remedy ? "" : "main"),
    ],
  );
}

/**
 * @param {Party} party
 * @param {SessionView} view
 */
export function friendsPanel(party, view) {
  if (view.state === "replaced") return linkReplaced(view.link);
  if (view.page === "panel") return obstacle(party, view);
  return view.page === "group" && view.group
    ? groupHome(view.group.id, tableSlot(party, view))
    : lobby(party, view);
}
