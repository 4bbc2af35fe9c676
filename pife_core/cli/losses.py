"""The rounds that a bot lost in the arena, as links to the page's replay and for `pife replay`."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pife_core.actions import SeatIndex
from pife_core.bots import LEVELS
from pife_core.device.past import PastRound
from pife_core.match import Standing
from pife_core.messages.values import LONGEST_NAME
from pife_core.record import Record
from pife_core.table.seats import Seat

Item = TypeVar("Item")


class Loss(NamedTuple):
    deal: int
    bots: tuple[str, ...]
    """By seat."""
    loser: SeatIndex
    winner: SeatIndex
    record: Record

    def link(self, site: str) -> str:
        """The page follows the first person at a table, so the table is turned to seat the loser first."""

        def turned(by_seat: Sequence[Item]) -> tuple[Item, ...]:
            return (*by_seat[self.loser :], *by_seat[: self.loser])

        def moved(seat: SeatIndex) -> SeatIndex:
            return (seat - self.loser) % len(self.bots)

        before = self.record.standing
        standing = Standing(
            before.number,
            moved(before.dealer),
            turned(before.wins),
            turned(before.lives),
            turned(before.folds),
        )
        past = PastRound(
            _seats(turned(self.bots)), self.record._replace(standing=standing), moved(self.winner)
        )
        return f"{site}#round={past.to_link()}"


def _seats(bots: Sequence[str]) -> tuple[Seat, ...]:
    """The page knows only its own levels. The loser, and any other bot, sits as a person of that name."""
    seats: list[Seat] = []
    for index, bot in enumerate(bots):
        level = next((level for level in LEVELS if level == bot), None)
        if level and index > 0:
            seats.append(Seat("", level))
            continue
        name = bot.rpartition(":")[2][: LONGEST_NAME - len(" 8")]
        is_taken = any(seat.name == name for seat in seats)
        seats.append(Seat(f"{name} {index}" if is_taken else name, None))
    return tuple(seats)
