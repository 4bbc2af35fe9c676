"""Choosing a table: by its address, or by editing its rules."""

from typing import Annotated, TypedDict

from pife_core.bots import Level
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


class DraftView(TypedDict):
    """What the choices so far come to.

    Of the options that matter, those `asked` are put as questions, and the `others` are folded away.
    The checker shows only those `forVerdict`, and the scorekeeper those `forScore`.
    """

    rules: RulesView
    lacksLives: bool
    asked: list[str]
    others: list[str]
    forVerdict: list[str]
    forScore: list[str]
