"""A group's page and its sheets: one answer for each."""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.ledger import GroupId, LinkText, MatchId, MemberId, Profile, StandingsRow, Venue
from pife_core.messages.practice import Day
from pife_core.messages.seat import RulesView
from pife_core.messages.sync import SyncStatus
from pife_core.messages.values import AtMost, Face, PlayerName

PeriodName = Annotated[str, AtMost(7)]
"""`all`, a year such as `2027`, or a month such as `2027-01`."""
MatchOutcome = Literal["won", "bot-won", "rounds", "unfinished"]
"""A game with no lives has only `rounds`."""


class MemberRecord(TypedDict):
    matches: int
    played: int
    lastPlayed: Day | None


class MemberFace(Profile):
    """Someone to tap. They have a `record` only where the name does not tell them from another."""

    record: MemberRecord | None


class Participant(TypedDict):
    """Someone in a match. With no `id` they are new to the group. What is not known is 0."""

    id: MemberId | None
    name: PlayerName
    face: Face | None
    place: Annotated[int, AtMost(16)]
    rounds: Annotated[int, AtMost(999)]


class PastMatch(TypedDict):
    """`people` are best first. `by` is who entered it, and each of the names may be empty."""

    id: MatchId
    day: Day
    rules: RulesView
    venue: Venue
    outcome: MatchOutcome
    people: list[Participant]
    by: str
    correctedBy: str | None
    struckBy: str | None
    doubt: Literal["future", "double"] | None


class MatchList(TypedDict):
    matches: list[PastMatch]
    hasMore: bool


class SeasonTable(TypedDict):
    """`leaders` share the first place, and are its champions once it `isOver`. Nobody leads without a win."""

    group: PlayerName
    period: PeriodName
    isOver: bool
    leaders: list[StandingsRow]
    rows: list[StandingsRow]


class PastSeason(TypedDict):
    period: PeriodName
    isYear: bool
    champions: list[Profile]


class Seasons(TypedDict):
    month: SeasonTable
    year: PeriodName
    past: list[PastSeason]


class Introduction(TypedDict):
    """Who this browser is in a group. While it is nobody, the `faces` to choose from, and its owner's."""

    me: Profile | None
    faces: list[MemberFace]
    ownerName: PlayerName
    ownerFace: Face | None


class GroupPage(TypedDict):
    """`headlines` are the champions to crown, and then who leads. `doubts` counts matches to look over."""

    name: PlayerName
    link: LinkText
    rules: RulesView
    who: Introduction
    headlines: list[SeasonTable]
    last: PastMatch | None
    doubts: int
    allTime: SeasonTable
    sync: SyncStatus


class GroupSheet(TypedDict):
    name: PlayerName
    link: LinkText
    rules: RulesView
    me: Profile | None
    members: list[MemberFace]
    hidden: list[MemberFace]
    sync: SyncStatus


class HeadToHead(Profile):
    """Of the matches that two played `together`, those in which the card's member finished above or below."""

    together: int
    ahead: int
    behind: int


class MemberCard(Profile):
    played: int
    matches: int
    rounds: int
    percentWon: int | None
    titles: list[PeriodName]
    rivals: list[HeadToHead]


class ResultForm(TypedDict):
    """`twin` is who has entered what seems to be the same match, and `match` the one being corrected."""

    faces: list[MemberFace]
    twin: str | None
    match: PastMatch | None


class ReplacedLink(TypedDict):
    """A link that is not its group's, as far as this phone knows.

    `left`: this phone has the `newLink`. `marked`: it has only been told that there is one.
    `rival`: the link claims to be the group's, and nothing shows that it is newer than `newLink`.
    """

    state: Literal["left", "marked", "rival"]
    by: str
    group: GroupId | None
    name: PlayerName
    newLink: LinkText | None
