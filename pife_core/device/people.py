"""The people whom this device knows. A person is an id: their name can change, or be another's too."""

import time
from collections.abc import Collection, Sequence
from hashlib import sha256
from itertools import count
from typing import NamedTuple, TypedDict

from pife_core.actions import SeatIndex
from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.fields import Field, Json
from pife_core.messages.reading import read_as
from pife_core.messages.values import Face, PersonId, PlayerName
from pife_core.names import name_key
from pife_core.table.seats import Seat, people, recognised

OWNER = ""
"""The id of whoever the device belongs to. It is the same everywhere, so a new phone's owner is the old's."""
MOST_PEOPLE = 1000
_ID_LENGTH = 10


class Person(NamedTuple):
    """Each choice is followed by the time at which it was made, so that a join keeps the later of each."""

    name: str = ""
    named: int = 0
    face: int | None = None
    faced: int = 0
    hidden: bool = False
    hid: int = 0
    into: str | None = None
    """Whom they were merged into."""
    moved: int = 0
    lent: bool = False
    """Whether that person had no name, and took theirs."""

    def joined(self, other: "Person") -> "Person":
        name = max(self, other, key=lambda one: (one.named, one.name))
        face = max(self, other, key=lambda one: (one.faced, -1 if one.face is None else one.face))
        hiding = max(self, other, key=lambda one: (one.hid, one.hidden))
        merge = max(self, other, key=lambda one: (one.moved, one.into is None, one.into, one.lent))
        return merge._replace(
            name=name.name,
            named=name.named,
            face=face.face,
            faced=face.faced,
            hidden=hiding.hidden,
            hid=hiding.hid,
        )


class _StoredPerson(TypedDict):
    """Up to version 3, a journal has nothing after `faced` but the ids of those who were `merged` in."""

    id: PersonId
    name: PlayerName
    named: int
    face: Face | None
    faced: int
    hidden: bool | None
    hid: int | None
    into: PersonId | None
    moved: int | None
    lent: bool | None
    merged: list[PersonId] | None


