// Before the first deal: the invitation or a guest's name, who has sat down, and the rules.
import { html, nothing } from "lit-html";
import { button, fieldValue, problem } from "../../components/controls.js";
import { t } from "../../i18n/i18n.js";
import { rulesTitle } from "../../i18n/phrases.js";
import { rulesBody } from "../../screens/rules-in-force.js";
import { openScreen } from "../../services/dialogs.js";
import { go } from "../../services/navigation.js";
import { currentSetup } from "../../services/own-game.js";
import { redraw } from "../../services/redraw.js";
import { LONGEST_NAME, tidyName } from "../room/validate.js";
import { withPython } from "./history.js";
import { inviteTemplate } from "./invite.js";
import { leaveButton, peopleTemplate } from "./people.js";
import { stored } from "./shared.js";
import { trouble, waitTemplate } from "./waits.js";

/** @import { Guest } from "../room/guest.js" */
/** @import { Host } from "../room/host.js" */
/** @import { Party } from "./party.js" */

/** As it stands in the field, which a redraw must not undo. */
let typed = stored.choices.name;
let isNameMissing = false;

/**
 * @param {string} id
 * @param {(name: string) => void} [onInput]
 */
function nameField(id, onInput) {
  const follow = (/** @type {Event} */ event) => {
    typed = fieldValue(event);
    onInput?.(tidyName(typed));
  };
  return html`<input data-testid=${id} name="name" maxlength=${2 * LONGEST_NAME} autocomplete="given-name" autocapitalize="words"
    aria-label=${t("friends.your-name")} placeholder=${t("friends.your-name")} .value=${typed} @input=${follow}>`;
}

/** @param {Guest} guest */
function sittingDown(guest) {
  const sit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const name = tidyName(typed);
    isNameMissing = !name;
    if (!name) return redraw();
    stored.choose({ name });
    guest.sit(name);
  };
  return html`<form class="sitting-down" @submit=${sit}>
    ${nameField("guest-name")}
    <button class="button main" data-testid="sit">${t("friends.sit")}</button>
    ${problem(isNameMissing ? t("friends.name-missing") : "")}
  </form>`;
}

/** @param {Host} host */
const hostsName = (host) =>
  nameField("host-name", (name) => {
    stored.choose({ name });
    host.rename(name || t("friends.host"));
  });

/** @param {Party} party */
function rulesRow({ news, role }) {
  const rules = news?.lobby?.rules ?? news?.now?.view.rules;
  if (!rules) return nothing;
  const read = () => openScreen({ id: "rules", title: () => t("menu.rules"), body: () => rulesBody(rules) });
  const { host } = role;
  return html`<div class="lobby-rules">
    <p data-testid="lobby-rules"><b>${rulesTitle(rules)}</b> <small>${t("new.seat-count", { count: (news?.lobby ?? news?.now?.view)?.seats.length ?? 0 })}</small></p>
    ${host ? button(t("friends.change"), () => go("friends-setup", host), { id: "change-table" }) : button(t("friends.read-rules"), read, { id: "rules" })}
  </div>`;
}

/** @param {Party} party */
function status(party) {
  const { news, me, role } = party;
  if (role.host) return waitTemplate(role.host.roster.seatedGuests.length > 0 ? "start" : "friends");
  if (!role.name()) return news ? nothing : waitTemplate("table");
  if (!news || !me) return waitTemplate("seat");
  return waitTemplate(me.seat === null ? "no-seat" : "first-deal", { name: news.people[0].name });
}

/**
 * With no relay there is still one phone to pass round.
 * @param {Party} party
 */
function withoutRelays(party) {
  if (party.client.connection === "online" || party.client.connection === "connecting") return nothing;
  const passAndPlay = () =>
    withPython(async () => {
      const { rules, seats } = party.news?.lobby ?? {};
      const own = currentSetup();
      if (party.role.host?.roster.guests.length === 0) await party.end();
      const sharing = (seats ?? own.seats).map(({ name, bot }, at) => ({ name, bot: at < 2 ? null : bot }));
      await go("new-game", { rules: rules?.text ?? own.rules, seats: sharing });
    });
  return html`<div class="ways-out">
    ${button(t("friends.pass-and-play"), passAndPlay, { id: "pass-and-play" })}
    ${button(t("friends.check"), () => go("relays"), { id: "open-relays" })}
  </div>`;
}

/** @param {Party} party */
export function lobbyTemplate(party) {
  const { news, role } = party;
  const { host, guest } = role;
  const title = host
    ? t("menu.friends")
    : news
      ? t("friends.table-of", { name: news.people[0].name })
      : t("friends.invited");
  const start = () => host?.start();
  return html`<section class="lobby ${host ? "hosting" : ""}" data-testid="lobby" aria-labelledby="lobby-title">
    <div class="lobby-body">
      <div class="lobby-way-in">
        <h2 id="lobby-title">${title}</h2>
        ${host ? inviteTemplate(role.link) : nothing}
        ${guest && !role.name() ? sittingDown(guest) : nothing}
        ${guest ? html`<p class="note">${t("friends.newcomer")} <a href="#how-to-play">${t("menu.how-to-play")}</a></p>` : nothing}
      </div>
      <div class="lobby-table">
        ${rulesRow(party)}
        ${peopleTemplate(party, host && hostsName(host))}
        <p class="note">${t("friends.privacy")}</p>
      </div>
    </div>
    <footer>
      <p role="status">${trouble(party) ?? status(party)}</p>
      ${withoutRelays(party)}
      ${leaveButton(party)}
      ${host ? button(t("friends.start"), start, { id: "start-table", kind: "main", off: host.roster.seatedGuests.length === 0 }) : nothing}
    </footer>
  </section>`;
}
