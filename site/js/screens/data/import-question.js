// Says what an import would add, replace and leave out, and asks.
import { html, nothing } from "lit-html";
import { t } from "../../i18n/i18n.js";
import { problemText } from "../../i18n/phrases.js";
import { confirm } from "../../services/dialogs.js";
import { personName } from "../../services/people.js";

/** @import { ImportedGroup, Inspection } from "../../protocol/messages.js" */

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

/** @param {ImportedGroup} group */
function groupLine({ name, matches, isNew }) {
  const code = isNew ? "group" : matches ? "group-matches" : "group-edits";
  return t(`import.added.${code}`, { name, count: matches });
}

/** @param {Inspection} inspection */
function summary({ rounds, groups, added, replaced, leftOut, otherOwner }) {
  const gains = [
    ...rounds.map((person) => t("import.added.rounds", { name: personName(person), count: person.rounds })),
    ...groups.map(groupLine),
    ...lines("added", added),
  ];
  const refused = leftOut.map(({ part, name, problem }) =>
    t(`import.left-out.${part}`, { name, cause: problemText(problem) }),
  );
  return html`${refused.length ? list("leaves", refused) : nothing}
    ${list("adds", gains)}${list("replaces", lines("replaced", replaced))}
    ${otherOwner ? html`<p>${t("import.other-owner", { name: otherOwner })}</p>` : nothing}`;
}

/** @param {Inspection} inspection */
export const askToImport = (inspection) => confirm("import", () => summary(inspection));
