// Mending a group: its matches, its people, its name and its link. Each change reaches the others at the next table.
import { html, nothing } from "lit-html";
import { button, problem, select } from "../../components/controls.js";
import { isTooLong, nameField } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { closeScreens, confirm, openScreen } from "../../services/dialogs.js";
import { go } from "../../services/navigation.js";
import { failureText, notify, reportFailure } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { groups, stored, timeNow } from "../instances.js";
import { profileForm } from "./claims.js";
import { newRoom } from "./hosting.js";
import { leaveTable } from "./leaving.js";
import { Party } from "./party.js";
import { reportingRefusal } from "./refusals.js";

/** @import { PastMatch, Profile } from "../../protocol/messages.js" */

/** @param {string} id */
export const visitOf = (id) => stored.groups.find(({ group }) => group === id);

/** @param {string} id */
const partyOf = (id) => (Party.current?.visit.group === id ? Party.current : null);

/**
 * @param {string} id
 * @param {Promise<unknown>} change
 */
async function share(id, change) {
  await change;
  partyOf(id)?.session.shareLedger();
  redraw();
}

/**
 * Strikes a match out in this member's name, or counts it again.
 * @param {string} id
 * @param {PastMatch} match
 */
export async function strike(id, { id: match, struckBy }) {
  if (struckBy === null && !(await confirm("group.strike", () => t("group.strike.text")))) return;
  const by = struckBy === null ? (visitOf(id)?.person ?? null) : null;
  await share(id, groups.ask("group-strike", { id, time: timeNow(), match, by })).catch(reportFailure);
}

/**
 * @param {string} id
 * @param {Profile} person
 * @param {Profile[]} everyone
 */
export function openMember(id, { id: person, name, face }, everyone) {
  const draft = { name, face };
  const others = everyone.filter((other) => other.id !== person);
  /**
   * @param {string} into
   * @param {() => void} close
   */
  async function merge(into, close) {
    const other = others.find((one) => one.id === into)?.name;
    if (!other || !(await confirm("group.merge", () => t("group.merge.text", { name, other }))))
      return redraw();
    await share(id, groups.ask("group-merge", { id, time: timeNow(), person, into })).then(
      close,
      reportFailure,
    );
  }
  const mergeChoice = (/** @type {() => void} */ close) =>
    select({
      name: "merge-into",
      label: t("group.merge"),
      options: [
        ["", t("group.merge")],
        ...others.map((other) => /** @type {[string, string]} */ ([other.id, other.name])),
      ],
      value: "",
      choose: (into) => merge(into, close),
    });
  openScreen({
    id: "member",
    title: () => name,
    body: (close) => [
      profileForm(
        draft,
        { field: "member-name", button: "save-name", label: t("friends.done") },
        (name, face) =>
          share(id, groups.ask("group-describe", { id, time: timeNow(), person, name, face })).then(
            close,
            reportFailure,
          ),
      ),
      others.length > 0 ? html`<p class="note">${t("group.merge.note")}</p>${mergeChoice(close)}` : nothing,
    ],
  });
}

/**
 * @param {string} id
 * @param {string} name
 */
export function openRenaming(id, name) {
  let failure = "";
  const type = (/** @type {string} */ typed) => {
    [name, failure] = [typed, ""];
    redraw();
  };
  const rename = (/** @type {() => void} */ close) =>
    share(id, groups.ask("group-rename", { id, time: timeNow(), name })).then(close, (error) => {
      failure = t("notice.refused", { cause: failureText(error) });
      redraw();
    });
  openScreen({
    id: "rename-group",
    title: () => t("group.rename"),
    body: () => [
      nameField({ id: "new-group-name", value: name, label: t("group.name"), onInput: type }),
      problem(failure),
    ],
    footer: (close) =>
      button(t("friends.done"), () => rename(close), { id: "save-name", kind: "main", off: isTooLong(name) }),
  });
}

/**
 * The ledger stays, under a new secret that only this device has so far.
 * @param {string} id
 */
export async function changeLink(id) {
  if (!(await confirm("group.change-link", () => t("group.change-link.text")))) return;
  const party = partyOf(id);
  if (party && !(await leaveTable(party))) return;
  await reportingRefusal(async () => {
    const [old, { visit }] = [visitOf(id), newRoom()];
    if (!old) return;
    stored.dropHosted(old.room);
    stored.keepVisit({ ...visit, group: id, person: old.person, name: old.name, face: old.face });
    notify({ code: "new-link", sticky: true, text: () => t("group.new-link") });
    await go("group", id);
  });
}

/** @param {string} id */
export async function leaveGroup(id) {
  if (!(await confirm("group.leave", () => t("group.leave.text", { name: stored.groupName(id) })))) return;
  const party = partyOf(id);
  if (party && !(await leaveTable(party))) return;
  closeScreens();
  stored.dropGroup(id);
  redraw();
}
