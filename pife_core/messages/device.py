"""What only the device's own page may see: who holds it, and the stored documents with their seeds."""

from typing import Literal, NotRequired, TypedDict

from pife_core.bots import Level
from pife_core.bots.tempers import Temper
from pife_core.messages.seat import Player, RulesView, TableView
from pife_core.messages.values import PageData, PersonId, RoundId, RulesText, SeatNumber

Contents = Literal["export", "save", "journal", "page"]
"""What an imported file is."""
Origin = Literal["match", "friends", "shared", "daily"]
"""The mode of the table that a past round was played at."""


class Problem(TypedDict):
    """A refusal. The page words it from the string `error.<code>`."""

    code: str
    message: str
    values: dict[str, str | int]


class Cover(TypedDict):
    """The person to pass the device to. Once they are `due`, their press uncovers their hand."""

    seat: SeatNumber
    due: bool


class Shown(TypedDict):
    """The table on the screen. It is `passed` between several people, or stays with one."""

    view: TableView
    cover: Cover | None
    passed: bool


class SeatChoice(Player, total=False):
    """A seat at one of this device's tables. Without a `person`, the name says who it is."""

    person: PersonId | None


class OwnGame(TypedDict):
    """The player's own match. While it is `underWay`, a new game would lose something."""

    rules: RulesText
    seats: list[SeatChoice]
    underWay: bool


class DailyDeal(TypedDict):
    day: int
    counts: bool


class DeviceState(TypedDict):
    """`played` once anyone has finished a round here."""

    shown: Shown | None
    own: OwnGame | None
    daily: DailyDeal | None
    played: bool
    sharedUnderWay: bool


class Reply(TypedDict):
    """An `error`, or an operation's `answer`. A change adds the `state`, and documents to store."""

    id: int | None
    error: NotRequired[Problem]
    answer: NotRequired[object]
    state: NotRequired[DeviceState]
    save: NotRequired[str]
    journal: NotRequired[str]


class Unreadable(TypedDict):
    save: NotRequired[Problem]
    journal: NotRequired[Problem]
    conflictingJournals: NotRequired[Problem]


class Limits(TypedDict):
    fewestSeats: int
    mostSeats: int
    lives: int
    name: int


class Catalogue(TypedDict):
    """What a table can be made of, and what the rules that were asked about come to. `tempers` go by seat."""

    rules: RulesView
    choices: dict[str, list[str]]
    presets: dict[str, dict[str, str]]
    levels: list[Level]
    tempers: list[Temper]
    limits: Limits


class PastEntry(TypedDict):
    """`ended` is in seconds since 1970. `luck` is the equal share of the round, if it counted for `me`."""

    id: RoundId
    ended: int
    origin: Origin
    repeated: bool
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


class KnownPerson(TypedDict):
    """Someone who gave no `name` is the device's owner, or else is known by their `seat`, from 1."""

    key: str
    name: str
    seat: int | None


class TrendPoint(TypedDict):
    rounds: int
    accuracy: float


class History(TypedDict):
    """`unjudged` rounds are not yet in anyone's accuracy. All that follows `person` is that person's."""

    rounds: list[PastEntry]
    kept: int
    unjudged: int
    people: list[KnownPerson]
    person: str
    total: Totals
    rows: list[TotalsRow]
    matches: int
    matchesWon: int
    unfinished: int
    trend: list[TrendPoint]


class Inspection(TypedDict):
    """A file on its way in. It can be imported once all of its `replays` are `checked`."""

    contents: Contents
    rounds: int
    replays: int
    checked: int
    page: PageData | None
