"""What a ledger holds. Each entry is one line of text, whose first two words are its key.

Of two entries with one key the higher `rank` stands, whichever came first. See docs/ledger.md.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, cast, get_args

from pife_core.errors import MalformedError, PifeError, excerpt
from pife_core.messages.ledger import Venue
from pife_core.messages.practice import LAST_DAY
from pife_core.messages.values import FACES, LONGEST_NAME
from pife_core.rules import MAX_SEATS, MIN_SEATS, Rules

MOST_PLAYERS = 16
"""In one match. Seats can change hands, so it is more than a table has."""
MOST_ROUNDS = 99_999
LATEST_VERSION = 10**15
LATEST_SECOND = 10**10 - 1
NONE = "-"
YES = "yes"

ACCOUNT, CORRECTION, STRUCK, NO_DOUBLE = "a", "c", "s", "k"
"""The kinds of entry whose id is a match's."""
NAME, FACE, MERGED, HIDDEN = "n", "f", "i", "h"
"""Those whose id is a person's."""
TITLE, RULES, REPLACED = "t", "r", "l"
"""Those about the group itself."""

Rank = tuple[tuple[int, ...], str]


class Placing(NamedTuple):
    person: str
    place: int
    """From 1, or 0 if the match was not theirs or has no winner."""
    rounds_won: int


class Match(NamedTuple):
    """An account of a match, written again after each round, or a member's correction of one."""

    kind: str
    id: str
    day: int
    """On the writer's calendar."""
    time: int
    """In seconds, to put one day's matches in order."""
    version: int
    """A host's term, a scorekeeper's revision, or the time of a correction."""
    rounds: int
    finishers: int | None
    """How many people were still playing when it was won. None while it has no winner."""
    venue: Venue
    by: str | None
    """The member who wrote it."""
    phone: str | None
    """The browser that entered the match."""
    rules: str
    placings: tuple[Placing, ...]

    @property
    def is_over(self) -> bool:
        return self.finishers is not None

    @property
    def winner(self) -> str | None:
        return next((person for person, place, _ in self.placings if place == 1), None)

    @property
    def bot_won(self) -> bool:
        return self.is_over and self.winner is None

    @property
    def is_corrected(self) -> bool:
        return self.kind == CORRECTION

    def __str__(self) -> str:
        placings = ",".join(f"{person}:{place}:{won}" for person, place, won in self.placings)
        words = (self.kind, self.id, f"{self.day:05}", f"{self.time:010}", *self[4:-1], placings or None)
        return " ".join(NONE if word is None else str(word) for word in words)


class Dated(str):
    """A match's line. It starts with columns of fixed width, so it is sorted and dated with no parsing."""

    __slots__ = ()
    ID, DAY, TIME, WHEN = slice(2, 18), slice(19, 24), slice(25, 35), slice(19, 35)

    @property
    def id(self) -> str:
        return self[Dated.ID]

    @property
    def day(self) -> int:
        return self._column(Dated.DAY)

    @property
    def time(self) -> int:
        return self._column(Dated.TIME)

    def _column(self, column: slice) -> int:
        try:
            return int(self[column])
        except ValueError as error:
            raise bad_entry(self) from error


def in_order_of_play(lines: Iterable[str]) -> list[str]:
    return sorted(lines, key=itemgetter(Dated.WHEN, Dated.ID))


class Fact(NamedTuple):
    """One thing that members can change, such as a person's face. Two facts never undo each other."""

    kind: str
    id: str
    version: int
    value: str

    def __str__(self) -> str:
        return f"{self.kind} {self.id} {self.version} {self.value}"


Entry = Match | Fact


def key_of(line: str) -> str:
    return line[: line.find(" ", 2)]


def rank_of(line: str) -> Rank:
    """Of two lines with one key, the higher stands. The text breaks ties, so that every copy agrees."""
    entry = parse_entry(line)
    if isinstance(entry, Fact) or entry.is_corrected:
        return (entry.version,), line
    if entry.venue != "apart":  # it has one writer, whose undo can take a winner away
        return (0, entry.version), line
    if entry.finishers is None:
        return (1, entry.rounds, entry.version), line
    return (2, entry.finishers, -entry.time), line


def is_id(text: str, length: int = 8) -> bool:
    return len(text) == length and not text.strip("0123456789abcdef")


