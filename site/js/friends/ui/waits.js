// Every wait says who or what it is for.
import { html } from "lit-html";
import { button } from "../../components/controls.js";
import { language, t } from "../../i18n/i18n.js";

/** @import { Party } from "./party.js" */

/**
 * @param {string} code
 * @param {Record<string, string>} values
 */
export const waitTemplate = (code, values = {}) =>
  html`<span class="waiting" data-testid="waiting" data-code=${code}>${t(`friends.wait.${code}`, values)}</span>`;

/**
 * What is keeping the whole table from this device, if anything is.
 * @param {Party} party
 */
export function trouble({ client, role, news }) {
  if (client.connection !== "online") return waitTemplate(client.connection);
  if (!role.guest?.isHostSilent) return null;
  return news ? waitTemplate("host", { name: news.people[0].name }) : waitTemplate("unknown-host");
}

/**
 * The person who is due and not there, with what the host can do about it.
 * @param {Party} party
 * @param {number} seat
 */
export function absence(party, seat) {
  const person = party.personIn(seat);
  const { host } = party.role;
  if (!person?.away || person === party.me) return null;
  if (person.standIn) return { message: waitTemplate("stand-in", { name: person.name }) };
  const message = waitTemplate("away", { name: person.name });
  if (!host) return { message };
  return {
    message,
    actions: button(t("friends.stand-in"), () => host.standIn(person.id), { id: "stand-in", kind: "fresh" }),
  };
}

/**
 * The line under a result.
 * @param {Party} party
 */
export function afterResult(party) {
  const { news, view } = party;
  if (!news || !view) return null;
  if (party.isBehind) return waitTemplate(party.isDue ? "dealt-yours" : news.lobby ? "lobby-again" : "dealt");
  const [host, ...guests] = news.people;
  const seated = guests.filter(({ seat, away }) => seat !== null && !away);
  const list = (/** @type {typeof seated} */ people) =>
    new Intl.ListFormat(language()).format(people.map(({ name }) => name));
  if (party.hasMovedOn && !party.role.host) {
    const unready = seated.filter(({ ready, id }) => ready !== view.roundId && id !== news.me);
    const awaited = view.result?.onward === "next" ? [host, ...unready] : [host];
    return waitTemplate("deal", { names: list(awaited) });
  }
  const ready = seated.filter(({ ready, id }) => ready === view.roundId && id !== news.me);
  return ready.length > 0 ? waitTemplate("ready", { names: list(ready) }) : null;
}
