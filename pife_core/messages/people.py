"""People as the page shows them: on this device, in a seat, and in the sheet that edits one."""

from typing import Annotated, NotRequired, TypedDict

from pife_core.messages.device import KnownPerson, SeatChoice
from pife_core.messages.ledger import GroupId
from pife_core.messages.values import AtMost, Face, PersonId, PlayerName, RulesText

ChosenSeats = Annotated[list[SeatChoice], AtMost(16)]


class Candidate(TypedDict):
    """Someone who gave no `name` is the device's owner, or else is known by their `seat`, from 1."""

    id: PersonId
    name: PlayerName
    face: Face | None
    seat: int | None


class ListedPerson(KnownPerson):
    isMe: bool
    hidden: bool


class GroupChoice(TypedDict):
    id: GroupId
    name: str
    rules: RulesText


class Seating(TypedDict):
    """Who is `known` in each seat, or else whom a new name is `likely` to mean: Cida, for Tia Cida.

    The new name in the seat `mayBeOwner` could be the nameless owner's.
    """

    known: list[Candidate | None]
    likely: list[SeatChoice | None]
    offered: list[Candidate]
    mayBeOwner: int | None
    fewest: int
    most: int
    groups: list[GroupChoice]
    usualRules: RulesText


class SeatEdit(TypedDict):
    """The one seat, or none, that goes in place of the seat `at`."""

    at: int
    seats: list[SeatChoice]


class Relative(TypedDict):
    """Someone whom a person could be merged with, or has been. They have `met` if they played each other."""

    id: PersonId
    name: PlayerName
    face: Face | None
    seat: NotRequired[int | None]
    rounds: int
    met: bool


class PersonSheet(TypedDict):
    """One of the device's people, or a group's member. Those `merged` into them can be split off again."""

    name: PlayerName
    face: Face | None
    seat: NotRequired[int | None]
    isMe: bool
    hidden: bool
    mayHide: bool
    others: list[Relative]
    merged: list[Relative]
