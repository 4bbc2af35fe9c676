"""The people from whom a game round one device is made up: the device's own, or a group's members."""

from collections.abc import Sequence
from typing import Protocol

from pife_core.actions import SeatIndex
from pife_core.device.device import Device
from pife_core.device.people import OWNER, seat_number
from pife_core.messages.people import Candidate
from pife_core.scorekeeper.accounts import Account
from pife_core.table.seats import Seat


class Roster(Protocol):
    @property
    def group(self) -> str | None: ...

    @property
    def name(self) -> str: ...

    def offered(self) -> list[str]:
        """Those who can be tapped, the likeliest first."""

    def describe(self, person: str) -> Candidate | None: ...

    def seat(self, person: str) -> Seat: ...

    def who(self, seat: Seat) -> str:
        """The person in a seat that has been enrolled, after any merges."""

    def recognise(self, seats: Sequence[Seat]) -> dict[SeatIndex, str]:
        """The seats of those who are known already. It changes nothing."""

    def enrol(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The same seats, each with who is in it. Anyone new is known from now on."""

    def count(self, account: Account) -> None:
        """Brings the standings up to date with a match, or refuses it."""

    def is_outrun(self, game: str, revision: int) -> bool:
        """Whether another phone has taken a game further than this copy, which may be from an old export."""


class DevicePeople:
    group = None
    name = ""

    def __init__(self, device: Device) -> None:
        self._journal = device.journal
        self._people = device.journal.people

    def offered(self) -> list[str]:
        known = self._people.known.items()
        listed = (person for person, one in known if (one.name or person == OWNER) and not one.hidden)
        return sorted(listed, key=lambda one: (one != OWNER, -self._journal.statistics(one).total.rounds))

    def describe(self, person: str) -> Candidate | None:
        if (known := self._people.known.get(person)) is None:
            return None
        return {"id": person, "name": known.name, "face": known.face, "seat": seat_number(person)}

    def seat(self, person: str) -> Seat:
        return Seat(self._people.find(person).name, None, person=person)

    def who(self, seat: Seat) -> str:
        return seat.member or self._people.resolve(seat.person or OWNER)

    def recognise(self, seats: Sequence[Seat]) -> dict[SeatIndex, str]:
        return self._people.recognise(seats)

    def enrol(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        self._people.require_room(seats)
        return self._people.identify([seat._replace(group=None, member=None) for seat in seats])

    def count(self, account: Account) -> None:
        """The scorebook's own account is the tally."""

    def is_outrun(self, game: str, revision: int) -> bool:
        return False


def described(roster: Roster, seat: Seat) -> Candidate:
    """Someone as they are today, or else as they were when they sat down."""
    person = roster.who(seat)
    return roster.describe(person) or {"id": person, "name": seat.name, "face": seat.face, "seat": None}
