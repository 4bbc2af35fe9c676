"""What only the device's own page may see: who holds it, and the stored documents with their seeds."""

from typing import Literal, NotRequired, TypedDict

from pife_core.errors import PifeError
from pife_core.messages.ledger import GroupId
from pife_core.messages.seat import Player, TableView
from pife_core.messages.values import Face, PersonId, PlayerName, RulesText, SeatNumber

Origin = Literal["match", "friends", "shared", "continued", "daily"]
"""Where a past round was played: a table's mode, or `continued` from part-way through a replay."""


class Problem(TypedDict):
    """A refusal. The page words it from the string `error.<code>`."""

    code: str
    message: str
    values: dict[str, str | int]


def problem_of(error: PifeError) -> Problem:
    return {"code": error.code, "message": str(error), "values": error.values}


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
    """A seat at one of this device's tables. Without a `person` or a `member`, the name says who it is."""

    person: PersonId | None
    group: GroupId | None
    member: PersonId | None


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
    """An `error`, or an operation's `answer`. A change adds the `state`.

    `writes` are the documents to store, by key, where null removes one. `unreadable` says why any of them has
    just been set aside.
    """

    id: int | None
    error: NotRequired[Problem]
    answer: NotRequired[object]
    state: NotRequired[DeviceState]
    writes: NotRequired[dict[str, str | None]]
    unreadable: NotRequired[dict[str, Problem]]


class KnownPerson(TypedDict):
    """Someone who gave no `name` is the device's owner, or else is known by their `seat`, from 1."""

    id: PersonId
    name: PlayerName
    face: Face | None
    seat: int | None
    rounds: int


class MatchRecord(TypedDict):
    """A person's `matches` and `rounds` won, their matches `played`, and what a match has just added."""

    seat: SeatNumber
    matches: int
    played: int
    rounds: int
    newMatches: int
    newRounds: int
