"""Who controls each seat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from pife_core.actions import SeatIndex
from pife_core.bots import LEVELS, Level
from pife_core.errors import MalformedError
from pife_core.fields import LARGEST, Field, Json
from pife_core.messages.device import SeatChoice
from pife_core.messages.seat import Player
from pife_core.messages.values import FACES, read_name, read_person
from pife_core.names import name_key
from pife_core.rules import MAX_SEATS, MIN_SEATS


class Seat(NamedTuple):
    name: str
    """Empty for the name that the page gives this seat in the reader's language."""
    bot: Level | None
    """None for a person."""
    face: int | None = None
    """The portrait that a person has chosen."""
    person: str | None = None
    """The device's id for them. No view or link carries it."""
    group: str | None = None
    """The group that counts the game, and next its id for them."""
    member: str | None = None

    def to_json(self) -> Json:
        """With no member for a face or an id that the seat lacks."""
        return {key: value for key, value in self._asdict().items() if value is not None or key == "bot"}

    @staticmethod
    def from_json(field: Field) -> "Seat":
        bot, face, ids = field["bot"], field["face"], (field["person"], field["group"], field["member"])
        return Seat(
            read_name(field["name"]),
            cast(Level, bot.one_of(LEVELS)) if bot.given else None,
            face.number(0, FACES - 1) if face.given else None,
            *(read_person(one) if one.given else None for one in ids),
        )


def against_bots(seats: int) -> tuple[Seat, ...]:
    """One person, who sits first, and `normal` bots."""
    return (Seat("", None), *[Seat("", "normal")] * (seats - 1))


def people(seats: Sequence[Seat]) -> list[SeatIndex]:
    return [index for index, seat in enumerate(seats) if seat.bot is None]


def group_of(seats: Sequence[Seat]) -> str | None:
    return next((seat.group for seat in seats if seat.group), None)


def recognised(
    seats: Sequence[Seat], ids: Sequence[str | None], known: Mapping[str, str]
) -> dict[SeatIndex, str]:
    """Which of the `known` each person is: the one who was tapped, or else a free one with their name."""
    found: dict[SeatIndex, str] = {}
    for index in people(seats):
        if (tapped := ids[index]) is not None and tapped in known and tapped not in found.values():
            found[index] = tapped
    for index in people(seats):
        if index not in found and (typed := name_key(seats[index].name)):
            free = (one for one in known if one not in found.values() and name_key(known[one]) == typed)
            if (namesake := next(free, None)) is not None:
                found[index] = namesake
    return found


def as_players(seats: Sequence[Seat]) -> list[Player]:
    return [{"name": seat.name, "bot": seat.bot, "face": seat.face} for seat in seats]


def as_choices(seats: Sequence[Seat]) -> list[SeatChoice]:
    return [cast(SeatChoice, {"face": None, "person": None} | seat.to_json()) for seat in seats]


def as_seat(choice: SeatChoice) -> Seat:
    return Seat.from_json(Field(choice, "seat"))


def as_seats(players: Sequence[Player] | Sequence[SeatChoice]) -> tuple[Seat, ...]:
    return read_seats(Field(list(players), "seats"))


def write_seats(seats: Sequence[Seat]) -> list[Json]:
    return [seat.to_json() for seat in seats]


def read_seats(field: Field) -> tuple[Seat, ...]:
    items = field.items(0, LARGEST)
    if not MIN_SEATS <= len(items) <= MAX_SEATS:
        raise MalformedError("seat-count", f"a table has {MIN_SEATS} to {MAX_SEATS} seats")
    return tuple(map(Seat.from_json, items))
