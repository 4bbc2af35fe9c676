"""What the host of a table of friends and its guests tell each other. See docs/friends.md."""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.ledger import GroupId, LedgerLine, MatchId, MemberId, Profile, StandingsRow
from pife_core.messages.seat import Moment, Player, RulesView, TableView
from pife_core.messages.values import LARGEST_LINK, AtMost, Face, Move, PlayerName, RoundId, SeatNumber
from pife_core.rules import MAX_SEATS

LONGEST_RUN = 16
"""Bot moves sent at once: a turn for each of seven bots, and a little more."""
MOST_PRESENT = 16
MOST_CLAIMS = 4
MOST_PHRASES = 8
MOST_UNCOLLECTED = 12
MOST_LISTED = 24
"""Rows of standings in a bulletin."""
MOST_LINES = 1500
NUDGE_AFTER = 20_000
"""Milliseconds into a wait, when the person who is due is reminded."""
STAND_IN_AFTER = 45_000
"""And when the others may let a bot play for them."""

PublicKey = Annotated[str, AtMost(64)]
"""A browser's, in hexadecimal. It makes one for each room."""
Hex32 = Annotated[str, AtMost(64)]
"""32 bytes in hexadecimal."""
TypedName = Annotated[str, AtMost(100)]
"""A name as it was typed, which the host tidies."""
RoundLink = Annotated[str, AtMost(LARGEST_LINK)]
"""A finished round, seed and all."""
RoomDocument = Annotated[str, AtMost(200_000)]
WaitId = Annotated[str, AtMost(60)]
Reentry = Literal["asked", "agreed"]
Saying = Literal["one-away", "nice", "your-turn", "so-close", "oops", "one-moment", "thanks", "one-more"]
Phrase = Literal[Saying, "clap", "laugh", "gasp", "cry"]
Admission = Literal["in", "removed", "full", "bad-name", "moved", "claiming", "claim-refused"]
"""`moved`: this person is at the table in another browser."""


class Contribution(TypedDict):
    person: MemberId
    value: Hex32


class Reveal(TypedDict):
    """What a round's seed was made from."""

    secret: Hex32
    contributions: Annotated[list[Contribution], AtMost(MOST_PRESENT)]


class Shuffle(TypedDict):
    """A round is shuffled from a deal's number, which stays with the host, or as `commitment` promised."""

    numbered: bool
    commitment: Hex32 | None
    reveal: Reveal | None


class Step(TypedDict):
    """The table after one move of a run, without its log: that is the first `logged` events of the last."""

    view: TableView
    logged: int


class PublicTable(TypedDict):
    """What anyone may see. `run` is the bot moves that led here. `link` comes with the result."""

    view: TableView
    run: Annotated[list[Step], AtMost(LONGEST_RUN)]
    link: RoundLink | None
    shuffle: Shuffle


class Person(Profile):
    """With no `seat` they watch. One that is `reserved` is theirs from the next deal, or the next match.

    `label` is the name that is shown: a namesake's has a number. It is empty for a host who gave no name.
    `ready` is the last result that they dismissed. Someone who `staysOut` has asked for no seat.
    """

    label: PlayerName
    seat: SeatNumber | None
    reserved: SeatNumber | None
    waitsForMatch: bool
    staysOut: bool
    away: bool
    left: bool
    standIn: bool
    reentry: Reentry | None
    ready: RoundId


class OpenClaim(TypedDict):
    """A new browser says that it is `person`. The host confirms, and that person agrees if they are here."""

    id: MemberId
    person: Profile
    confirmed: bool
    needsConsent: bool


class Lobby(TypedDict):
    """`open` friends may sit down, and bots play the other seats. `dealing`: a match is being resumed."""

    rules: RulesView
    seats: Annotated[list[Player], AtMost(8)]
    open: int
    numbered: bool
    dealing: bool


class Wait(TypedDict):
    """The table has waited for these `people` for `lasted` milliseconds: to move, or to agree to a deal."""

    id: WaitId
    people: Annotated[list[MemberId], AtMost(MOST_PRESENT)]
    lasted: int


