// Every wait says who or what it is for.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { language, t } from "../../i18n/i18n.js";
import { hostOf, personWith } from "../session/news.js";
import { withPython } from "./history.js";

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
export function trouble({ client, host, news, visit, connection }) {
  if (client.obstacle === "closed") return waitTemplate("closed");
  if (connection !== "online") return waitTemplate(connection);
  if (host) return host.latest ? null : waitTemplate("taking-over");
  const name =
    (news?.successor && personWith(news, news.heir)?.name) || (news ? hostOf(news).name : visit.hostName);
  if (client.canTakeOver) return waitTemplate("host-gone", { name });
  if (client.watch.is("hopeless") && !news?.me) return waitTemplate("nobody");
  if (client.watch.is("silent")) return name ? waitTemplate("host", { name }) : waitTemplate("unknown-host");
  return news?.successor ? waitTemplate("handover", { name }) : null;
}

/** @param {Party} party */
export const takeOverButton = ({ client, host, session }) =>
  client.canTakeOver && !host
    ? button(t("friends.take-over"), () => withPython(() => session.takeOver()), {
        id: "take-over",
        kind: "main fresh",
      })
    : nothing;

/**
 * The person who is due and not there, with what the host can do about it.
 * @param {Party} party
 * @param {number} seat
 */
export function absence(party, seat) {
  const person = party.personIn(seat);
  const { host } = party;
  if (!person?.away || person === party.me) return null;
  if (person.standIn) return { message: waitTemplate("stand-in", { name: person.name }) };
  const message = waitTemplate("away", { name: person.name });
  if (!host) return { message };
  const standIn = () => host.command("stand-in", person.id);
  return { message, actions: button(t("friends.stand-in"), standIn, { id: "stand-in", kind: "fresh" }) };
}

/**
 * Where someone stands who has said that they are a person whom the table knows.
 * @param {Party} party
 */
export function claimWait({ client, news }) {
  const claimed = client.wanted.claim?.person;
  if (!claimed || !news) return client.refusal === "claim-refused" ? waitTemplate("claim-refused") : null;
  const claim = news.claims.find(({ person }) => person.id === claimed);
  if (!claim?.confirmed) return waitTemplate("claim", { name: hostOf(news).name });
  return claim.needsConsent
    ? waitTemplate("consent", { name: claim.person.name })
    : waitTemplate("claim-next-round");
}

/**
 * The line under a result.
 * @param {Party} party
 */
export function afterResult(party) {
  const { news, view } = party;
  if (!news || !view) return null;
  if (party.isBehind) return waitTemplate(party.isDue ? "dealt-yours" : news.lobby ? "lobby-again" : "dealt");
  const host = hostOf(news);
  const seated = news.people.filter(
    ({ id, seat, away }) => id !== host.id && id !== news.me && seat !== null && !away,
  );
  const list = (/** @type {typeof seated} */ people) =>
    new Intl.ListFormat(language()).format(people.map(({ name }) => name));
  if (party.hasMovedOn && !party.host) {
    const unready = seated.filter(({ ready }) => ready !== view.roundId);
    const guestsMayDeal = view.result?.onward === "next" || host.seat === null;
    const awaited = [
      ...(host.seat === null && unready.length > 0 ? [] : [host]),
      ...(guestsMayDeal ? unready : []),
    ];
    return waitTemplate("deal", { names: list(awaited) });
  }
  const ready = seated.filter(({ ready }) => ready === view.roundId);
  return ready.length > 0 ? waitTemplate("ready", { names: list(ready) }) : null;
}
