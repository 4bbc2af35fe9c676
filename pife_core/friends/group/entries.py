"""What a ledger holds. Each entry is one line of text, whose first two words are its key.

Of two entries with one key the higher `rank` stands, whichever came first. See docs/formats.md.
"""

from functools import lru_cache
from typing import NamedTuple, cast, get_args

from pife_core.errors import MalformedError, PifeError, excerpt
from pife_core.messages.groups import Venue
from pife_core.messages.practice import LAST_DAY
from pife_core.messages.values import FACES, LONGEST_NAME
from pife_core.rules import MAX_SEATS, MIN_SEATS, Rules

MOST_PLAYERS = 16
"""In one match. Seats can change hands, so it is more than a table has."""
_MOST_ROUNDS = 99_999
LATEST_VERSION = 10**14
_NONE = "-"


class Placing(NamedTuple):
    person: str
    place: int
    """From 1, or 0 if the match was not theirs or has no winner."""
    rounds_won: int


class MatchEntry(NamedTuple):
    """Written again after each round, so that a table that dies loses nothing."""

    id: str
    term: int
    """That of the host who wrote it. If two hosts went on from one match, the later account stands."""
    rounds: int
    day: int
    """On the writer's calendar."""
    time: int
    """In seconds, to put one day's matches in order."""
    venue: Venue
    rules: str
    placings: tuple[Placing, ...]

    def __str__(self) -> str:
        placings = ",".join(f"{person}:{place}:{won}" for person, place, won in self.placings)
        when = f"{self.day} {self.time}"
        return f"m {self.id} {self.term} {self.rounds} {when} {self.venue} {self.rules} {placings}"


class StrikeEntry(NamedTuple):
    id: str
    """The match's."""
    version: int
    by: str | None
    """Who struck it out, or None once it counts again."""

    def __str__(self) -> str:
        return f"s {self.id} {self.version} {self.by or _NONE}"


class PersonEntry(NamedTuple):
    id: str
    version: int
    face: int | None
    merged_into: str | None
    name: str

    def __str__(self) -> str:
        face = _NONE if self.face is None else self.face
        return f"p {self.id} {self.version} {face} {self.merged_into or _NONE} {self.name}"


class SettingsEntry(NamedTuple):
    version: int
    rules: str
    seats: int
    name: str

    def __str__(self) -> str:
        return f"g {_NONE} {self.version} {self.rules} {self.seats} {self.name}"


Entry = MatchEntry | StrikeEntry | PersonEntry | SettingsEntry


def rank(entry: Entry) -> tuple[int, int, str]:
    """The text breaks ties, so that every copy chooses the same."""
    if isinstance(entry, MatchEntry):
        return entry.term, entry.rounds, str(entry)
    return entry.version, 0, str(entry)


def is_id(text: str, length: int = 8) -> bool:
    return len(text) == length and not text.strip("0123456789abcdef")


def parse_entry(line: str) -> Entry:
    """Any member can send a line, so nothing in it is trusted."""
    try:
        return _parse(line)
    except (ValueError, PifeError) as error:
        raise MalformedError("bad-entry", f"this is not an entry of a ledger: {excerpt(line)}") from error


def _parse(line: str) -> Entry:
    match line.split(" "):
        case ["m", id_, term, rounds, day, time, venue, rules, placings] if venue in get_args(Venue):
            played = _number(rounds, _MOST_ROUNDS)
            return MatchEntry(
                _id(id_, 16),
                _number(term, LATEST_VERSION),
                played,
                _number(day, LAST_DAY),
                _number(time, LATEST_VERSION),
                cast(Venue, venue),
                _rules(rules),
                _placings(placings, played),
            )
        case ["s", id_, version, by]:
            return StrikeEntry(
                _id(id_, 16), _number(version, LATEST_VERSION), None if by == _NONE else _id(by)
            )
        case ["p", id_, version, face, merged_into, *name]:
            return PersonEntry(
                _id(id_),
                _number(version, LATEST_VERSION),
                None if face == _NONE else _number(face, FACES - 1),
                None if merged_into == _NONE else _id(merged_into),
                _name(name),
            )
        case ["g", "-", version, rules, seats, *name] if _number(seats, MAX_SEATS) >= MIN_SEATS:
            return SettingsEntry(_number(version, LATEST_VERSION), _rules(rules), int(seats), _name(name))
    raise ValueError("no entry has this form")


def _placings(text: str, rounds: int) -> tuple[Placing, ...]:
    fields = (item.split(":") for item in text.split(","))
    placings = tuple(
        [
            Placing(_id(person), _number(place, MOST_PLAYERS), _number(won, rounds))
            for person, place, won in fields
        ]
    )
    if not 2 <= len({placing.person for placing in placings}) == len(placings) <= MOST_PLAYERS:
        raise ValueError("a match needs two different people")
    if sum(placing.rounds_won for placing in placings) > rounds:
        raise ValueError("more rounds were won than played")
    return placings


# The same few ids and numbers fill ten years of lines.
@lru_cache(maxsize=1024)
def _id(text: str, length: int = 8) -> str:
    if not is_id(text, length):
        raise ValueError("not an id")
    return text


@lru_cache(maxsize=1024)
def _number(text: str, most: int) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= most):
        raise ValueError("not a number in range")
    return int(text)


@lru_cache(maxsize=64)
def _rules(text: str) -> str:
    return str(Rules.parse(text))


def _name(words: list[str]) -> str:
    """Names are tidied when they are shown: that depends on the version of Unicode, and a line must not."""
    name = " ".join(words)
    name.encode()  # refuses half of a surrogate pair
    if not 0 < len(name) <= LONGEST_NAME or "\n" in name:
        raise ValueError("not a name")
    return name
