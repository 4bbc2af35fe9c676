// Says what an import would add and what it would replace, and asks.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { openScreen } from "../../services/dialogs.js";
import { personName } from "../../services/people.js";

/** @import { Inspection } from "../../protocol/messages.js" */

/**
 * @param {"added" | "replaced"} kind
 * @param {Record<string, number>} counts
 */
const lines = (kind, counts) =>
  Object.entries(counts)
    .filter(([, count]) => count)
    .map(([code, count]) => t(`import.${kind}.${code}`, { count }));

/**
 * @param {string} id
 * @param {string[]} items
 * @param {string} heading
 */
const list = (id, items, heading) =>
  html`<h3>${heading}</h3>
    ${items.length ? html`<ul class="import-list" data-testid=${id}>${items.map((item) => html`<li>${item}</li>`)}</ul>` : nothing}`;

/** @param {Inspection["groups"][number]} gain */
function groupLine({ name, matches, link }) {
  const code = link !== null ? "group" : matches ? "group-matches" : "group-edits";
  return t(`import.added.${code}`, { name, count: matches });
}

/** @param {Inspection} inspection */
function summary({ rounds, groups, added, replaced, otherOwner }) {
  const gains = [
    ...rounds.map((person) => t("import.added.rounds", { name: personName(person), count: person.rounds })),
    ...groups.map(groupLine),
    ...lines("added", added),
  ];
  const losses = lines("replaced", replaced);
  return html`${list("import-adds", gains, t(gains.length ? "import.adds" : "import.adds-nothing"))}
    ${list("import-replaces", losses, t(losses.length ? "import.replaces" : "import.replaces-nothing"))}
    ${otherOwner ? html`<p>${t("import.other-owner", { name: otherOwner })}</p>` : nothing}`;
}

/**
 * @param {Inspection} inspection
 * @returns {Promise<boolean>}
 */
export const askToImport = (inspection) =>
  new Promise((resolve) => {
    let isAgreed = false;
    const agree = (/** @type {() => void} */ close) => {
      isAgreed = true;
      close();
    };
    openScreen({
      id: "confirm",
      title: () => t("import.title"),
      body: () => summary(inspection),
      footer: (close) => [
        button(t("import.no"), close, { id: "no" }),
        button(t("import.yes"), () => agree(close), { id: "yes", kind: "main" }),
      ],
      onClose: () => resolve(isAgreed),
    });
  });
