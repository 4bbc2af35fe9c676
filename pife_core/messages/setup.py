"""Choosing a table: by its address, or by editing its rules."""

from typing import Annotated, TypedDict

from pife_core.bots import Level
from pife_core.bots.tempers import Temper
from pife_core.messages.seat import Player, RulesView
from pife_core.messages.values import AtMost, RulesText

TypedText = Annotated[str, AtMost(4000)]
"""Part of an address or the contents of a field, which may be anything."""


class FriendsSeating(TypedDict):
    """Of `size` seats, the `open` ones follow the host's. `bots` starts at the first of those."""

    size: int
    open: int
    bots: list[Level]


class AddressedTable(TypedDict):
    rules: RulesText
    seats: list[Player]
    deal: int | None
    friends: FriendsSeating | None


class SetupLimits(TypedDict):
    fewestSeats: int
    mostSeats: int
    lives: int
    name: int


class DraftView(TypedDict):
    """What the choices so far come to, and all that can be chosen. `tempers` go by seat.

    In the `options`, an idle one keeps its value. The `game` that they started from stays while they change.
    Of the options that matter, those `asked` are put as questions, and the `others` are folded away.
    The checker shows only those `forVerdict`, and the scorekeeper those `forScore`.
    """

    rules: RulesView
    options: dict[str, str]
    game: str
    lacksLives: bool
    asked: list[str]
    others: list[str]
    forVerdict: list[str]
    forScore: list[str]
    choices: dict[str, list[str]]
    presets: list[str]
    levels: list[Level]
    tempers: list[Temper]
    limits: SetupLimits
