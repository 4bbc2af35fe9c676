"""The plain values inside messages."""

from typing import Annotated

from pife_core.fields import Field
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
