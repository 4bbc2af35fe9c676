"""One round of the history, with whose statistics it went to."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import cast, get_args

from pife_core.actions import SeatIndex
from pife_core.device.past import PastRound
from pife_core.fields import Field, Json
from pife_core.messages.device import Origin

LATEST_TIME = 10**11
LONGEST_SOURCE_ID = 20
ORIGINS = get_args(Origin)
_LONGEST_OLD_PERSON_KEY = 48
_DIGEST_LENGTH = 8


@dataclass(frozen=True)
class Entry:
    past: PastRound
    ended: int
    """In seconds since 1970."""
    origin: Origin
    repeated: bool
    """Whether these cards had been dealt here before."""
    players: dict[SeatIndex, str]
    """The id of each person who was dealt in on this device."""
    unjudged: tuple[SeatIndex, ...]
    """The players whose decisions are yet to count toward their accuracy."""
    source: str
    """The id of the `Source` whose totals hold it."""

    @property
    def counts(self) -> bool:
        """A link shows every card before it is played, and the calendar keeps its own score."""
        return self.origin in ("match", "friends") and not self.repeated

    @property
    def to_judge(self) -> tuple[SeatIndex, ...]:
        """The players whose accuracy it bears on."""
        return () if self.repeated or self.origin in ("shared", "continued") else tuple(self.players)

    def digest(self, key: str) -> str:
        """The same for every copy of this round, which the history holds under `key`."""
        # Everyone's daily deal has the same id and cards, and friends share theirs.
        player = self.ended if self.origin == "daily" else self.past.own
        identity = f"{round_id_of(key)}/{self.past.record.seed.hex()}/{player}"
        return sha256(identity.encode(errors="replace")).hexdigest()[:_DIGEST_LENGTH]

    def spare_key(self, key: str) -> str:
        """For when another round has its id, as happens when two phones play on from one saved game."""
        return f"{round_id_of(key)}~{self.digest(key)}"

    @cached_property
    def as_json(self) -> Json:
        """Kept, because the whole history is written out after every round."""
        return {
            **self.past.to_json(),
            "ended": self.ended,
            "origin": self.origin,
            "repeated": self.repeated,
            "players": [[seat, person] for seat, person in self.players.items()],
            "unjudged": list(self.unjudged),
            "source": self.source,
        }

    @staticmethod
    def from_json(field: Field) -> "Entry":
        past = PastRound.from_json(field)
        seats = len(past.seats)
        pairs = (item.items(2, 2) for item in field["players"].items(0, seats))
        players = {seat.number(0, seats - 1): person.text(_LONGEST_OLD_PERSON_KEY) for seat, person in pairs}
        unjudged = tuple(item.number() for item in field["unjudged"].items(0, seats))
        if not players.keys() >= set(unjudged):
            raise field["unjudged"].refusal("seats that are among the players")
        ended, origin = field["ended"].number(0, LATEST_TIME), cast(Origin, field["origin"].one_of(ORIGINS))
        source = field["source"].text(LONGEST_SOURCE_ID) if field["source"].given else ""
        return Entry(past, ended, origin, field["repeated"].flag(), players, unjudged, source)


def round_id_of(key: str) -> str:
    """Cut short enough that a spare key is still a valid round id."""
    return key.partition("~")[0][:31]
