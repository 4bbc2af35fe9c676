"""What the scorekeeper for real cards shows. Players are indices into `ScoreView.players`."""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.device import SeatChoice
from pife_core.messages.ledger import GroupId
from pife_core.messages.people import Candidate
from pife_core.messages.practice import Day
from pife_core.messages.seat import RulesView
from pife_core.messages.values import AtMost, RulesText, TableId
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


class RoundForm(RoundChoices):
    """What the choices so far come to. What it `asks` is shown, and what `may` be can be tapped."""

    dealtIn: list[int]
    asksFolds: bool
    mayFold: list[int]
    asksTen: bool
    mayHaveTen: bool
    mayBeVoid: bool


LogKind = Literal["won", "won-ten", "void", "deals", "moved", "left", "joined", "joined-with", "given"]


class LogLine(TypedDict):
    """The string `score.<kind>` words it. `count` is the `round`'s number, or else the `player`'s lives."""

    kind: LogKind
    player: int | None
    after: int | None
    count: int
    round: RoundChoices | None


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
    """`order` is that of play. The `absent` could join, with `entryLives`: the fewest in play."""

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
    absent: list[Candidate]
    entryLives: int
    mostLives: int


class ScoreSetup(TypedDict):
    """What the set-up starts from. With no `seats` or no `rules`, the usual ones."""

    group: GroupId | None
    seats: list[SeatChoice] | None
    rules: RulesText | None


class KeptFinisher(Candidate):
    """`place` is 0 unless the match is over. `rounds` are those won."""

    place: int
    rounds: int


class KeptMatch(TypedDict):
    """`group` is the name of the one that counts it. One that `mayOpen` can be corrected or played on."""

    id: TableId
    day: Day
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
