"""What a page and its own session tell each other about a table of friends. See docs/friends.md."""

from typing import Literal, TypedDict

from pife_core.messages.hosting import Command, DealVerdict, Outgoing, Setup
from pife_core.messages.ledger import GroupId, MemberId, Profile, StandingsRow
from pife_core.messages.room import (
    Hex32,
    MeantMove,
    Note,
    Phrase,
    PublicKey,
    PublicTable,
    RoomDocument,
    TypedName,
)
from pife_core.messages.seat import Player, RulesView
from pife_core.messages.values import Face, PlayerName, RoundId, SeatNumber

SessionState = Literal[
    "outside",
    "entering",
    "guest",
    "hosting",
    "passing-on",
    "full",
    "moved",
    "removed",
    "closed",
    "guest-outdated",
    "host-outdated",
    "replaced",
    "left",
]
SessionPage = Literal["lobby", "table", "group", "panel"]
"""What fills the screen. A `panel` tells of the state."""
Connection = Literal["online", "connecting", "unreachable", "rate-limited", "refused", "clock"]
Offer = Literal[
    "sit",
    "claim",
    "move-here",
    "withdraw-claim",
    "start",
    "add-bot",
    "name-group",
    "open-table",
    "resume",
    "take-over",
    "stand-in",
    "back",
    "reenter",
    "stay",
    "pass-and-play",
]
"""Something that this person may do now."""
IntentKind = Literal[
    "sit",
    "claim",
    "withdraw-claim",
    "agree",
    "refuse",
    "move",
    "move-on",
    "say",
    "stand-in",
    "back",
    "reenter",
    "open-table",
    "resume",
    "take-over",
    "command",
    "set-up",
    "name-group",
    "leave",
    "leave-now",
    "stay",
    "close",
    "wake",
]
Tag = Literal["you", "host", "watching", "next-round", "next-match", "left", "away", "stand-in", "returning"]


class Presence(TypedDict):
    """The page's state at a request. `now` is in milliseconds, on a clock that never jumps.

    It is `here` while it is in view, and `reading` while it shows a result that has not been put away.
    """

    now: int
    connection: Connection
    here: bool
    reading: bool


class KeyPair(TypedDict):
    secret: Hex32
    key: PublicKey


class _Intent(TypedDict):
    kind: IntentKind


class Intent(_Intent, total=False):
    """What a person did, with whichever of these it concerns. `id` is a person's or a request's."""

    name: TypedName | None
    face: Face | None
    id: MemberId | None
    seat: SeatNumber | None
    move: MeantMove | None
    round: RoundId | None
    phrase: Phrase | None
    command: Command | None
    setup: Setup | None


class _Received(TypedDict):
    kind: Literal["bulletin", "note", "hello", "witness", "older", "newer"]
    sender: PublicKey
    number: int


class Received(_Received, total=False):
    """A message that is proven to be its sender's, and is otherwise unchecked.

    A `witness` is a note `to` another host. An `older` or `newer` one is from a page of another version.
    """

    term: int | None
    shared: object
    own: object
    handover: RoomDocument | None
    note: object
    to: PublicKey | None


class Letter(TypedDict):
    """A note for a host. To nobody, it is a hello: it asks whoever is hosting for a bulletin."""

    to: PublicKey | None
    number: int
    note: Note | None


class Line(TypedDict):
    """A sentence, by its code, about these people. An empty name is that of a host who gave none."""

    code: str
    names: list[PlayerName]


class Request(TypedDict):
    """What someone is waiting for this person to agree to, or refuse."""

    id: MemberId
    kind: Literal["claim", "consent", "reentry"]
    name: PlayerName


class Remark(TypedDict):
    name: PlayerName
    seat: SeatNumber | None
    phrase: Phrase
    isOwn: bool


class Attendee(Profile):
    """Someone in the room, under their label. `seat` is theirs now, and `reserved` from a coming deal."""

    seat: SeatNumber | None
    reserved: SeatNumber | None
    tags: list[Tag]


class Place(TypedDict):
    """A seat: a person's, `open` to a friend who comes, or a bot's, which the host may be able to remove."""

    person: Attendee | None
    open: bool
    hasBot: bool
    removable: bool


class RoomView(TypedDict):
    """Who is there, and what they play. `claimable` are those whom this browser may say that it is."""

    host: PlayerName
    rules: RulesView
    numbered: bool
    seats: list[Player]
    places: list[Place]
    watchers: list[Attendee]
    me: Attendee | None
    staysOut: bool
    claimable: list[Profile]
    evening: list[StandingsRow]
    standings: list[StandingsRow]


class GroupName(TypedDict):
    id: GroupId
    name: PlayerName


class OwnProfile(TypedDict):
    name: PlayerName
    face: Face | None


class SessionView(TypedDict):
    """All that the page shows of a table of friends.

    `trouble` keeps the whole table from this device. `wait` is whom or what the table waits for, and `ahead`
    how it has gone on behind an older result.
    The page plays `before` and `now` at its own pace, and shows no result that this person is `ready` after.
    `notices` stand for as long as they are listed. `leaving` is what must be asked before they go.
    """

    state: SessionState
    page: SessionPage
    link: str
    group: GroupName | None
    profile: OwnProfile
    room: RoomView | None
    setup: Setup | None
    before: PublicTable | None
    now: PublicTable | None
    ready: RoundId
    kept: list[RoundId]
    verdicts: dict[RoundId, DealVerdict]
    isSending: bool
    isNudged: bool
    isIdle: bool
    trouble: Line | None
    wait: Line | None
    ahead: Line | None
    offers: list[Offer]
    phrases: list[Phrase]
    requests: list[Request]
    notices: list[Line]
    leaving: Literal["pass-on", "alone", "seated"] | None


class RoomChannel(KeyPair):
    """What the page needs to reach a room: this browser's own keys for it, and its link's parts."""

    room: PublicKey
    roomSecret: Hex32
    relays: list[str]


class SessionUpdate(TypedDict):
    """The answer to one event. The page publishes `bulletins` and `letters`, shows `view`, tells the `news`
    and `remarks` once, and gives the time again at `wakeAt`.

    A closing page cannot wait for Python, so it is handed its `farewell` beforehand. Messages from the
    `trusted` keys go first, and are limited apart from all others.
    """

    channel: RoomChannel
    bulletins: list[Outgoing]
    letters: list[Letter]
    farewell: Letter | None
    trusted: list[PublicKey]
    wakeAt: int | None
    view: SessionView
    news: list[Line]
    remarks: list[Remark]


class TableShortcut(TypedDict):
    """A table to go back to, until these times. Its `host` is None if that is this browser."""

    link: str
    host: PlayerName | None
    onUntil: int
    unfinishedUntil: int


class Shortcuts(OwnProfile):
    """The stored `tables`, which the first screen reads before Python is up. The latest is first."""

    tables: list[TableShortcut]
