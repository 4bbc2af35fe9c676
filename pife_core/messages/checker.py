"""What the hand checker answers."""

from typing import Literal, TypedDict

from pife_core.messages.seat import Arranged
from pife_core.messages.values import CardName

Reason = Literal["complete-nine", "complete-ten", "discard", "short", "no-discard"]


class HandVerdict(TypedDict):
    """`discards` are those with which ten cards win."""

    reason: Reason
    distance: int
    hand: Arranged
    wilds: list[CardName]
    useful: list[CardName]
    discards: list[CardName]


class CheckedHand(TypedDict):
    """The last card picked was `refused` if the packs hold no more of it. A verdict needs `missing` more."""

    cards: list[CardName]
    refused: CardName | None
    missing: int
    verdict: HandVerdict | None
