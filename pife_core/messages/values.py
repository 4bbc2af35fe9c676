"""The plain values inside messages, and how to read a request's value by its type."""

from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pife_core.fields import LARGEST, Field
from pife_core.names import LONGEST_NAME as LONGEST_NAME
from pife_core.names import tidy_name
from pife_core.record import LONGEST_RULES
from pife_core.rules import MAX_SEATS

LARGEST_LINK = 32_000
LONGEST_PAGE_DATA = 20_000
FACES = 32
_LONGEST_UNTIDY_NAME = 1000
_LONGEST_PERSON_ID = 16


class AtMost:
    """In `Annotated`, the greatest length of a text or a list, or the greatest value of a number."""

    def __init__(self, limit: int) -> None:
        self.limit = limit


CardName = Annotated[str, AtMost(3)]
"""Such as `10H`."""
Move = Annotated[str, AtMost(40)]
"""An action as it is written, such as `discard 7H`."""
RulesText = Annotated[str, AtMost(LONGEST_RULES)]
PlayerName = Annotated[str, AtMost(LONGEST_NAME)]
"""It is tidied as it is read. Empty for the name that the page gives the seat in the reader's language."""
Face = Annotated[int, AtMost(FACES - 1)]
"""One of the portraits that a person can choose."""
PersonId = Annotated[str, AtMost(_LONGEST_PERSON_ID)]
"""Someone whom this device knows. It is never sent to another."""
SeatNumber = Annotated[int, AtMost(MAX_SEATS - 1)]
TableId = Annotated[str, AtMost(16)]
RoundId = Annotated[str, AtMost(40)]
PageData = Annotated[str, AtMost(LONGEST_PAGE_DATA)]
"""The page's settings and hand orders, which mean nothing to Python."""


def read_name(field: Field) -> str:
    return tidy_name(field.text(_LONGEST_UNTIDY_NAME))


def read_person(field: Field) -> str:
    return field.text(_LONGEST_PERSON_ID)


def read_as(field: Field, wanted: Any, limit: int = LARGEST) -> object:
    """The field's value if it has the `wanted` type. Otherwise it is refused, by the name of the field."""
    if wanted is PlayerName:
        return read_name(field)
    form, parts = get_origin(wanted), get_args(wanted)
    if form is Annotated:
        return read_as(field, parts[0], parts[1].limit)
    if form in (Union, UnionType):  # a request's only unions are `X | None`
        return read_as(field, parts[0]) if field.given else None
    if form is Literal:
        return field.one_of(parts)
    if form is list:
        return [read_as(item, parts[0]) for item in field.items(0, limit)]
    if wanted is str:
        return field.text(limit)
    if wanted is int:
        return field.number(0, limit)
    if wanted is bool:
        return field.flag()
    return {key: read_as(field[key], member) for key, member in wanted.__annotations__.items()}
