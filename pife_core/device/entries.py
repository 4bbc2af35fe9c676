"""One round of the history, with whose statistics it went to."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Annotated, TypedDict

from pife_core.actions import SeatIndex
from pife_core.device.past import PastRound
from pife_core.fields import Field, Json
from pife_core.messages.device import Origin
from pife_core.messages.reading import read_as
from pife_core.messages.values import AtMost, SeatNumber

LATEST_TIME = 10**11
_DIGEST_LENGTH = 8

SourceId = Annotated[str, AtMost(20)]
PersonKey = Annotated[str, AtMost(48)]
"""A person's id, or before version 3 a key made from their name."""


class _Stored(TypedDict):
    """Beside the members of the past round."""

    ended: Annotated[int, AtMost(LATEST_TIME)]
    origin: Origin
    repeated: bool
    players: list[tuple[SeatNumber, PersonKey]]
    unjudged: list[SeatNumber]
    source: SourceId | None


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
            "players": list(self.players.items()),
            "unjudged": list(self.unjudged),
            "source": self.source,
        }

    @staticmethod
    def from_json(field: Field) -> "Entry":
        past, stored = PastRound.from_json(field), read_as(field, _Stored)
        players, unjudged = dict(stored["players"]), tuple(stored["unjudged"])
        if not set(unjudged) <= players.keys() <= set(range(len(past.seats))):
            raise field["players"].refusal("seats of this round, with all that are unjudged")
        source = stored["source"] or ""
        return Entry(past, stored["ended"], stored["origin"], stored["repeated"], players, unjudged, source)


def round_id_of(key: str) -> str:
    """Cut short enough that a spare key is still a valid round id."""
    return key.partition("~")[0][:31]
