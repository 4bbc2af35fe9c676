// Who is at the table, and what the host can do about it.
import { html, nothing } from "lit-html";
import { button, iconButton, select } from "../../components/controls.js";
import { portrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { closeScreens, confirm, openScreen } from "../../services/dialogs.js";
import { go } from "../../services/navigation.js";
import { inviteTemplate } from "./invite.js";

/** @import { Person, Player } from "../../protocol/messages.js" */
/** @import { Host } from "../room/host.js" */
/** @import { Party } from "./party.js" */

/**
 * @param {Party} party
 * @param {Person} person
 */
function tags({ news }, { id, seat, promised, away, standIn }) {
  const isMe = id === news?.me;
  const states = {
    you: isMe,
    host: id === news?.people[0].id,
    watching: seat === null && promised === null,
    promised: promised !== null,
    away: away && !standIn && !isMe,
    "stand-in": standIn,
  };
  return Object.entries(states).flatMap(([state, holds]) => (holds ? [t(`friends.tag.${state}`)] : []));
}

/**
 * @param {Host} host
 * @param {Person} person
 * @param {Player[]} seats
 */
function controls(host, { id, name, seat, promised, away, standIn }, seats) {
  const remove = async () => {
    if (await confirm("friends.remove", () => t("friends.remove.text", { name }))) host.remove(id);
  };
  const seatChoice = () =>
    select({
      name: "give-seat",
      label: t("friends.give-seat.label", { name }),
      options: [
        ["", t("friends.give-seat")],
        ...[...seats.keys()].slice(1).map((at) => {
          const label = t(seats[at].bot ? "friends.seat-of-bot" : "friends.seat-of", {
            name: seatName(seats, at),
          });
          return /** @type {[string, string]} */ ([`${at}`, label]);
        }),
      ],
      value: `${promised ?? ""}`,
      choose: (at) => at && host.giveSeat(id, Number(at)),
    });
  // A phone left on the table with its screen on still answers, so being due is reason enough.
  const isAwaited = away || seat === host.dealer.table?.due;
  const canStandIn = seat !== null && isAwaited && !standIn && host.roster.data.playing;
  return [
    canStandIn ? button(t("friends.stand-in"), () => host.standIn(id), { id: "stand-in" }) : nothing,
    seat === null ? seatChoice() : nothing,
    iconButton("close", t("friends.remove.label", { name }), remove, { id: "remove" }),
  ];
}

/**
 * Every seat in order, and then the watchers.
 * @param {Party} party
 * @param {unknown} [hostsName] in place of the first name
 */
export function peopleTemplate(party, hostsName) {
  const { news, role } = party;
  if (!news) return nothing;
  const seats = news.lobby?.seats ?? news.now?.view.seats ?? [];
  /**
   * @param {Person} person
   * @param {unknown} face
   * @param {unknown} name
   */
  const personRow = (person, face, name) =>
    html`<li data-testid="person" class=${person.away && person !== party.me ? "is-away" : ""}>
      ${face}
      ${hostsName && person === party.me ? hostsName : html`<p><bdi>${name}</bdi> <small>${tags(party, person).join(" · ")}</small></p>`}
      ${role.host && person !== party.me ? controls(role.host, person, seats) : nothing}
    </li>`;
  /**
   * @param {Player} player
   * @param {number} seat
   */
  function seatRow({ bot }, seat) {
    const person = party.personIn(seat);
    const name = seatName(seats, seat);
    if (person) return personRow(person, portrait(seats, seat), name);
    const level = t(`level.${bot ?? "person"}`);
    const isOpen = seat <= (news?.lobby?.open ?? 0);
    return html`<li class=${isOpen ? "is-open" : ""}>${portrait(seats, seat)}
      <p><bdi>${isOpen ? t("friends.open-seat") : name}</bdi> <small>${isOpen ? t("friends.open-seat.text", { name }) : level}</small></p>
    </li>`;
  }
  const watchers = news.people.filter(({ seat }) => seat === null);
  return html`<ol class="people" aria-label=${t("friends.people")}>
    ${seats.map(seatRow)}
    ${watchers.map((person) => personRow(person, portrait([{ name: person.name, bot: null }], 0), person.name))}
  </ol>`;
}

/**
 * Asks first, unless nobody would notice.
 * @param {Party} party
 */
export function leaveButton(party) {
  const key = party.role.host ? "friends.close" : "friends.leave";
  const matters = party.role.host ? party.role.host.roster.guests.length > 0 : Boolean(party.view);
  const leave = async () => (!matters || (await confirm(key, () => t(`${key}.text`)))) && party.end();
  return button(t(key), leave, { id: "leave-table" });
}

/** @param {Party} party */
export function openPeople(party) {
  const { host } = party.role;
  async function returnToLobby() {
    const isOver = party.news?.now?.view.result?.onward === "rematch";
    if (!isOver && !(await confirm("friends.to-lobby", () => t("friends.to-lobby.text")))) return;
    host?.returnToLobby();
    party.moveOn();
    closeScreens();
  }
  openScreen({
    id: "people",
    title: () => t("friends.people"),
    body: () => [
      peopleTemplate(party),
      html`<h3>${t("friends.invite.more")}</h3>`,
      inviteTemplate(party.role.link),
    ],
    footer: () => [
      leaveButton(party),
      button(t("menu.scores"), () => go("history")),
      host ? button(t("friends.to-lobby"), returnToLobby, { id: "to-lobby" }) : nothing,
    ],
  });
}
