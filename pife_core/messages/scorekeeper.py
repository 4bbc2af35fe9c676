"""What the scorekeeper for real cards shows. Players are indices into `ScoreView.players`."""

from typing import Annotated, TypedDict

from pife_core.messages.device import SeatChoice
from pife_core.messages.seat import RulesView
from pife_core.messages.values import AtMost, TableId
from pife_core.rules import MAX_LIVES

Lives = Annotated[int, AtMost(MAX_LIVES)]


class ScoreMoment(TypedDict):
    """The state that a change was meant for, so that a double tap enters a round once."""

    game: TableId
    revision: int


class ScoredPlayer(SeatChoice):
    """`lives` is None where the scoring has none. `justLost` are those that the last round cost."""

    playing: bool
    lives: int | None
    justLost: int
    wins: int
    place: int


class RoundForm(TypedDict):
    """A round as it was entered, or the next one with nothing entered yet."""

    number: int
    dealtIn: list[int]
    mayFold: list[int]
    winner: int | None
    folded: list[int]
    ten: bool


class AdjustmentView(TypedDict):
    player: int
    arrives: bool
    lives: int | None
    deals: bool


class LogLine(TypedDict):
    """One of the two."""

    round: RoundForm | None
    adjustment: AdjustmentView | None


class ScoreView(TypedDict):
    """`order` is the order of play. `entryLives` is what to offer someone who joins: the fewest in play."""

    at: ScoreMoment
    rules: RulesView
    players: list[ScoredPlayer]
    order: list[int]
    dealer: int
    champion: int | None
    next: RoundForm
    log: list[LogLine]
    entryLives: int
    mostLives: int
    isFull: bool
