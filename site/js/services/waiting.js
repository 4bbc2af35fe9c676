// The groups and the tables of friends that this browser can go back to, in words.
import { t } from "../i18n/i18n.js";

/** @returns {{ kind: "group" | "table", name: string, open: () => unknown }[]} */
const waitingTables = () => [];

/** A table that is on comes before a group. */
export const waitingLinks = () =>
  waitingTables()
    .sort((one, other) => Number(other.kind === "table") - Number(one.kind === "table"))
    .map(({ kind, name, open }) => ({
      kind,
      isOwn: !name,
      open,
      title: name || t("links.own-table"),
      detail: t(`links.${kind}`),
    }));