class Said(TypedDict):
    number: int
    person: MemberId
    phrase: Phrase


class Credit(TypedDict):
    """`seat` is one of that round's, whose table may have been larger than today's."""

    person: MemberId
    seat: Annotated[int, AtMost(MAX_SEATS - 1)]


class FinishedRound(TypedDict):
    """A round, and those of its `players` who have yet to collect it for their history."""

    id: RoundId
    link: RoundLink
    players: Annotated[list[Credit], AtMost(8)]


class GroupNews(TypedDict):
    """It has `standings` only once a match has ended. Its ledger had no room for the people `refused`, or
    `isFull` of matches."""

    id: GroupId
    refused: Annotated[list[PlayerName], AtMost(MOST_PRESENT)]
    isFull: bool
    standings: Annotated[list[StandingsRow], AtMost(MOST_LISTED)]


class Evening(TypedDict):
    """The ledger's `lines` about the table's people and latest matches, and its standings."""

    lines: Annotated[list[LedgerLine], AtMost(MOST_LINES)]
    standings: Annotated[list[StandingsRow], AtMost(MOST_LISTED)]


class MatchSoFar(TypedDict):
    id: MatchId
    rounds: int


class Bulletin(TypedDict):
    """From the host to all who hold the invitation. Another follows within `nextIn` milliseconds.

    `before` is the last round, for anyone who has not dismissed its result. `commitment` is the hash of the
    secret for the next deal, and `deals` counts those so far. `heir` is to have the table next, and once the
    host has signed it over, `successor` is their key. `checkpoint` is the room without its secrets,
    and `match` the one that it would carry on.
    """

    nextIn: Annotated[int, AtMost(3_600_000)]
    closed: bool
    host: MemberId
    heir: MemberId | None
    successor: PublicKey | None
    people: Annotated[list[Person], AtMost(MOST_PRESENT)]
    claims: Annotated[list[OpenClaim], AtMost(MOST_CLAIMS)]
    said: Annotated[list[Said], AtMost(MOST_PHRASES)]
    wait: Wait | None
    lobby: Lobby | None
    now: PublicTable | None
    before: PublicTable | None
    finished: Annotated[list[FinishedRound], AtMost(MOST_UNCOLLECTED)]
    commitment: Hex32
    deals: int
    evening: Evening
    group: GroupNews | None
    match: MatchSoFar | None
    checkpoint: RoomDocument


class OwnPart(TypedDict):
    """From the host to one browser. `now` and `before` are the fields in which its views differ from all's.

    `heard` is the number of its last note. If it is `asked`, the host wants a sign of life.
    """

    admission: Admission
    id: MemberId | None
    heard: int
    asked: bool
    now: dict[str, object]
    before: dict[str, object] | None


class MeantMove(TypedDict):
    at: Moment
    move: Move


class MeantPhrase(TypedDict):
    number: int
    phrase: Phrase


class MeantClaim(TypedDict):
    number: int
    person: MemberId


class Consent(TypedDict):
    claim: MemberId
    agrees: bool


class Entropy(TypedDict):
    commitment: Hex32
    value: Hex32


class Note(TypedDict):
    """From one browser to the host: all that it wants. It names no seat: the host knows whose key it is.

    `person` is who it was last time. `edited`, `acted` and `reentry` are the numbers of the notes that last
    changed the name or face, followed a touch of the screen, and asked back into the match. `standIn` asks
    for a bot to take the place of whoever that wait is for.
    """

    person: MemberId | None
    name: TypedName
    face: Face | None
    edited: int
    here: bool
    acted: int
    saw: int
    ready: RoundId
    collected: Annotated[list[RoundId], AtMost(MOST_UNCOLLECTED)]
    move: MeantMove | None
    phrase: MeantPhrase | None
    claim: MeantClaim | None
    consent: Consent | None
    standIn: WaitId | None
    reentry: int | None
    entropy: Entropy | None
    wantsAnswer: bool
    leaving: bool