class People:
    def __init__(self) -> None:
        self.known: dict[str, Person] = {OWNER: Person()}
        self.merged: dict[str, Person] = {}
        """Those who count as someone in `known`, until they are split off again."""
        self.unstored = False
        self._became: dict[str, str] = {}

    @property
    def owner(self) -> Person:
        return self.known[OWNER]

    def resolve(self, person: str) -> str:
        """The id that a stored one stands for today."""
        return self._became.get(person, person)

    def ids_of(self, person: str) -> set[str]:
        """Every id under which this person's rounds may have been counted."""
        return {person, *(old for old, new in self._became.items() if new == person)}

    def find(self, person: str) -> Person:
        if person not in self.known:
            raise IllegalMoveError("unknown-person", "this device does not know that person")
        return self.known[person]

    def recognise(self, seats: Sequence[Seat]) -> dict[SeatIndex, str]:
        """The seats of those who are known already. The first person, with no name, is the owner."""
        ids = [None if seat.person is None else self.resolve(seat.person) for seat in seats]
        found = recognised(seats, ids, {person: known.name for person, known in self.known.items()})
        for first in people(seats)[:1]:
            if first not in found and not seats[first].name and OWNER not in found.values():
                found[first] = OWNER
        return found

    def identify(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The same seats, each person's with their id, name and face. Anyone new is known from now on."""
        here, found = people(seats), self.recognise(seats)
        for index in here:
            name = seats[index].name
            if index not in found:
                found[index] = self.add(name) if name else self._unnamed(index, found.values())
            elif seats[index].person is None:
                self.hide(found[index], hidden=False)  # their name was typed, so they are back
        return tuple(
            self._seated(seat, found[index], len(here)) if index in found else Seat(seat.name, seat.bot)
            for index, seat in enumerate(seats)
        )

    def require_room(self, seats: Sequence[Seat]) -> None:
        newcomers = sum(bool(seats[index].name) for index in people(seats) - self.recognise(seats).keys())
        _require_at_most(len(self.known) + len(self.merged) + newcomers)

    def add(self, name: str) -> str:
        """The id comes from this name, so that an Ana added on each of two phones is one after an import."""
        ids = (sha256(f"{name_key(name)}/{number}".encode()).hexdigest()[:_ID_LENGTH] for number in count())
        person = next(one for one in ids if one not in self.known and one not in self.merged)
        self._put(person, Person(name))
        return person

    def name_owner(self, name: str, face: int | None) -> None:
        """For wherever this browser says who it is. The owner has one name, here and among friends."""
        self.edit(OWNER, name or self.owner.name, self.owner.face if face is None else face)

    def edit(self, person: str, name: str, face: int | None) -> None:
        edited = self.find(person)
        if not name and not _may_be_nameless(person):
            raise MalformedError("no-name", "a name needs at least one visible character")
        if name != edited.name:
            edited = edited._replace(name=name, named=later_than(edited.named))
        if face != edited.face:
            edited = edited._replace(face=face, faced=later_than(edited.faced))
        self._put(person, edited)

    def hide(self, person: str, *, hidden: bool) -> None:
        known = self.find(person)
        if known.hidden != hidden and person != OWNER:
            self._put(person, known._replace(hidden=hidden, hid=later_than(known.hid)))

    def merge(self, person: str, into: str) -> None:
        """They count as `into` from now on, except that the owner always stays the owner."""
        if person == OWNER:
            person, into = into, person
        gone, kept = self.find(person), self.find(into)
        if person != into:
            self.edit(into, kept.name or gone.name, gone.face if kept.face is None else kept.face)
            self._put(person, gone._replace(into=into, moved=later_than(gone.moved), lent=not kept.name))
            self._settle()

    def split(self, person: str) -> None:
        """They get back their name and the rounds that they had. Those played since stay where they are."""
        if person not in self.merged:
            raise IllegalMoveError("unknown-person", "that person has not been merged")
        into, gone = self.resolve(person), self.merged[person]
        kept = self.known[into]
        if gone.lent and gone.name == kept.name and _may_be_nameless(into):
            self.edit(into, "", None if kept.face == gone.face else kept.face)
        if kept.into is not None:  # two phones merged them, each the other way round
            self._put(into, self.known[into]._replace(into=None, moved=later_than(kept.moved)))
        self.merged[person] = gone._replace(
            name=self.name_of(person), into=None, moved=later_than(gone.moved)
        )
        self._settle()

    def name_of(self, merged: str) -> str:
        """Up to version 3, a journal did not keep the name of someone who was merged."""
        own = self.merged[merged].name
        return own if own or _may_be_nameless(merged) else self.known[self.resolve(merged)].name or "?"

    def join(self, other: "People") -> None:
        _require_at_most(len({*self.known, *self.merged, *other.known, *other.merged}))
        for person, theirs in (other.known | other.merged).items():
            held = self.merged if person in self.merged else self.known
            held[person] = held.get(person, theirs).joined(theirs)
        self._settle()

    def _put(self, person: str, known: Person) -> None:
        self.unstored |= self.known.get(person) != known
        self.known[person] = known

    def _settle(self) -> None:
        """Follows every merge to its end. Of those who were merged in a circle, the lowest id stays."""
        everyone = self.known | self.merged

        def end(person: str) -> str:
            path = [person]
            while path[-1] != OWNER and (into := everyone[path[-1]].into) is not None and into in everyone:
                if into in path:
                    return min(path[path.index(into) :])
                path.append(into)
            return path[-1]

        self._became = {person: into for person in everyone if (into := end(person)) != person}
        self.known = {person: one for person, one in everyone.items() if person not in self._became}
        self.merged = {person: everyone[person] for person in self._became}
        self.unstored = True

    def _unnamed(self, seat: SeatIndex, taken: Collection[str]) -> str:
        """Whoever sat there with no name before, unless they have since been named or merged."""
        ids = (f"#{seat + 1}{f'.{number}' if number else ''}" for number in count())
        free = (one for one in ids if one not in self.merged and one not in taken)
        person = next(one for one in free if not self.known.get(one, Person()).name)
        self._put(person, self.known.get(person, Person()))
        return person

    def _seated(self, seat: Seat, person: str, company: int) -> Seat:
        if self.known[person].face is None and seat.face is not None and seat.person != person:
            self.edit(person, self.known[person].name, seat.face)
        known = self.known[person]
        # Someone who plays alone and gives no name is addressed as "you".
        return seat._replace(
            name=known.name if seat.name or company > 1 else "", face=known.face, person=person
        )

    def to_json(self) -> list[Json]:
        return [{"id": person, **one._asdict()} for person, one in (self.known | self.merged).items()]

    @staticmethod
    def from_json(field: Field) -> "People":
        everyone = People()
        for item in field.items(1, 2 * MOST_PEOPLE):
            stored = read_as(item, _StoredPerson)
            given = {
                key: value for key, value in stored.items() if key in Person._fields and value is not None
            }
            everyone.known[stored["id"]] = Person(**given)  # type: ignore[arg-type]
            for old in stored["merged"] or ():
                everyone.known.setdefault(old, Person(into=stored["id"], moved=1))
        everyone._settle()
        everyone.unstored = False
        return everyone


def seat_number(person: str) -> int | None:
    """From 1, for someone who was first known only by their seat."""
    number = person[1:].partition(".")[0]
    return int(number) if person[:1] == "#" and number.isdecimal() else None


def later_than(earlier: int) -> int:
    """The time in seconds, or just after `earlier` if that came from a clock that was ahead."""
    return max(int(time.time()), earlier + 1)


def _may_be_nameless(person: str) -> bool:
    return person == OWNER or seat_number(person) is not None


def _require_at_most(people: int) -> None:
    if people > MOST_PEOPLE:
        message = f"a device can know {MOST_PEOPLE} people"
        raise IllegalMoveError("too-many-people", message, most=MOST_PEOPLE)
