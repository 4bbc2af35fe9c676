"""What the hand checker answers."""

from typing import TypedDict

from pife_core.messages.seat import Arranged
from pife_core.messages.values import CardName


class HandVerdict(TypedDict):
    """`discards` are those with which ten cards win."""

    complete: bool
    distance: int
    hand: Arranged
    wilds: list[CardName]
    useful: list[CardName]
    discards: list[CardName]
