// The groups and the tables of friends that this browser can go back to, in words.
import { t } from "../i18n/i18n.js";
import { EVENING_MS, peek } from "./friends.js";
import { go } from "./navigation.js";

/** @typedef {any} Visit */
/** @typedef {any} HostedRoom */

/** An unfinished match is pointed to for two weekends. It is kept after that, and its link still opens it. */
const UNFINISHED_MS = 15 * 24 * 60 * 60 * 1000;

/** @param {unknown} list */
const listOf = (list) => (Array.isArray(list) ? list.filter(Boolean) : []);

/**
 * @param {Visit} visit
 * @param {HostedRoom | undefined} hosted
 */
function linkTo({ room, group, isSeated, heardAt, hostName }, hosted) {
  const age = Date.now() - (hosted?.used ?? heardAt);
  const isOn = (hosted || isSeated) && age < EVENING_MS;
  const isUnfinished = !isOn && !group && hosted?.isUnfinished && age < UNFINISHED_MS;
  if (!isOn && !isUnfinished && !group) return [];
  const table = hosted ? t("links.own-table") : t("links.table-of", { name: hostName });
  return {
    kind: isOn || isUnfinished ? "table" : "group",
    isOwn: Boolean(hosted) && !group,
    open: () => go("room", room),
    title: group ? String(peek("groups")?.names?.[group] ?? "") : table,
    detail: t(`links.${isOn ? "table" : isUnfinished ? "unfinished" : "group"}`),
  };
}

/** A table that is on comes before a group, and the latest first. */
export function waitingLinks() {
  /** @type {[Visit[], HostedRoom[]]} */
  const [visits, hosted] = [listOf(peek("visits")?.visits), listOf(peek("hosting")?.rooms)];
  return visits
    .reverse()
    .flatMap((visit) =>
      linkTo(
        visit,
        hosted.find(({ room }) => room === visit.room),
      ),
    )
    .sort((one, other) => Number(other.kind === "table") - Number(one.kind === "table"));
}
