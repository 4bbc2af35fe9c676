"""What a session tells the room that it hosts, and what it keeps of a deal that it is a guest at."""

from typing import Annotated, Literal, TypedDict

from pife_core.bots import Level
from pife_core.messages.ledger import MemberId
from pife_core.messages.practice import Day
from pife_core.messages.room import MOST_PRESENT, Bulletin, Hex32, OwnPart, PublicKey, RoomDocument
from pife_core.messages.seat import TableEvent
from pife_core.messages.values import AtMost, CardName, RulesText, SeatNumber

Command = Literal[
    "start",
    "to-lobby",
    "stay-out",
    "sit-in",
    "add-bot",
    "remove-bot",
    "give-seat",
    "displace",
    "stand-in",
    "remove",
    "confirm-claim",
    "refuse-claim",
    "allow-reentry",
    "refuse-reentry",
    "pass-on",
    "stay",
    "close",
]
"""What only the host may do. `displace` is `give-seat` for a seat that someone holds."""
DealVerdict = Literal["fair", "unfair", "unchecked", "numbered"]


class Time(TypedDict):
    """`now` is in milliseconds. `online` is whether any relay works."""

    now: int
    today: Day
    online: bool


class Setup(TypedDict):
    """The table has `size` seats, or more if more friends sit down, of whom `open` may do so unasked.

    `bots` is the level for each seat after the first, used over again if it is short. Unless the host
    `choseSize`, a group's table has as many seats as people.
    """

    rules: RulesText
    deal: int | None
    size: Annotated[int, AtMost(8)]
    open: Annotated[int, AtMost(8)]
    bots: Annotated[list[Level], AtMost(16)]
    choseSize: bool | None


class Outgoing(TypedDict):
    """A bulletin to publish, each browser's part by its key, and for a successor alone the whole room."""

    number: int
    term: int
    bulletin: Bulletin
    parts: dict[PublicKey, OwnPart]
    handover: RoomDocument | None


class Glimpse(TypedDict):
    """A guest's hand after `step` moves, as the host showed it."""

    step: int
    hand: Annotated[list[CardName], AtMost(11)]


class Evidence(TypedDict):
    """What a guest noted of one deal, to hold the host's account against.

    `me`, `host` and `commitment` are as they were before the deal, and the last is None if it came later.
    `value` is what it gave for that, and `wasHeard` whether the host owned to having it. `others` may have
    given values too. `wasDropped` is whether the host had put an earlier commitment aside unused.
    """

    me: MemberId
    seat: SeatNumber | None
    commitment: Hex32 | None
    value: Hex32 | None
    wasHeard: bool
    wasDropped: bool
    host: MemberId
    others: Annotated[list[MemberId], AtMost(4 * MOST_PRESENT)]
    glimpses: Annotated[list[Glimpse], AtMost(40)]
    log: Annotated[list[TableEvent], AtMost(4000)]
