"""A group: its standings and matches for the page, and what two phones tell each other of its ledger."""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.practice import Day
from pife_core.messages.seat import RulesView
from pife_core.messages.values import AtMost, Face, PlayerName

LEDGER_BUCKETS = 64
MOST_LINES_AT_ONCE = 600

MemberId = Annotated[str, AtMost(8)]
"""Eight hexadecimal digits. A name is only a label."""
GroupId = Annotated[str, AtMost(16)]
MatchId = Annotated[str, AtMost(16)]
LedgerLine = Annotated[str, AtMost(700)]
Venue = Literal["apart", "device", "cards"]
"""How a match was played: each on their own phone, on one device, or with real cards."""
Period = Literal["month", "year", "all"]


class Profile(TypedDict):
    id: MemberId
    name: PlayerName
    face: Face | None


class StandingsRow(Profile):
    """`matches` and `rounds` were won. The last three are what one match added, where one is asked about."""

    place: int
    matches: int
    rounds: int
    played: int
    newMatches: int
    newRounds: int
    placeBefore: int


class MatchRow(Profile):
    """`place` is 0 where there is none, as in a match that was not finished."""

    place: int
    rounds: int


class PastMatch(TypedDict):
    id: MatchId
    day: Day
    rules: RulesView
    venue: Venue
    people: list[MatchRow]
    struckBy: PlayerName | None


class GroupSummary(TypedDict):
    """`matches` are the latest of `matchCount`, newest first."""

    name: PlayerName
    rules: RulesView
    people: list[Profile]
    standings: list[StandingsRow]
    matches: list[PastMatch]
    matchCount: int


class StoredGroup(TypedDict):
    """A group after a change, for the page to store."""

    id: GroupId
    name: PlayerName
    digest: str
    document: str


class PlayedBy(TypedDict):
    """One person's result in a match played on this device. With no `id` they are new to the group."""

    id: MemberId | None
    name: PlayerName
    face: Face | None
    place: int
    rounds: int


class PortableGroup(TypedDict):
    """A group in an export. `link` is its invitation's fragment, and `me` the device's owner in it."""

    id: GroupId
    document: str | None
    link: Annotated[str, AtMost(2000)]
    me: Profile


class GroupGain(TypedDict):
    """What an import would add to a group. Its `link` is given only if the group is new to this device."""

    name: PlayerName
    matches: int
    link: str | None