def parse_entry(line: str) -> Entry:
    """Any member can send a line, so nothing in it is trusted."""
    return parse_match(line) if line[:1] in (ACCOUNT, CORRECTION) else parse_fact(line)


def parse_match(line: str) -> Match:
    try:
        kind, id_, day, time, version, rounds, finishers, venue, by, phone, rules, placings = line.split(" ")
        if kind not in (ACCOUNT, CORRECTION) or venue not in _VENUES:
            raise ValueError("no match has this form")
        played = _number(rounds, MOST_ROUNDS)
        return Match(
            kind,
            _long_id(id_),
            _number(day, LAST_DAY),
            _number(time, LATEST_SECOND),
            _number(version, LATEST_VERSION),
            played,
            None if finishers == NONE else _number(finishers, MOST_PLAYERS),
            cast(Venue, venue),
            None if by == NONE else _id(by),
            None if phone == NONE else _id(phone),
            _rules(rules),
            () if placings == NONE else _placings(placings, played),
        )
    except (ValueError, PifeError) as error:
        raise bad_entry(line) from error


def parse_fact(line: str) -> Fact:
    try:
        kind, id_, version, value = line.split(" ", 3)
        read_id, read_value = _FACTS[kind]
        return Fact(kind, read_id(id_), _number(version, LATEST_VERSION), read_value(value))
    except (ValueError, KeyError, PifeError) as error:
        raise bad_entry(line) from error


# The same few ids, numbers and placings fill ten years of lines.
@lru_cache(maxsize=8192)
def parse_placing(text: str) -> Placing:
    try:
        person, place, won = text.split(":")
        return Placing(_id(person), _number(place, MOST_PLAYERS), _number(won, MOST_ROUNDS))
    except ValueError as error:
        raise bad_entry(text) from error


def bad_entry(line: str) -> MalformedError:
    return MalformedError("bad-entry", f"this is not an entry of a ledger: {excerpt(line)}")


def _placings(text: str, rounds: int) -> tuple[Placing, ...]:
    placings = tuple(map(parse_placing, text.split(",")))
    people, _, wins = zip(*placings, strict=True)
    if not 2 <= len(set(people)) == len(people) <= MOST_PLAYERS:
        raise ValueError("a match needs two different people")
    if sum(wins) > rounds:
        raise ValueError("more rounds were won than played")
    return placings


@lru_cache(maxsize=1024)
def _id(text: str) -> str:
    if not is_id(text):
        raise ValueError("not an id")
    return text


def _long_id(text: str) -> str:
    if not is_id(text, 16):
        raise ValueError("not an id")
    return text


def _number(text: str, most: int) -> int:
    if not (text.isascii() and text.isdigit() and (number := int(text)) <= most):
        raise ValueError("not a number in range")
    return number


@lru_cache(maxsize=64)
def _rules(text: str) -> str:
    return str(Rules.parse(text))


def _table(text: str) -> str:
    rules, seats = text.split(" ")
    if _number(seats, MAX_SEATS) < MIN_SEATS:
        raise ValueError("too few seats")
    return f"{_rules(rules)} {int(seats)}"


def _name(name: str) -> str:
    """Names are tidied when they are shown: that depends on the version of Unicode, and a line must not."""
    name.encode()  # refuses half of a surrogate pair
    if not 0 < len(name) <= LONGEST_NAME or "\n" in name:
        raise ValueError("not a name")
    return name


def _face(text: str) -> str:
    return str(_number(text, FACES - 1))


def _only(word: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text != word:
            raise ValueError(f"not {word}")
        return text

    return read


def _or_none(read: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: text if text == NONE else read(text)


_VENUES = get_args(Venue)
_FACTS: dict[str, tuple[Callable[[str], str], Callable[[str], str]]] = {
    TITLE: (_only(NONE), _name),
    RULES: (_only(NONE), _table),
    REPLACED: (_long_id, _or_none(_id)),
    NAME: (_id, _name),
    FACE: (_id, _or_none(_face)),
    MERGED: (_id, _or_none(_id)),
    HIDDEN: (_id, _or_none(_only(YES))),
    STRUCK: (_long_id, _or_none(_id)),
    NO_DOUBLE: (_long_id, _or_none(_only(YES))),
}
"""For each kind, how its id and its value are read."""
