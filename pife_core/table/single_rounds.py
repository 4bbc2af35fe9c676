"""Tables made from a round that was played before."""

from typing import ClassVar, Self

from pife_core.actions import Action, SeatIndex
from pife_core.match import Standing
from pife_core.messages.seat import Mode
from pife_core.record import Record
from pife_core.table.seats import Seat
from pife_core.table.table import Table

# A save keeps a table's id, so the id is what says that it was played on from a replay.
_CONTINUED = "on-"


class SharedDeal(Table):
    """The same cards, to play afresh against bots."""

    mode: ClassVar[Mode] = "shared"

    @classmethod
    def of(cls, seats: tuple[Seat, ...], record: Record, mine: SeatIndex) -> Self:
        """The player takes the cards of seat `mine`. Seats that were out are gone, and scores start at nil.

        A record with moves is played on from there. It keeps its lives, which decided who was asked to fold.
        """
        dealt_in = record.dealt_in
        sitting = tuple(
            Seat("", None) if index == mine else Seat(seats[index].name, seats[index].bot or "normal")
            for index in dealt_in
        )
        dealer = dealt_in.index(record.standing.dealer)
        standing = Standing.opening(record.rules, len(sitting))._replace(dealer=dealer)
        if record.actions:
            standing = standing._replace(lives=tuple(record.standing.lives[index] for index in dealt_in))
        table = cls(sitting, record._replace(standing=standing))
        if record.actions:
            table.id = _CONTINUED + table.id[len(_CONTINUED) :]
        return table

    @property
    def is_continued(self) -> bool:
        """Whether it was played on from the middle of a replay."""
        return self.id.startswith(_CONTINUED)


class Replay(Table):
    """A round stopped at one of its moves, to look at."""

    mode: ClassVar[Mode] = "replay"

    def legal(self, seat: SeatIndex | None) -> tuple[Action, ...]:
        return ()
