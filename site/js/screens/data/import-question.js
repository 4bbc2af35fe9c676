// Says what an import would add, replace and leave out, and asks.
import { html, nothing } from "lit-html";
import { t } from "../../i18n/i18n.js";
import { personName } from "../../i18n/names.js";
import { problemText } from "../../i18n/phrases.js";
import { confirm } from "../../services/dialogs.js";

/** @import { GroupImport, Inspection } from "../../protocol/messages.js" */

/**
 * @param {"added" | "replaced"} kind
 * @param {Record<string, number>} counts
 */
const lines = (kind, counts) =>
  Object.entries(counts).map(([code, count]) => t(`import.${kind}.${code}`, { count }));

/**
 * @param {"adds" | "replaces" | "leaves"} kind
 * @param {string[]} items
 */
const list = (kind, items) =>
  html`<h3>${t(items.length ? `import.${kind}` : `import.${kind}-nothing`)}</h3>
    ${items.length ? html`<ul class="import-list" data-testid="import-${kind}">${items.map((item) => html`<li>${item}</li>`)}</ul>` : nothing}`;

/** @param {GroupImport} group */
function groupGain({ name, matches, link, refusedPeople, refusedMatches }) {
  if (link || matches)
    return [t(`import.added.${link ? "group" : "group-matches"}`, { name, count: matches })];
  return refusedPeople.length || refusedMatches ? [] : [t("import.added.group-edits", { name })];
}

/** @param {GroupImport} group */
const groupOverflow = ({ name, refusedPeople, refusedMatches: count }) => [
  ...(refusedPeople.length ? [t("import.left-out.people", { name, people: refusedPeople.join(", ") })] : []),
  ...(count ? [t("import.left-out.matches", { name, count })] : []),
];

/** @param {Inspection} inspection */
function summary({ rounds, groups, added, replaced, leftOut, otherOwner }) {
  const gains = [
    ...rounds.map((person) => t("import.added.rounds", { name: personName(person), count: person.rounds })),
    ...groups.flatMap(groupGain),
    ...lines("added", added),
  ];
  const refused = [
    ...leftOut.map(({ part, problem }) => t(`import.left-out.${part}`, { cause: problemText(problem) })),
    ...groups.flatMap(groupOverflow),
  ];
  return html`${refused.length ? list("leaves", refused) : nothing}
    ${list("adds", gains)}${list("replaces", lines("replaced", replaced))}
    ${otherOwner ? html`<p>${t("import.other-owner", { name: otherOwner })}</p>` : nothing}`;
}

/** @param {Inspection} inspection */
export const askToImport = (inspection) => confirm("import", {}, summary(inspection));
