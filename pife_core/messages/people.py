"""People as the page shows them: on this device, in a seat, and in the sheet that edits one."""

from typing import NotRequired, TypedDict

from pife_core.messages.values import Face, PersonId, PlayerName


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
