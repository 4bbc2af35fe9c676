"""Operations on the people whom this device knows, and on seating them or a group's members."""

from pife_core.api.operations import change, question, update
from pife_core.api.rosters import group_choices, has_groups, roster_of
from pife_core.device.device import Device
from pife_core.device.people import OWNER, seat_number
from pife_core.errors import IllegalMoveError
from pife_core.messages.device import SeatChoice
from pife_core.messages.ledger import GroupId
from pife_core.messages.people import (
    ChosenSeats,
    ListedPerson,
    PersonSheet,
    Relative,
    SeatEdit,
    Seating,
)
from pife_core.messages.scorekeeper import Where
from pife_core.messages.values import Face, PersonId, PlayerName
from pife_core.scorekeeper.book import Scorebook
from pife_core.scorekeeper.seating import seating, toggled
from pife_core.table.seats import as_choices, as_seat, as_seats


@question("people")
def people(device: Device) -> list[ListedPerson]:
    """The owner, then whoever has played most, and last those who are hidden."""
    journal = device.journal
    everyone: list[ListedPerson] = [
        {**journal.describe(person), "isMe": person == OWNER, "hidden": known.hidden}
        for person, known in journal.people.known.items()
    ]
    return sorted(everyone, key=lambda one: (not one["isMe"], one["hidden"], -one["rounds"]))


@question("person")
def person_sheet(device: Device, *, person: PersonId) -> PersonSheet:
    journal, everyone = device.journal, device.journal.people
    person = everyone.resolve(person)
    known, opponents = everyone.find(person), _opponents(device, person)
    merged: list[Relative] = [
        {
            "id": old,
            "name": everyone.name_of(old),
            "face": everyone.merged[old].face,
            "seat": seat_number(old),
            "rounds": journal.totals.of([old]).total.rounds,
            "met": False,
        }
        for old in sorted(everyone.ids_of(person) - {person})
    ]
    others = (journal.describe(one["id"]) for one in people(device) if one["id"] != person)
    return {
        "name": known.name,
        "face": known.face,
        "seat": seat_number(person),
        "isMe": person == OWNER,
        "hidden": known.hidden,
        "mayHide": person != OWNER,
        "others": [{**other, "met": other["id"] in opponents} for other in others],
        "merged": merged,
    }


@change("edit-person")
def edit_person(device: Device, *, person: PersonId, name: PlayerName, face: Face | None) -> None:
    """The owner has one name, so theirs changes in their groups too."""
    device.journal.people.edit(person, name, face)
    if person == OWNER and name and has_groups(device):
        from pife_core.friends.scoring import rename_me

        rename_me(device, name, face)
    device.identify_players()


@change("name-owner")
def name_owner(device: Device, *, name: PlayerName, face: Face | None) -> SeatChoice:
    """Someone who has typed a new name says that the device is theirs. Returns their seat."""
    edit_person(
        device, person=OWNER, name=name, face=device.journal.people.owner.face if face is None else face
    )
    return {"name": name, "bot": None, "person": OWNER}


@change("merge-people")
def merge_people(device: Device, *, person: PersonId, into: PersonId) -> None:
    scored = device.part(Scorebook).game
    games = [table.seats for table in device.tables] + ([scored.players] if scored else [])
    resolve = device.journal.people.resolve
    for seats in games:
        if {person, into} <= {resolve(seat.person) for seat in seats if seat.person is not None}:
            raise IllegalMoveError("same-game", "those two are in the same game")
    device.journal.people.merge(person, into)
    device.identify_players()


@change("split-person")
def split_person(device: Device, *, person: PersonId) -> None:
    device.journal.people.split(person)
    device.identify_players()


@update("hide-person")
def hide_person(device: Device, *, person: PersonId, hidden: bool) -> None:
    device.journal.people.hide(person, hidden=hidden)


@question("seating")
def seating_of(device: Device, *, where: Where, group: GroupId | None, seats: ChosenSeats) -> Seating:
    """Who the seats so far would be taken for, and who else could be tapped."""
    return seating(roster_of(device, group), where, [*map(as_seat, seats)], group_choices(device))


@question("seat-toggle")
def seat_toggle(
    device: Device, *, where: Where, group: GroupId | None, seats: ChosenSeats, person: PersonId
) -> SeatEdit:
    return toggled(roster_of(device, group), where, [*map(as_seat, seats)], person)


@update("seat-members")
def seat_members(device: Device, *, group: GroupId, seats: list[SeatChoice]) -> list[SeatChoice]:
    """The seats of a match on this device that counts for a group. Anyone new becomes a member.

    One person against bots counts for nobody.
    """
    has_company = sum(seat["bot"] is None for seat in seats) > 1
    return as_choices(roster_of(device, group if has_company else None).enrol(as_seats(seats)))


def _opponents(device: Device, person: str) -> set[str]:
    """Those who have played in one game with them, as far as the history and the scorebook go back."""
    games = [[*entry.players.values()] for entry in device.journal.entries.values()]
    for account in device.part(Scorebook).contents.accounts.values():
        games.append([seat.person for seat in account.players if seat.person is not None])
    tables = ({*map(device.journal.people.resolve, game)} for game in games)
    return {other for table in tables if person in table for other in table}
