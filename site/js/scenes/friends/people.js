// Who is at the table, who is asking for something, and what the host can do about it.
import { html, nothing } from "lit-html";
import { button, iconButton, select } from "../../components/controls.js";
import { personPortrait, portrait } from "../../components/people.js";
import { t } from "../../i18n/i18n.js";
import { seatName } from "../../i18n/names.js";
import { inviteButton } from "../../screens/friends/invite.js";
import { closeScreens, confirm, openScreen } from "../../services/dialogs.js";
import { askName, faceGrid } from "../group/who.js";
import { eveningTemplate, groupOffer } from "./records.js";

/** @import { Attendee, Command, Place, Request, RoomView } from "../../protocol/messages.js" */
/** @import { Party } from "./party.js" */

/**
 * Closing this answers nothing: the request stays in the list of people.
 * @param {Party} party
 * @param {Request} request
 */
export async function answerRequest(party, { id, kind, name }) {
  const agrees = await confirm(`friends.${kind}`, { name });
  if (agrees !== null) party.act({ kind: agrees ? "agree" : "refuse", id });
}

/** @param {Party} party */
const openOwnProfile = (party) =>
  askName(
    { title: "friends.profile", label: "friends.your-name", note: "people.tap-face" },
    { name: "", face: null, ...party.view?.profile },
    (draft) => party.act({ kind: "sit", ...draft }),
  );

/** @param {Party} party */
export function claimButton(party) {
  const { offers = [], room } = party.view ?? {};
  if (offers.includes("withdraw-claim"))
    return button(t("friends.claim.withdraw"), () => party.act({ kind: "withdraw-claim" }), {
      id: "withdraw-claim",
    });
  if (!offers.includes("claim") || !room?.claimable.length) return nothing;
  const claim = (/** @type {{id: string}} */ { id }) => {
    closeScreens();
    party.act({ kind: "claim", id });
  };
  const open = () =>
    openScreen({
      id: "identity",
      title: () => t("friends.who"),
      body: () => html`<p>${t("friends.who.text")}</p>${faceGrid("claim-person", room.claimable, claim)}`,
    });
  return button(t("friends.who.open"), open, { id: "open-claim", kind: "plain claim" });
}

/**
 * Taking the seat of a friend who is still there is asked about first.
 * @param {Party} party
 * @param {RoomView} room
 * @param {Attendee} watcher
 */
function seatChoice(party, { places, seats }, { id, name, reserved }) {
  async function give(/** @type {number} */ seat) {
    const holder = places[seat].person;
    const names = { name, holder: holder?.name ?? "" };
    if (!holder || holder.tags.includes("left") || (await confirm("friends.displace", names)))
      party.act({ kind: "command", command: holder ? "displace" : "give-seat", id, seat });
  }
  const options = places.flatMap(({ person }, at) =>
    person?.tags.includes("you")
      ? []
      : [[`${at}`, t(person ? "friends.seat-of" : "friends.seat-of-bot", { name: seatName(seats, at) })]],
  );
  return select({
    name: "give-seat",
    label: t("friends.give-seat.label", { name }),
    options: [["", t("friends.give-seat")], ...options],
    value: `${reserved ?? ""}`,
    choose: (at) => at && give(Number(at)),
  });
}

/**
 * Every seat in order, and then the watchers.
 * @param {Party} party
 * @param {unknown} [ownRow] in place of this person's face and name
 */
export function peopleTemplate(party, ownRow) {
  const { room, setup: isHost, requests = [] } = party.view ?? {};
  if (!room) return nothing;
  /** @type {(command: Command, id?: string) => unknown} */
  const command = (command, id) => party.act({ kind: "command", command, id });
  const remove = async (/** @type {Attendee} */ { id, name }) =>
    (await confirm("friends.remove", { name })) && command("remove", id);
  const controls = (/** @type {Attendee} */ person) => [
    person.seat === null ? seatChoice(party, room, person) : nothing,
    iconButton("close", t("friends.remove.label", { name: person.name }), () => remove(person), {
      id: "remove",
    }),
  ];
  const changeName = button(t("friends.change"), () => openOwnProfile(party), { id: "change-name" });
  const personRow = (/** @type {Attendee} */ person) => {
    const isMe = person.tags.includes("you");
    if (isMe && ownRow) return html`<li data-testid="person">${ownRow}</li>`;
    return html`<li data-testid="person" class=${person.tags.includes("away") ? "is-away" : ""}>
      ${personPortrait(person)}
      <p><bdi>${person.name}</bdi> <small>${person.tags.map((tag) => t(`friends.tag.${tag}`)).join(" · ")}</small></p>
      ${isMe ? changeName : isHost ? html`<span class="controls">${controls(person)}</span>` : nothing}
    </li>`;
  };
  /** @type {(place: Place, seat: number) => unknown} */
  const seatRow = ({ person, open, hasBot, removable }, seat) => {
    if (person) return personRow(person);
    const name = seatName(room.seats, seat);
    const detail = open ? t("friends.open-seat.text", { name }) : t(`level.${room.seats[seat].bot}`);
    return html`<li class=${open ? "is-open" : ""}>${hasBot ? portrait(room.seats, seat) : html`<span class="empty-seat"></span>`}
      <p><bdi>${open ? t("friends.open-seat") : name}</bdi> <small>${hasBot ? detail : nothing}</small></p>
      ${removable ? iconButton("close", t("friends.remove.label", { name }), () => command("remove-bot"), { id: "remove-bot" }) : nothing}
    </li>`;
  };
  const requestRow = (/** @type {Request} */ request) =>
    html`<li class="request" data-testid="request"><p>${t(`friends.${request.kind}.notice`, { name: request.name })}</p>
      ${button(t("friends.answer"), () => answerRequest(party, request), { id: "answer-request" })}</li>`;
  return html`<ol class="attendees" aria-label=${t("friends.people")}>
    ${requests.map(requestRow)}${room.places.map(seatRow)}${room.watchers.map(personRow)}
  </ol>`;
}

/**
 * @param {Party} party
 * @param {string} [kind] of the button
 */
export const invitation = ({ link, view }, kind) =>
  inviteButton(link, { preset: view?.room?.rules.preset, group: view?.group?.name, kind });

/** @param {Party} party */
export const leaveButton = (party, kind = "") =>
  button(t("friends.leave"), party.leave, { id: "leave-table", kind });

/** @param {Party} party */
export function openPeople(party) {
  async function returnToLobby() {
    const shown = party.table;
    const isOver = party.view?.now?.view.result?.onward === "rematch";
    if (!isOver && !(await confirm("friends.to-lobby"))) return;
    await party.act({ kind: "command", command: "to-lobby" });
    if (shown?.result) party.moveOn(shown);
    closeScreens();
  }
  openScreen({
    id: "people",
    title: () => t("friends.people"),
    body: () => [invitation(party), peopleTemplate(party), eveningTemplate(party), groupOffer(party)],
    footer: () => [
      leaveButton(party),
      party.view?.setup ? button(t("friends.to-lobby"), returnToLobby, { id: "to-lobby" }) : nothing,
    ],
  });
}
