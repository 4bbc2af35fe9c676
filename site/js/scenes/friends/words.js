// Puts the session's codes into words.
import { html, nothing } from "lit-html";
import { listOf, t } from "../../i18n/i18n.js";

/** @import { Line, SessionView } from "../../protocol/messages.js" */

/** @param {string} name empty for a host who gave none */
export const nameOf = (name) => name || t("friends.host");

/**
 * Puts this phone's word for a nameless host wherever a view has their name.
 * @param {SessionView} view
 */
export function nameHost({ room, now, before }) {
  const tables = [now, before, ...(now?.run ?? [])].map((table) => table?.view);
  const seats = [room, ...tables].flatMap((table) => table?.seats ?? []).filter(({ bot }) => !bot);
  const listed = room
    ? [...room.places.map(({ person }) => person), ...room.watchers, ...room.evening, ...room.standings]
    : [];
  for (const person of [...seats, ...listed]) if (person) person.name = nameOf(person.name);
}

/**
 * @param {string} prefix of the string's key
 * @param {Line} line
 */
export function lineText(prefix, { code, names }) {
  const name = listOf(names.map(nameOf));
  return t(`friends.${prefix}.${code}`, { name, count: names.length });
}

/** @param {Line | null | undefined} line */
export const waitTemplate = (line) =>
  line
    ? html`<span class="waiting" data-testid="waiting" data-code=${line.code}>${lineText("wait", line)}</span>`
    : nothing;
