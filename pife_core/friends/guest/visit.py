"""What a browser remembers of one room, whoever hosts it. See docs/formats.md."""

from dataclasses import dataclass, field
from typing import Literal

from pife_core.friends.guest.evidence import Noted
from pife_core.messages.ledger import LedgerLine, LinkText, MemberId
from pife_core.messages.room import Hex32, MatchSoFar, PublicKey, RoomDocument, TypedName
from pife_core.messages.values import Face, PlayerName, RoundId

_UNSEEN_ROUNDS = 3
"""A round can be someone's without their having seen it dealt, if it ends before their first turn."""


@dataclass
class Visit:
    room: PublicKey
    secret: Hex32
    """This browser's own, for this room alone. Its `key` is what gives a guest the same seat again."""
    key: PublicKey
    link: LinkText = ""

    person: MemberId | None = None
    name: TypedName = ""
    face: Face | None = None
    wants_seat: bool = False
    """They have sat down, and not left."""
    is_seated: bool = False
    ending: Literal["removed", "closed"] | None = None

    number: int = 0
    """That of the last note sent."""
    edited: int = 0
    """The number of a note that changes their name or face, until it is heard."""
    ready: RoundId = ""
    """The last result that they dismissed."""

    host: PublicKey | None = None
    """The host whom they follow."""
    host_name: PlayerName = ""
    heard_at: int = 0
    saw_sender: PublicKey = ""
    saw_number: int = 0
    """With `saw_sender`, the last bulletin believed."""
    checkpoint: RoomDocument | None = None
    match: MatchSoFar | None = None
    """The unfinished one that the checkpoint would carry on."""

    lines: list[LedgerLine] = field(default_factory=list)
    """The table's ledger, until it is a group's."""
    collected: list[RoundId] = field(default_factory=list)
    """The last rounds that went into the history."""
    rounds_owed: int = _UNSEEN_ROUNDS
    """How many more may."""
    evidence: Noted = field(default_factory=lambda: Noted(given=[], rounds=[]))

    hosted: RoomDocument | None = None
    """The whole room, if this browser was hosting it when it last saw it."""
    was_offered: bool = False
    """Whether they have been asked to resume its match."""
