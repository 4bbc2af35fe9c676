"""What one seat may be sent: codes and values, with no seed and no card that the seat may not know."""

from typing import Literal, TypedDict

from pife_core.actions import EventKind
from pife_core.bots import Level
from pife_core.bots.tempers import Temper
from pife_core.messages.values import (
    CardName,
    Face,
    Move,
    PlayerName,
    RoundId,
    RulesText,
    SeatNumber,
    TableId,
)
from pife_core.round import Ending
from pife_core.view import Phase

Mode = Literal["match", "lesson", "shared", "daily", "exercise", "replay", "friends"]
Status = Literal["playing", "folded", "out"]
Fate = Literal["won", "lost", "folded", "out", "champion", "void", "none"]
"""What a result means for the seat that is shown it."""
Onward = Literal["next", "rematch", "leave"]
"""What can follow a result."""
Headline = Literal[
    "you-champion", "other-champion", "you-out", "you-won", "you-won-cacheta", "other-won", "void", "walkover"
]
Mood = Literal["win", "out", "plain"]
"""What those at the screen have to celebrate or to mourn."""
Question = Literal["fold", "claim", "draw", "stock-only", "draw-again", "discard", "redraw", "winning"]
"""What the seat that is due is asked. Under `redraw`, throwing the card just drawn earns another draw."""


class Moment(TypedDict):
    """A table between two moves. A change names the one that it was meant for, so nothing plays twice."""

    table: TableId
    round: int
    step: int


class RulesView(TypedDict):
    """The rules as they are in effect: the `idle` options make no difference, and are at their defaults."""

    text: RulesText
    preset: str
    changed: bool
    options: dict[str, str]
    idle: list[str]


class Controller(TypedDict):
    """Who plays a seat. `bot` is None for a person."""

    name: PlayerName
    bot: Level | None


class Player(Controller, total=False):
    """With the `face` that a person has chosen, if any."""

    face: Face | None


class SeatView(Player):
    """Once a round is over, its score is counted in. `lives` is None where the scoring has none.

    Where seats may fold, one on its last life `mustPlay`, and a bot has a `temper`.
    """

    cards: int
    wins: int
    lives: int | None
    folds: int
    status: Status
    mustPlay: bool
    temper: Temper | None


class TableEvent(TypedDict):
    kind: EventKind
    seat: SeatNumber
    card: CardName | None


class GroupView(TypedDict):
    """A meld if it is `whole`, otherwise the start of one."""

    cards: list[CardName]
    standsFor: list[CardName]
    whole: bool


class Arranged(TypedDict):
    groups: list[GroupView]
    loose: list[CardName]


class ShownHand(Arranged):
    distance: int


class Decider(TypedDict):
    """The card that completed the winning hand.

    `thrower` had discarded it, if anyone had. `outOfTurn` is for a claim by any seat but the next.
    """

    card: CardName
    source: Literal["stock", "take", "claim"]
    thrower: SeatNumber | None
    outOfTurn: bool


class Result(TypedDict):
    """`thrown` is the winner's last discard, which after a claim the table made for them.

    `places` is each seat's place in the match so far, from 1. Seats that tie share one.
    """

    reason: Ending
    winner: SeatNumber | None
    ten: bool
    decider: Decider | None
    thrown: CardName | None
    hands: list[ShownHand | None]
    livesLost: list[int]
    champion: SeatNumber | None
    places: list[int]
    fate: Fate
    headline: Headline
    mood: Mood
    onward: Onward


class TableView(TypedDict):
    """The table as seat `me` sees it, or with None as someone standing by.

    `legal` is empty unless `me` is due. `winning` are those of its moves that win at once, and `taught` is
    the one that a lesson asks for. `ranking` is the seats, best first. `discards` runs bottom to top.
    With `onlyBots`, no person is left in the round or, once that is over, in the match.
    """

    at: Moment
    roundId: RoundId
    mode: Mode
    rules: RulesView
    phase: Phase
    turn: SeatNumber
    dealer: SeatNumber
    seats: list[SeatView]
    ranking: list[SeatNumber]
    stock: int
    discards: list[CardName]
    turned: CardName | None
    wilds: list[CardName]
    log: list[TableEvent]
    me: SeatNumber | None
    hand: list[CardName]
    arranged: Arranged | None
    drawn: CardName | None
    legal: list[Move]
    question: Question | None
    winning: list[Move]
    taught: Move | None
    onlyBots: bool
    result: Result | None
