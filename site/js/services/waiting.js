// The groups and the tables of friends that this browser can go back to, in words.
import { t } from "../i18n/i18n.js";
import { storedGroups, storedTables } from "./friends.js";
import { go } from "./navigation.js";

/** A table that is on comes before a group, and the latest first. */
export function waitingLinks() {
  const groups = storedGroups().reverse();
  const tables = storedTables().tables.flatMap(({ link, host, onUntil, unfinishedUntil }) => {
    const group = groups.find((one) => one.link === link);
    const isOn = Date.now() < onUntil;
    if (!isOn && (group || Date.now() >= unfinishedUntil)) return [];
    const whose = host
      ? t("links.table-of", { name: host })
      : t(host === null ? "links.own-table" : "links.friends");
    const detail = t(isOn ? "links.table" : "links.unfinished");
    return { kind: "table", link, isOwn: host === null && !group, title: group?.name ?? whose, detail };
  });
  const others = groups
    .filter(({ link }) => !tables.some((table) => table.link === link))
    .map(({ link, name }) => ({ kind: "group", link, isOwn: false, title: name, detail: t("links.group") }));
  return [...tables, ...others].map((one) => ({ ...one, open: () => go("room", one.link) }));
}
