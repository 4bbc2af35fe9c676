"""Filling the seats of a game that is being set up, by tapping faces and typing names."""

from collections.abc import Iterable, Sequence

from pife_core.device.people import OWNER
from pife_core.errors import IllegalMoveError
from pife_core.messages.device import SeatChoice
from pife_core.messages.people import Candidate, GroupChoice, SeatEdit, Seating
from pife_core.messages.scorekeeper import Where
from pife_core.names import likely_people
from pife_core.rules import MAX_SEATS, MIN_SEATS
from pife_core.scorekeeper.game import MOST_PLAYERS
from pife_core.scorekeeper.roster import Roster
from pife_core.table.seats import Seat, as_choices, people

_MOST = {"cards": MOST_PLAYERS, "device": MAX_SEATS}
_MOST_OFFERED = 12
"""Of the device's people. Anyone else is found by typing their name."""
_EMPTY = Seat("", None)


def offered(roster: Roster, seated: Iterable[str] = ()) -> list[Candidate]:
    likeliest = roster.offered()[: None if roster.group else _MOST_OFFERED]
    return [one for one in map(roster.describe, dict.fromkeys([*likeliest, *seated])) if one]


def seating(roster: Roster, where: Where, seats: Sequence[Seat], groups: list[GroupChoice]) -> Seating:
    found = _recognised(roster, where, seats)
    described = offered(roster, found.values())
    # With real cards the owner need not be playing, so a nameless one is not offered.
    faces = [one for one in described if one["name"] or (one["id"] == OWNER and where == "device")]
    owner, first = roster.describe(OWNER), next(iter(people(seats)), None)
    is_stranger = first is not None and first not in found and bool(seats[first].name)
    may_claim = is_stranger and owner is not None and not owner["name"] and OWNER not in found.values()
    free = {one["id"]: one["name"] for one in described if one["name"] and one["id"] not in found.values()}

    def likely(index: int, seat: Seat) -> SeatChoice | None:
        meant = likely_people(seat.name, free) if seat.name and not seat.bot and index not in found else []
        return as_choices([roster.seat(meant[0])])[0] if meant else None

    return {
        "likely": [likely(index, seat) for index, seat in enumerate(seats)],
        "known": [roster.describe(found[index]) if index in found else None for index in range(len(seats))],
        "offered": faces if any(one["name"] for one in faces) else [],
        "mayBeOwner": first if may_claim else None,
        "fewest": MIN_SEATS,
        "most": _MOST[where],
        "groups": groups,
        "usualRules": next((one["rules"] for one in groups if one["id"] == roster.group), "cacheta"),
    }


def toggled(roster: Roster, where: Where, seats: Sequence[Seat], person: str) -> SeatEdit:
    """Someone takes an empty seat, or else a bot's, or else a new one. A second tap gives it up."""
    found = _recognised(roster, where, seats)
    for index, sitter in found.items():
        if sitter == person:
            left = _left_behind(roster, where, seats)
            return {"at": index, "seats": as_choices([left] if left else [])}
    empty = (index for index in people(seats) if not seats[index].name and found.get(index) != OWNER)
    at = next(iter([*empty, *(index for index, seat in enumerate(seats) if seat.bot), len(seats)]))
    if at >= _MOST[where]:
        raise IllegalMoveError("table-full", f"there is room for {_MOST[where]}", most=_MOST[where])
    return {"at": at, "seats": as_choices([roster.seat(person)])}


def _recognised(roster: Roster, where: Where, seats: Sequence[Seat]) -> dict[int, str]:
    """Round real cards, a seat with nothing in it is still free."""
    found = roster.recognise(seats).items()
    return {
        at: one for at, one in found if where == "device" or seats[at].name or seats[at].person is not None
    }


def _left_behind(roster: Roster, where: Where, seats: Sequence[Seat]) -> Seat | None:
    """A group has no bot unless it asks for one."""
    if where == "device" and not roster.group:
        return Seat("", next((seat.bot for seat in reversed(seats) if seat.bot), "normal"))
    return None if len(seats) > MIN_SEATS or (where == "cards" and roster.group) else _EMPTY
