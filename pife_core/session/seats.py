"""Who controls each seat."""

from typing import NamedTuple

from pife_core.bots import LEVELS
from pife_core.errors import MalformedError
from pife_core.fields import Field, Json
from pife_core.rules import MAX_SEATS, MIN_SEATS

LONGEST_NAME = 24


class Seat(NamedTuple):
    name: str
    """Empty for the name that the page gives this seat in the reader's language."""
    bot: str | None
    """A level, or None for a person."""


def people(seats: tuple[Seat, ...]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.bot is None]


def seats_to_json(seats: tuple[Seat, ...]) -> list[Json]:
    return [seat._asdict() for seat in seats]


def read_seats(field: Field) -> tuple[Seat, ...]:
    if isinstance(field.value, list) and not MIN_SEATS <= len(field.value) <= MAX_SEATS:
        raise MalformedError("seat-count", f"a table has {MIN_SEATS} to {MAX_SEATS} seats")
    return tuple(
        Seat(item["name"].text(LONGEST_NAME), item["bot"].one_of(LEVELS) if item["bot"].given else None)
        for item in field.items(MIN_SEATS, MAX_SEATS)
    )
