// Who is at the table, and what the host can do about it.
import { html, nothing } from "lit-html";
import { button, iconButton, select } from "../../components/controls.js";
import { personPortrait, portrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { closeScreens, confirm, openScreen } from "../../services/dialogs.js";
import { go } from "../../services/navigation.js";
import { reportFailure } from "../../services/notices.js";
import { redraw } from "../../services/redraw.js";
import { openOwnProfile } from "./claims.js";
import { groupOffer } from "./group-offer.js";
import { inviteTemplate } from "./invite.js";
import { leaveButton } from "./leaving.js";
import { standingsTable } from "./standings.js";

/** @import { Person, Player } from "../../protocol/messages.js" */
/** @import { Host } from "../session/host.js" */
/** @import { Party } from "./party.js" */

/**
 * @param {Party} party
 * @param {Person} person
 */
function tags({ news }, { id, seat, reserved, waitsForMatch, away, left, standIn }) {
  const isMe = id === news?.me;
  const states = {
    you: isMe,
    host: id === news?.host,
    watching: seat === null && reserved === null,
    "next-round": reserved !== null && !waitsForMatch,
    "next-match": waitsForMatch,
    left,
    away: away && !standIn && !isMe,
    "stand-in": standIn,
  };
  return Object.entries(states).flatMap(([state, holds]) => (holds ? [t(`friends.tag.${state}`)] : []));
}

/**
 * Taking a friend's seat from them is asked about first.
 * @param {Party} party
 * @param {Host} host
 * @param {Person} watcher
 * @param {number} seat
 */
async function giveSeat(party, host, { id, name }, seat) {
  const holder = party.personIn(seat)?.name;
  const isAgreed =
    !holder || (await confirm("friends.displace", () => t("friends.displace.text", { name, holder })));
  if (isAgreed) await host.command(holder ? "displace" : "give-seat", id, seat).catch(reportFailure);
  redraw();
}

/**
 * @param {Party} party
 * @param {Host} host
 * @param {Person} watcher
 * @param {Player[]} seats
 */
function seatChoice(party, host, watcher, seats) {
  /** @type {(at: number) => [string, string]} */
  const option = (at) => [
    `${at}`,
    t(party.personIn(at) ? "friends.seat-of" : "friends.seat-of-bot", { name: seatName(seats, at) }),
  ];
  return select({
    name: "give-seat",
    label: t("friends.give-seat.label", { name: watcher.name }),
    options: [
      ["", t("friends.give-seat")],
      ...[...seats.keys()].filter((at) => at !== party.me?.seat).map(option),
    ],
    value: `${watcher.reserved ?? ""}`,
    choose: (at) => at && giveSeat(party, host, watcher, Number(at)),
  });
}

/**
 * @param {Party} party
 * @param {Host} host
 * @param {Person} person
 * @param {Player[]} seats
 */
function controls(party, host, person, seats) {
  const { id, name, seat, away, standIn } = person;
  const remove = async () => {
    if (await confirm("friends.remove", () => t("friends.remove.text", { name }))) host.command("remove", id);
  };
  const view = party.news?.now?.view;
  // A phone left on the table with its screen on still answers, so being due is reason enough.
  const canStandIn = view && seat !== null && !standIn && (away || (!view.result && seat === view.turn));
  return [
    canStandIn
      ? button(t("friends.stand-in"), () => host.command("stand-in", id), { id: "stand-in" })
      : nothing,
    seat === null ? seatChoice(party, host, person, seats) : nothing,
    iconButton("close", t("friends.remove.label", { name }), remove, { id: "remove" }),
  ];
}

/**
 * Every seat in order, and then the watchers.
 * @param {Party} party
 * @param {unknown} [ownRow] in place of this person's face and name
 */
export function peopleTemplate(party, ownRow) {
  const { news, host, me } = party;
  if (!news) return nothing;
  const seats = news.lobby?.seats ?? news.now?.view.seats ?? [];
  const changeName = button(t("friends.change"), () => openOwnProfile(party), { id: "change-name" });
  /**
   * @param {Person} person
   * @param {string} name with a number, if it is another seat's too
   */
  function personRow(person, name) {
    if (person === me && ownRow) return html`<li data-testid="person">${ownRow}</li>`;
    return html`<li data-testid="person" class=${person.away && person !== me ? "is-away" : ""}>
      ${personPortrait(person)}
      <p><bdi>${name}</bdi> <small>${tags(party, person).join(" · ")}</small></p>
      ${person === me ? changeName : host ? controls(party, host, person, seats) : nothing}
    </li>`;
  }
  const firstForGuests = news.people.some(({ id, seat }) => id === news.host && seat !== null) ? 1 : 0;
  /**
   * @param {Player} player
   * @param {number} seat
   */
  function seatRow({ bot }, seat) {
    const person = party.personIn(seat);
    const name = seatName(seats, seat);
    if (person) return personRow(person, seats[seat].name === person.name ? name : person.name);
    const isOpen = news?.lobby && seat < firstForGuests + news.lobby.open;
    return html`<li class=${isOpen ? "is-open" : ""}>${portrait(seats, seat)}
      <p><bdi>${isOpen ? t("friends.open-seat") : name}</bdi> <small>${isOpen ? t("friends.open-seat.text", { name }) : t(`level.${bot ?? "person"}`)}</small></p>
    </li>`;
  }
  const watchers = news.people.filter(({ seat }) => seat === null);
  return html`<ol class="people" aria-label=${t("friends.people")}>
    ${seats.map(seatRow)}
    ${watchers.map((person) => personRow(person, person.name))}
  </ol>`;
}

/** @param {Party} party */
export const eveningTemplate = ({ news }) =>
  news?.me && news.evening.some(({ rounds, played }) => rounds || played)
    ? standingsTable(news.evening, "evening", t("friends.evening"))
    : nothing;

/** @param {Party} party */
export function openPeople(party) {
  async function returnToLobby() {
    const isOver = party.news?.now?.view.result?.onward === "rematch";
    if (!isOver && !(await confirm("friends.to-lobby", () => t("friends.to-lobby.text")))) return;
    await party.host?.command("to-lobby");
    party.moveOn();
    closeScreens();
  }
  openScreen({
    id: "people",
    title: () => t("friends.people"),
    body: () => [
      peopleTemplate(party),
      eveningTemplate(party),
      groupOffer(party),
      html`<h3>${t("friends.invite.more")}</h3>`,
      inviteTemplate(party.link, { preset: party.rules?.preset, group: party.groupName }),
      button(t("friends.relays.title"), () => go("relays", party.session.link.pool), { id: "open-relays" }),
    ],
    footer: () => [
      leaveButton(party),
      party.host ? button(t("friends.to-lobby"), returnToLobby, { id: "to-lobby" }) : nothing,
    ],
  });
}
