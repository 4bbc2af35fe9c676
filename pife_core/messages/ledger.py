"""What a group's ledger says of its people and their results."""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.values import AtMost, Face, PlayerName, RulesText

MemberId = Annotated[str, AtMost(8)]
"""Eight hexadecimal digits. A name is only a label."""
GroupId = Annotated[str, AtMost(16)]
MatchId = Annotated[str, AtMost(16)]
LedgerLine = Annotated[str, AtMost(700)]
LinkText = Annotated[str, AtMost(2000)]
"""An invitation's fragment."""
Venue = Literal["apart", "device", "cards", "paper"]
"""Each on their own phone, on one device, scored with real cards, or written down afterwards."""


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


class GroupListing(TypedDict):
    id: GroupId
    name: PlayerName
    link: LinkText
    rules: RulesText


class GroupIndex(TypedDict):
    """The stored `groups`, which the first screen reads before Python is up. The last played in is last."""

    version: int
    groups: list[GroupListing]


class GroupImport(TypedDict):
    """What an import adds to a group, and what there is no room for. `link` is given if it is new here."""

    name: PlayerName
    matches: int
    link: str | None
    refusedPeople: list[PlayerName]
    refusedMatches: int
