"""A table of friends: what Python tells the host's page, and what that page and its guests tell each other.

A guest has no Python, and checks what arrives against shapes that `tools/codegen` makes from these.
"""

from typing import Annotated, Literal, TypedDict

from pife_core.messages.seat import Moment, Player, RulesView, TableView
from pife_core.messages.values import LARGEST_LINK, AtMost, Move, PlayerName, RoundId, SeatNumber

LONGEST_RUN = 16
"""Bot moves sent at once: a turn for each of seven bots, and a little more."""

RoundLink = Annotated[str, AtMost(LARGEST_LINK)]
"""A finished round, seed and all."""
Saying = Literal["one-away", "nice", "your-turn", "so-close", "oops", "one-moment", "thanks", "one-more"]
Phrase = Literal[Saying, "clap", "laugh", "gasp", "cry"]
Admission = Literal["in", "removed", "full"]


class Step(TypedDict):
    """The table after one move of a run, without its log: that is the first `logged` events of the last."""

    view: TableView
    logged: int


class PublicTable(TypedDict):
    """What anyone may see. `run` is the bot moves that led here, and `link` comes with the result."""

    view: TableView
    run: Annotated[list[Step], AtMost(LONGEST_RUN)]
    link: RoundLink | None


class Hosted(PublicTable):
    """For the host's page alone. `views` is by seat, with None for a bot's, and `document` holds the seed."""

    views: list[TableView | None]
    due: SeatNumber | None
    document: str


class Person(TypedDict):
    """With no `seat` they watch, until the deal if one is `promised`. They have put round `ready` away."""

    id: int
    name: PlayerName
    seat: SeatNumber | None
    promised: SeatNumber | None
    away: bool
    standIn: bool
    ready: RoundId


class Lobby(TypedDict):
    """The `open` seats after the host's are for friends. Bots play any that stay empty."""

    rules: RulesView
    seats: Annotated[list[Player], AtMost(8)]
    open: SeatNumber


class Said(TypedDict):
    number: int
    person: int
    phrase: Phrase


class Bulletin(TypedDict):
    """From the host to all who hold the invitation. Another follows within `nextIn` milliseconds.

    `before` is the last round, for anyone who has not put its result away.
    """

    nextIn: Annotated[int, AtMost(3_600_000)]
    closed: bool
    people: Annotated[list[Person], AtMost(16)]
    said: Annotated[list[Said], AtMost(8)]
    lobby: Lobby | None
    now: PublicTable | None
    before: PublicTable | None


class OwnPart(TypedDict):
    """From the host to one guest. `now` and `before` are the fields in which their views differ from all's.

    `heard` is the number of their last note. If they are `asked`, the host wants a sign of life.
    """

    admission: Admission
    id: int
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


class Note(TypedDict):
    """From a guest to the host: all that they want. It names no seat: the host knows whose key it is."""

    name: PlayerName
    here: bool
    saw: int
    ready: RoundId
    move: MeantMove | None
    phrase: MeantPhrase | None
    wantsAnswer: bool
    leaving: bool
