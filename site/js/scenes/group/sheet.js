// The groups that this device belongs to, and one group's sheet: its link, its people and its settings.
import { html, nothing } from "lit-html";
import { button, entryButton } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { inviteButton } from "../../screens/friends/invite.js";
import { afterClosingScreens, attempt, closeScreens, confirm, openScreen } from "../../services/dialogs.js";
import { device } from "../../services/instances.js";
import { siteAddress } from "../../services/language.js";
import { go } from "../../services/navigation.js";
import { currentSetup } from "../../services/own-game.js";
import { chosenRelays } from "../../services/relay-choice.js";
import { openMatches } from "./matches.js";
import { openMember } from "./member.js";
import { writeResult } from "./result-form.js";
import { openSeason, openSeasons } from "./standings.js";
import { askName, faceGrid, meLine } from "./who.js";

/** @import { GroupListing, GroupSheet } from "../../protocol/messages.js" */

/**
 * @param {string} link
 * @returns {Promise<void>}
 */
function enter(link) {
  closeScreens();
  return go("room", link);
}

/** @param {string} id the group's */
export const enterGroup = async (id) => enter((await device.ask("group-sheet", { id })).link);

/** @returns {void} */
const foundGroup = () =>
  askName({ title: "group.new", label: "group.name", note: "group.sealed" }, { name: "" }, ({ name }) =>
    device.update("group-found", { name, rules: currentSetup().rules, relays: chosenRelays() }).then(enter),
  );

/** @param {(group: GroupListing) => unknown} choose */
export function openGroups(choose = ({ link }) => enter(link)) {
  const entry = (/** @type {GroupListing} */ group) =>
    entryButton(group.name, "", () => choose(group), { id: "group" });
  openScreen({
    id: "groups",
    load: () => device.ask("groups", {}),
    title: () => t("menu.groups"),
    body: (_, groups) =>
      html`<div class="entries">${groups.map(entry)}</div><p class="note">${t("group.how")}</p>`,
    footer: () => button(t("group.new"), foundGroup, { id: "new-group" }),
  });
}

/**
 * @param {null} _group which is asked, unless there is only one
 * @param {import("./result-form.js").OutsideMatch} match
 */
export async function enterOutsideMatch(_group, match) {
  const groups = await device.ask("groups", {});
  if (groups.length === 1) await writeResult(groups[0].id, match);
  else openGroups((group) => afterClosingScreens(() => writeResult(group.id, match))());
}

/** @param {string} id the group's */
async function changeLink(id) {
  if (!(await confirm("group.change-link"))) return;
  await attempt(async () => {
    await enter(await device.update("group-change-link", { id }));
    openGroup(id, true);
  });
}

/**
 * @param {string} id the group's
 * @param {GroupSheet} group
 * @returns {Promise<void>}
 */
async function leave(id, { name, sync }) {
  const text = `${t("group.leave.text", { name })} ${sync.unsent ? t("group.leave.unsent") : ""}`;
  if (await confirm("group.leave", {}, text))
    await go("leave-room", () => device.update("group-forget", { id }));
}

/**
 * @param {string} id the group's
 * @param {GroupSheet} group
 */
function actions(id, group) {
  const { name, rules } = group;
  const renaming = { title: "group.rename", label: "group.name", note: "group.rename.note" };
  const rename = () =>
    askName(renaming, { name }, (typed) => device.update("group-rename", { id, ...typed }));
  const setRules = (/** @type {{rules: string}} */ chosen) =>
    device.update("group-choose-rules", { id, rules: chosen.rules });
  const playHere = afterClosingScreens(() => go("new-game", id));
  const changeRules = () => go("table-setup", { rules: rules.text }, setRules);
  return [
    entryButton(t("group.one-device"), t("group.one-device.text"), playHere, { id: "group-game" }),
    entryButton(t("group.rules"), rulesTitle(rules), changeRules, { id: "group-rules" }),
    entryButton(t("group.rename"), "", rename, { id: "rename-group" }),
    entryButton(t("group.change-link"), t("group.change-link.why"), () => changeLink(id), {
      id: "change-link",
    }),
    entryButton(t("group.leave"), "", () => leave(id, group), { id: "leave-group" }),
  ];
}

/**
 * @param {string} id the group's
 * @param {boolean} isLinkNew
 */
export function openGroup(id, isLinkNew = false) {
  const grid = (/** @type {GroupSheet["members"]} */ people) =>
    faceGrid("member", people, (one) => openMember(id, one.id));
  const invitation = (/** @type {GroupSheet} */ { link, rules, name }) => html`
    ${isLinkNew ? html`<p class="new-link" data-testid="new-link">${t("group.new-link")}</p>` : html`<p class="note">${t("group.kept")}</p>`}
    ${inviteButton(siteAddress() + link, { preset: rules.preset, group: name, kind: "main" })}`;
  openScreen({
    id: "group",
    load: () => device.ask("group-sheet", { id }),
    title: (group) => group?.name ?? "",
    body: (_, group) => html`
      ${group.sync.replacedBy === null ? invitation(group) : nothing}
      <div class="more">
        ${button(t("group.standings"), () => openSeason(id, "all"), { id: "group-standings" })}
        ${button(t("group.matches"), () => openMatches(id), { id: "open-matches" })}
        ${button(t("group.champions"), () => openSeasons(id), { id: "group-seasons" })}
      </div>
      ${group.members.length > 0 ? html`<h3>${t("group.people")}</h3>${grid(group.members)}` : nothing}
      ${group.me ? meLine(id, group.me) : nothing}
      ${group.hidden.length > 0 ? html`<details><summary>${t("group.hidden")}</summary>${grid(group.hidden)}</details>` : nothing}
      <div class="entries">${actions(id, group)}</div>`,
  });
}
