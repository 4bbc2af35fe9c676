"""What the scorekeeper for real cards shows. Players are indices into `ScoreView.players`."""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.device import SeatChoice
from pife_core.messages.ledger import GroupId
from pife_core.messages.people import Candidate
from pife_core.messages.practice import Day
from pife_core.messages.seat import RulesView
from pife_core.messages.values import AtMost, TableId
from pife_core.rules import MAX_LIVES

Lives = Annotated[int, AtMost(MAX_LIVES)]
Where = Literal["cards", "device"]
"""Round real cards, or on a device that is passed from hand to hand."""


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


class RoundChoices(TypedDict):
    winner: int | None
    folded: list[int]
    ten: bool
    void: bool


class LoggedRound(RoundChoices):
    number: int


class RoundForm(LoggedRound):
    """What the choices so far come to. What it `asks` is shown, and what `may` be can be tapped."""

    dealtIn: list[int]
    asksFolds: bool
    mayFold: list[int]
    asksTen: bool
    mayHaveTen: bool
    mayBeVoid: bool


class AdjustmentView(TypedDict):
    """With no `lives` and nobody to play `after`, the player was given the deal."""

    player: int
    arrives: bool
    lives: int | None
    after: int | None


class LogLine(TypedDict):
    """One of the two."""

    round: LoggedRound | None
    adjustment: AdjustmentView | None


class TallyRow(Candidate):
    """`matches` and `rounds` are those won."""

    place: int
    matches: int
    played: int
    rounds: int
    newMatches: int
    newRounds: int


class CountingGroup(TypedDict):
    id: GroupId
    name: str


class ScoreView(TypedDict):
    """`order` is the order of play. `entryLives` is what to offer someone who joins: the fewest in play."""

    at: ScoreMoment
    rules: RulesView
    group: CountingGroup | None
    players: list[ScoredPlayer]
    order: list[int]
    dealer: int
    champion: int | None
    rounds: int
    log: list[LogLine]
    evening: list[TallyRow]
    entryLives: int
    mostLives: int


class KeptFinisher(Candidate):
    """`place` is 0 unless the match is over. `rounds` are those won."""

    place: int
    rounds: int


class KeptMatch(TypedDict):
    """`group` is the name of the one that counts it. One that `mayOpen` can be corrected or played on."""

    id: TableId
    day: Day
    venue: Where
    rules: RulesView
    group: str | None
    rounds: int
    isOver: bool
    people: list[KeptFinisher]
    mayOpen: bool


class KeptMatches(TypedDict):
    """The `tally` is of the matches that no group counts. Those in it who are `nameless` cannot join one."""

    tally: list[TallyRow]
    nameless: list[TallyRow]
    matches: list[KeptMatch]
    hasGroups: bool
