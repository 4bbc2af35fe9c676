"""The lines of a ledger. They only grow, and two copies join to the same result in any order.

They are kept as text and parsed when they are asked for, so that ten years open as quickly as a week.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.friends.group import format1
from pife_core.friends.group.entries import (
    ACCOUNT,
    CORRECTION,
    FACE,
    HIDDEN,
    LATEST_VERSION,
    MERGED,
    NAME,
    NO_DOUBLE,
    NONE,
    REPLACED,
    RULES,
    STRUCK,
    TITLE,
    Entry,
    Fact,
    bad_entry,
    in_order_of_play,
    key_of,
    parse_entry,
    parse_fact,
    rank_of,
)

MOST_MATCHES = 6000
"""Eleven every week for ten years."""
MOST_PEOPLE = 200
_MOST_LINKS = 1000
_LATEST_CLOCK = LATEST_VERSION // 100
"""In the year 2286. Whatever a clock says, there is room above it for the next edit."""

_ROOM = {
    **dict.fromkeys((TITLE, RULES), 1),
    REPLACED: _MOST_LINKS,
    NAME: MOST_PEOPLE,
    # The face of someone who was refused must not take a member's place.
    **dict.fromkeys((FACE, MERGED, HIDDEN), 10 * MOST_PEOPLE),
    **dict.fromkeys((STRUCK, NO_DOUBLE, CORRECTION, ACCOUNT), MOST_MATCHES),
}
"""How many lines there can be of each kind, in the order in which they are written out."""


@dataclass
class Joined:
    """What came of each line that was not here already. One that is outranked is in none of these."""

    taken: list[str] = field(default_factory=list)
    refused: list[Entry] = field(default_factory=list)
    """There was no room for these."""
    damaged: list[str] = field(default_factory=list)

    @property
    def refused_people(self) -> list[str]:
        return [entry.value for entry in self.refused if isinstance(entry, Fact) and entry.kind == NAME]

    @property
    def refused_matches(self) -> int:
        return sum(entry.kind == ACCOUNT for entry in self.refused)


class Lines:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        """Refuses a damaged line."""
        self.revision = 0
        """Rises with each change, so that what is worked out from the ledger can be cached."""
        self.authored = 0
        """Rises with each entry that is made here, and not with those that are only heard of."""
        self._held: dict[str, dict[str, str]] = {kind: {} for kind in _ROOM}
        """By kind, and then by id."""
        self._facts: dict[str, Fact] = {}
        if damaged := self.join(lines).damaged:
            raise bad_entry(damaged[0])

    @classmethod
    def restore(cls, lines: Iterable[str]) -> Self:
        """From the `lines()` of this same browser, which were validated as they came."""
        restored = cls()
        for line in lines:
            if (of_kind := restored._held.get(line[:1])) is None:
                raise bad_entry(line)
            of_kind[line[2 : line.find(" ", 2)]] = line
        return restored

    def join(self, lines: Iterable[str]) -> Joined:
        """Takes each line by itself, in either format, from anybody. It never raises."""
        joined = Joined()
        for given in lines:
            if self.held(key_of(given)) == given:
                continue
            try:
                upgraded = format1.upgrade(given) if given.startswith(format1.KINDS) else (given,)
                entries = list(map(parse_entry, upgraded))
            except MalformedError:
                joined.damaged.append(given)
                continue
            for entry in entries:
                self._offer(entry, joined)
        return joined

    def write(self, entry: Entry) -> None:
        """An entry that is made here is validated too, and is refused aloud."""
        joined = self.join([str(entry)])
        self.authored += len(joined.taken)
        if joined.damaged:
            raise bad_entry(str(entry))
        if joined.refused_people:
            raise no_room_for(joined.refused_people[0])
        if joined.refused:
            raise no_room_for_matches()

    def lines(self) -> list[str]:
        """The matches come last and by date, which packs best."""
        others = [line for kind in _ROOM if kind != ACCOUNT for line in sorted(self._held[kind].values())]
        return others + in_order_of_play(self._held[ACCOUNT].values())

    def held(self, key: str) -> str | None:
        """The line that stands for a key."""
        of_kind = self._held.get(key[:1])
        return of_kind.get(key[2:]) if of_kind else None

    def of_kind(self, kind: str) -> dict[str, str]:
        """Each id's line. It is for reading only."""
        return self._held[kind]

    def fact(self, kind: str, id_: str = NONE) -> str | None:
        """None if it was never said, or has been taken back."""
        held = self._fact(kind, id_)
        return None if held is None or (held.value == NONE and kind not in (NAME, TITLE)) else held.value

    def set_fact(self, kind: str, id_: str, value: str | None, now: int) -> None:
        if value != self.fact(kind, id_):
            held = self._fact(kind, id_)
            self.write(Fact(kind, id_, version_after(held.version if held else 0, now), value or NONE))

    def _fact(self, kind: str, id_: str) -> Fact | None:
        if (line := self._held[kind].get(id_)) is None:
            return None
        if line not in self._facts:
            self._facts[line] = parse_fact(line)
        return self._facts[line]

    def _offer(self, entry: Entry, joined: Joined) -> None:
        line, of_kind = str(entry), self._held[entry.kind]
        held = of_kind.get(entry.id)
        if held is None and len(of_kind) >= _ROOM[entry.kind]:
            joined.refused.append(entry)
        elif held is None or rank_of(line) > rank_of(held):
            of_kind[entry.id] = line
            self.revision += 1
            joined.taken.append(line)


def version_after(version: int, now: int) -> int:
    """The time, unless a clock that ran ahead wrote the version before."""
    return min(max(version + 1, min(now, _LATEST_CLOCK)), LATEST_VERSION)


def no_room_for(name: str) -> IllegalMoveError:
    message = f"there is no room for {name}: a group holds at most {MOST_PEOPLE} people"
    return IllegalMoveError("too-many-members", message, name=name, most=MOST_PEOPLE)


def no_room_for_matches() -> IllegalMoveError:
    message = f"a group holds at most {MOST_MATCHES} matches"
    return IllegalMoveError("too-many-matches", message, most=MOST_MATCHES)
