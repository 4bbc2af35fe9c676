"""The people whom this device knows. A person is an id: their name can change, or be another's too."""

import time
from collections.abc import Collection, Sequence
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from pife_core.actions import SeatIndex
from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.fields import Field, Json
from pife_core.messages.values import FACES, read_name, read_person
from pife_core.names import name_key
from pife_core.table.seats import Seat, people

OWNER = ""
"""The id of whoever the device belongs to. It is the same everywhere, so a new phone's owner is the old's."""
MOST_PEOPLE = 1000
_ID_LENGTH = 10


class Person(NamedTuple):
    """With the times at which the name and the face were chosen, so that a join keeps the later of each."""

    name: str = ""
    named: int = 0
    face: int | None = None
    faced: int = 0

    def joined(self, other: "Person") -> "Person":
        name = max(self, other, key=lambda one: (one.named, one.name))
        face = max(self, other, key=lambda one: (one.faced, -1 if one.face is None else one.face))
        return Person(name.name, name.named, face.face, face.faced)


class People:
    def __init__(self) -> None:
        self.known: dict[str, Person] = {OWNER: Person()}
        self._merged: dict[str, str] = {}
        """For each id that was merged away, the id in `known` that it became."""

    @property
    def owner(self) -> Person:
        return self.known[OWNER]

    def resolve(self, person: str) -> str:
        """The id that a stored one stands for today."""
        return self._merged.get(person, person)

    def ids_of(self, person: str) -> set[str]:
        """Every id under which this person's rounds may have been counted."""
        return {person, *(old for old, new in self._merged.items() if new == person)}

    def identify(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The same seats, each person's with their id, name and face. Anyone new is known from now on."""
        here = people(seats)
        found: dict[SeatIndex, str] = {}
        for index in here:
            person = seats[index].person
            if person is not None and self.resolve(person) in self.known.keys() - found.values():
                found[index] = self.resolve(person)
        # The named go first, so that an owner who sits second is not taken for an unnamed first seat.
        for index in sorted(
            (index for index in here if index not in found), key=lambda at: not seats[at].name
        ):
            if seats[index].name:
                found[index] = self._named(seats[index].name, found.values())
            elif index == here[0] and OWNER not in found.values():
                found[index] = OWNER
            else:
                found[index] = self._unnamed(index, found.values())
        return tuple(
            self._seated(seat, found[index], len(here)) if index in found else Seat(seat.name, seat.bot)
            for index, seat in enumerate(seats)
        )

    def require_room(self, seats: Sequence[Seat]) -> None:
        newcomers = sum(seat.person is None and bool(seat.name) for seat in seats if seat.bot is None)
        _require_at_most(len(self.known) + len(self._merged) + newcomers)

    def add(self, name: str) -> str:
        """The id comes from this name, so that an Ana added on each of two phones is one after an import."""
        ids = (sha256(f"{name_key(name)}/{number}".encode()).hexdigest()[:_ID_LENGTH] for number in count())
        person = next(one for one in ids if one not in self.known and one not in self._merged)
        self.known[person] = Person(name)
        return person

    def edit(self, person: str, name: str, face: int | None) -> None:
        edited = self._find(person)
        if not name and person != OWNER and seat_number(person) is None:
            raise MalformedError("no-name", "a name needs at least one visible character")
        if name != edited.name:
            edited = edited._replace(name=name, named=later_than(edited.named))
        if face != edited.face:
            edited = edited._replace(face=face, faced=later_than(edited.faced))
        self.known[person] = edited

    def merge(self, person: str, into: str) -> None:
        """They are one from now on, with the name and the face of `into` where it has them."""
        gone, kept = self._find(person), self._find(into)
        self._unite(person, into)
        self.edit(self.resolve(into), kept.name or gone.name, gone.face if kept.face is None else kept.face)

    def join(self, other: "People") -> None:
        _require_at_most(len({*self.known, *self._merged, *other.known, *other._merged}))
        for person, theirs in other.known.items():
            mine = self.resolve(person)
            self.known[mine] = self.known.get(mine, theirs).joined(theirs)
        for old, new in other._merged.items():
            self._unite(old, new)

    def _unite(self, one: str, other: str) -> None:
        # The lower id stays, so that phones that made the same merge the other way round agree.
        kept, gone = sorted((self.resolve(one), self.resolve(other)))
        if kept != gone:
            self.known[kept] = self.known.get(kept, Person()).joined(self.known.pop(gone, Person()))
            self._merged |= dict.fromkeys(self.ids_of(gone), kept)

    def _find(self, person: str) -> Person:
        if person not in self.known:
            raise IllegalMoveError("unknown-person", "this device does not know that person")
        return self.known[person]

    def _named(self, name: str, taken: Collection[str]) -> str:
        key = name_key(name)
        for person, known in self.known.items():
            if person not in taken and name_key(known.name) == key:
                return person
        return self.add(name)

    def _unnamed(self, seat: SeatIndex, taken: Collection[str]) -> str:
        """Whoever sat there with no name before, unless they have since been named or merged."""
        ids = (f"#{seat + 1}{f'.{number}' if number else ''}" for number in count())
        free = (one for one in ids if one not in self._merged and one not in taken)
        person = next(one for one in free if not self.known.get(one, Person()).name)
        self.known.setdefault(person, Person())
        return person

    def _seated(self, seat: Seat, person: str, company: int) -> Seat:
        if self.known[person].face is None and seat.face is not None:
            self.edit(person, self.known[person].name, seat.face)
        known = self.known[person]
        # Someone who plays alone and gives no name is addressed as "you".
        return Seat(known.name if seat.name or company > 1 else "", None, known.face, person)

    def to_json(self) -> list[Json]:
        return [
            {"id": person, **known._asdict(), "merged": sorted(self.ids_of(person) - {person})}
            for person, known in self.known.items()
        ]

    @staticmethod
    def from_json(field: Field) -> "People":
        everyone, items = People(), field.items(1, 2 * MOST_PEOPLE)
        for item in items:
            face = item["face"].number(0, FACES - 1) if item["face"].given else None
            person = Person(read_name(item["name"]), item["named"].number(), face, item["faced"].number())
            everyone.known[read_person(item["id"])] = person
        for item in items:
            for old in item["merged"].items(0, MOST_PEOPLE):
                everyone._unite(read_person(old), read_person(item["id"]))
        return everyone


def seat_number(person: str) -> int | None:
    """From 1, for someone who was first known only by their seat."""
    return int(person[1]) if person[:1] == "#" and person[1:2] in tuple("12345678") else None


def later_than(earlier: int) -> int:
    """The time in seconds, or just after `earlier` if that came from a clock that was ahead."""
    return max(int(time.time()), earlier + 1)


def _require_at_most(people: int) -> None:
    if people > MOST_PEOPLE:
        message = f"a device can know {MOST_PEOPLE} people"
        raise IllegalMoveError("too-many-people", message, most=MOST_PEOPLE)
