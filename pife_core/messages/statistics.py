"""The history and each person's statistics."""

from typing import Literal, TypedDict

from pife_core.messages.device import KnownPerson, Origin
from pife_core.messages.seat import Player, RulesView
from pife_core.messages.values import PersonId, RoundId, SeatNumber

RoundMark = Literal["friends", "shared", "continued", "daily", "daily-practice", "repeated"]


class PastEntry(TypedDict):
    """`ended` is in seconds since 1970. `luck` is the equal share of the round, if it counted for `me`."""

    id: RoundId
    ended: int
    origin: Origin
    repeated: bool
    mark: RoundMark | None
    rules: RulesView
    seats: list[Player]
    winner: SeatNumber | None
    me: SeatNumber | None
    luck: float | None


class Totals(TypedDict):
    rounds: int
    wins: int
    luck: float
    streak: int
    bestStreak: int
    quickest: int
    decisions: int
    mistakes: int


class TotalsRow(Totals):
    rules: RulesView
    opponents: str


class TrendPoint(TypedDict):
    rounds: int
    accuracy: float


class WinsPlot(TypedDict):
    """The `wins` so far and `luck`'s share, from 0 before the first round. Neither passes `top`."""

    wins: list[float]
    luck: list[float]
    top: int


class AccuracyPlot(TypedDict):
    """From the first of the `rounds` to the latest, with the mean of each half. None is under `low`."""

    values: list[float]
    low: float
    rounds: int
    earlier: float
    later: float


class History(TypedDict):
    """`unjudged` rounds are not yet in anyone's accuracy. All that follows `person` is that person's."""

    rounds: list[PastEntry]
    kept: int
    unjudged: int
    people: list[KnownPerson]
    person: PersonId
    total: Totals
    rows: list[TotalsRow]
    matches: int
    matchesWon: int
    unfinished: int
    trend: list[TrendPoint]
    winsPlot: WinsPlot | None
    accuracyPlot: AccuracyPlot | None
