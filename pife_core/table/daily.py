"""The daily deal: the same cards and the same bots for everyone. A day is counted from 1 January 1970."""

from itertools import count
from typing import ClassVar, Self

from pife_core.actions import Action
from pife_core.analysis.outlook import outlook
from pife_core.bots import Level
from pife_core.match import Standing
from pife_core.messages.seat import Mode
from pife_core.record import Record
from pife_core.round import Round
from pife_core.rules import BASE
from pife_core.shuffle import derive_seed
from pife_core.table.seats import Seat, against_bots
from pife_core.table.table import Table

YOU = 0
SEATS = against_bots(4)
# A turn lowers a hand's distance by one at most, so nobody can win in two turns from here.
_LEAST_DISTANCE = 3
_TURNS = range(5, 15)
REVISITED = "result-"
"""How the id of a table begins that shows an earlier result."""


class Daily(Table):
    """Its `deal` is its day."""

    mode: ClassVar[Mode] = "daily"

    @classmethod
    def of(cls, day: int, moves: tuple[Action, ...] = ()) -> Self:
        """The day's first shuffle worth playing: `normal` wins it in your seat, but has to work for it."""
        opening = Standing.opening(BASE, len(SEATS))
        records = (Record(BASE, opening, derive_seed("daily", day, attempt), ()) for attempt in count())
        record = next(record for record in records if cls(SEATS, record, day)._is_worth_playing())
        return cls(SEATS, record._replace(actions=moves), day)

    @property
    def day(self) -> int:
        return self.deal or 0

    @property
    def is_revisited(self) -> bool:
        """Whether it only shows a result again. It is then no new round for the history."""
        return self.id.startswith(REVISITED)

    def played_by(self, level: Level) -> Round:
        """The same deal against the same bots, with a bot in your seat."""
        table = Daily((Seat("", level), *self.seats[1:]), self.record._replace(actions=()), self.day)
        while table.due is not None:
            table.play_bot()
        return table.round

    def _is_worth_playing(self) -> bool:
        hands = (tuple(sorted(hand)) for hand in self.round.hands)
        if any(outlook(self.round.table, hand).distance < _LEAST_DISTANCE for hand in hands):
            return False
        played = self.played_by("normal")
        return has_won(played) and turns_taken(played) in _TURNS


def has_won(played: Round) -> bool:
    return played.outcome is not None and played.outcome.winner == YOU


def turns_taken(played: Round) -> int:
    return sum(event.seat == YOU and event.kind == "discard" for event in played.history)
