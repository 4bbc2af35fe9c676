"""What the coach and a replay answer. This imports the coach, so only types name it."""

from typing import TypedDict

from pife_core.coach.facts import FactKind
from pife_core.coach.verdicts import Fault
from pife_core.messages.seat import Arranged, Player, TableView
from pife_core.messages.values import CardName, Move, SeatNumber


class UsefulCard(TypedDict):
    card: CardName
    unseen: int


class Reason(TypedDict):
    """One sentence of the coach. `coach/facts.py` says what each kind claims of the other members."""

    kind: FactKind
    card: CardName | None
    cards: list[CardName]
    number: int
    other: int
    seat: SeatNumber | None


class Choice(TypedDict):
    """A move, with the distance and the unseen useful cards that it leaves, once a take has been
    followed by its `discard`. The `reasons` are for the coach's move, and against any other.
    """

    move: Move
    discard: CardName | None
    distance: int
    outs: int
    useful: list[UsefulCard]
    reasons: list[Reason]


class Advice(TypedDict):
    """`choices` are all the legal moves, ranked, with the advised `move` first."""

    move: Move
    choices: list[Choice]


class Retried(TypedDict):
    """The answer to a mistake that was tried again. `better` is the coach's move, if it differs."""

    right: bool
    best: list[Move]
    played: Choice
    better: Choice | None


class CountedDiscard(TypedDict):
    """It is `told` if the answer's sentences rest on its count."""

    card: CardName
    distance: int
    outs: int
    useful: list[UsefulCard]
    best: bool
    yours: bool
    told: bool


class Solution(TypedDict):
    """The answer to a puzzle. `counts` has every discard, best first, and `kept` is what the best leaves.

    `compared` is the discard to set beside it: the player's, or the runner-up if that was right.
    `rating` has just moved by `gain`.
    """

    right: bool
    best: list[Move]
    counts: list[CountedDiscard]
    kept: Arranged
    compared: CountedDiscard | None
    rating: int
    gain: int


class Mistake(TypedDict):
    """`step` moves came before it. `turn` is the seat's own, from 1, or 0 for the choice to play or fold."""

    step: int
    turn: int
    played: Choice
    better: Choice
    cost: float
    reason: Fault
    top: CardName | None
    hand: Arranged
    wilds: list[CardName]


class ReviewProgress(TypedDict):
    """Of `seat`, one of the `people` who were dealt in. The `mistakes` come once it is not `partial`."""

    seats: list[Player]
    people: list[SeatNumber]
    seat: SeatNumber
    judged: int
    decisions: int
    mistakes: list[Mistake]
    partial: bool


class ReplayFrame(TypedDict):
    """One moment of a finished round, in which nothing is secret any more.

    `since` is where the last move begins in the view's log, and `drawn` the card that the shown seat has just
    drawn from the stock. That seat can be played on from step `playFrom`. `stock` runs top to bottom.
    """

    view: TableView
    steps: int
    since: int
    drawn: CardName | None
    playFrom: int | None
    hands: list[Arranged | None]
    stock: list[CardName]
