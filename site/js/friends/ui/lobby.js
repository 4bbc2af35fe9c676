// Before the first deal: the invitation or a guest's name, who has sat down, and the rules.
import { html, nothing } from "lit-html";
import { button } from "../../components/controls.js";
import { isTooLong, typedName } from "../../components/name-field.js";
import { t } from "../../i18n/i18n.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { go } from "../../services/navigation.js";
import { currentSetup } from "../../services/own-game.js";
import { stored } from "../instances.js";
import { hostOf } from "../session/news.js";
import { claimButton, introduce, profileFields, profileForm } from "./claims.js";
import { explainShuffle } from "./fair-deal.js";
import { groupOffer } from "./group-offer.js";
import { withPython } from "./history.js";
import { inAppHint, inviteTemplate } from "./invite.js";
import { leaveButton } from "./leaving.js";
import { eveningTemplate, peopleTemplate } from "./people.js";
import { unreachableHint } from "./relays.js";
import { claimWait, takeOverButton, trouble, waitTemplate } from "./waits.js";

/** @import { Host } from "../session/host.js" */
/** @import { Draft } from "./claims.js" */
/** @import { Party } from "./party.js" */

/** @type {WeakMap<Party, Draft>} */
const drafts = new WeakMap();

/** @param {Party} party */
function draftOf(party) {
  const { visit } = party;
  const { name, face } = visit.name && visit.name !== t("friends.host") ? visit : stored.choices;
  const draft = drafts.get(party) ?? { name, face };
  // A guest may be recognised, or renamed, before they ever host.
  if (party.host || !visit.name) drafts.set(party, draft);
  else drafts.delete(party);
  return draft;
}

/** @param {Party} party */
function sittingDown(party) {
  const refusal = party.client.refusal === "bad-name" ? t("friends.name-missing") : "";
  const form = { field: "guest-name", button: "sit", label: t("friends.sit"), refusal };
  return profileForm(draftOf(party), form, (name, face) => introduce(party, name, face));
}

/**
 * A host who gives no name is called the host at this table, and nowhere else.
 * @param {Party} party
 */
function hostsProfile(party) {
  const draft = draftOf(party);
  return profileFields("host-name", draft, () => {
    if (isTooLong(draft.name)) return;
    const [name, { face }] = [typedName(draft.name), draft];
    stored.choose({ name, face });
    party.client.describe(name || t("friends.host"), face);
  });
}

/**
 * @param {Party} party
 * @param {Host} host
 */
function sittingToggle({ me }, host) {
  const change = () => host.command(me?.staysOut ? "sit-in" : "stay-out");
  return html`<label class="toggle">${t("friends.stay-out")}
    <input type="checkbox" name="stay-out" .checked=${Boolean(me?.staysOut)} @change=${change}>
  </label>`;
}

/** @param {Party} party */
function rulesRow({ news, rules, host }) {
  if (!rules) return nothing;
  const count = (news?.lobby ?? news?.now?.view)?.seats.length ?? 0;
  const details = [t("new.seat-count", { count }), ...(news?.lobby?.numbered ? [t("friends.numbered")] : [])];
  return html`<div class="lobby-rules">
    <p data-testid="lobby-rules"><b>${rulesTitle(rules)}</b> <small>${details.join(" · ")}</small></p>
    ${host ? button(t("friends.change"), () => go("friends-setup", host), { id: "change-table" }) : button(t("friends.read-rules"), () => go("rules", rules), { id: "rules" })}
  </div>`;
}

/** @param {Party} party */
function status(party) {
  const { news, me, host, visit } = party;
  if (news?.lobby?.dealing && me) return waitTemplate("dealing-again");
  if (host) return waitTemplate(host.latest?.seated.length ? "start" : "friends");
  if (!news) return waitTemplate("table");
  if (!visit.name) return null;
  if (!me) return waitTemplate("seat");
  return waitTemplate(me.seat === null ? "no-seat" : "first-deal", { name: hostOf(news).name });
}

/**
 * With no relay there is still one phone to pass round.
 * @param {Party} party
 */
function withoutRelays(party) {
  const { connection, session } = party;
  if (connection === "online" || connection === "connecting") return nothing;
  const passAndPlay = () =>
    withPython(async () => {
      const { rules, seats } = party.news?.lobby ?? {};
      const own = currentSetup();
      if (party.host && party.news?.people.length === 1) await party.leave();
      const sharing = (seats ?? own.seats).map(({ bot }, at) => ({ name: "", bot: at < 2 ? null : bot }));
      await go("new-game", { rules: rules?.text ?? own.rules, seats: sharing });
    });
  return html`<div class="ways-out">
    ${button(t("friends.pass-and-play"), passAndPlay, { id: "pass-and-play" })}
    ${button(t("friends.check"), () => go("relays", session.link.pool), { id: "open-relays" })}
  </div>`;
}

/** @param {Party} party */
function title({ news, host, groupName }) {
  if (groupName) return groupName;
  if (host) return t("menu.friends");
  return news ? t("friends.table-of", { name: hostOf(news).name }) : t("friends.invited");
}

/** @param {Party} party */
export function lobbyTemplate(party) {
  const { news, host, visit, rules, groupName, connection } = party;
  const isSettingUp = host && !news?.lobby?.dealing;
  const note = trouble(party) ?? claimWait(party) ?? status(party);
  return html`<section class="lobby ${host ? "hosting" : ""}" data-testid="lobby" aria-labelledby="lobby-title">
    <div class="lobby-body">
      <div class="lobby-way-in">
        <h2 id="lobby-title"><bdi>${title(party)}</bdi></h2>
        ${connection === "unreachable" ? unreachableHint() : nothing}
        ${host ? [inAppHint(), inviteTemplate(party.link, { preset: rules?.preset, group: groupName })] : nothing}
        ${host || visit.name ? nothing : sittingDown(party)}
        ${party.me && !news?.group?.absent.length && party.me.seat !== null && !party.client.wanted.claim ? nothing : claimButton(party)}
        ${host ? nothing : html`<p class="note">${t("friends.newcomer")} <a href="#how-to-play">${t("menu.how-to-play")}</a></p>`}
      </div>
      <div class="lobby-table">
        ${rulesRow(party)}
        ${peopleTemplate(party, host && hostsProfile(party))}
        ${host ? sittingToggle(party, host) : nothing}
        ${groupOffer(party)}
        ${eveningTemplate(party)}
        <p class="note">${t("friends.privacy")} ${button(t("friends.shuffle"), () => explainShuffle(), { id: "explain-shuffle", kind: "plain link" })}</p>
      </div>
    </div>
    <footer>
      <p role="status" class=${note ? "" : "is-empty"}>${note ?? nothing}</p>
      ${withoutRelays(party)}
      ${leaveButton(party)}
      ${takeOverButton(party)}
      ${isSettingUp ? button(t("friends.start"), () => host.command("start"), { id: "start-table", kind: "main", off: !host.latest?.seated.length }) : nothing}
    </footer>
  </section>`;
}
