"""A table on this device, and whose hand the screen may show."""

from pife_core.actions import SeatIndex
from pife_core.errors import IllegalMoveError
from pife_core.messages.device import Cover, Shown
from pife_core.table import Table
from pife_core.table.seats import people
from pife_core.table.views import view_for


class Sitting:
    """With several people here, only `uncover` ever shows a hand. It is not saved: a reload covers it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._uncovered: tuple[str, SeatIndex] | None = None
        """The round, and the person who has said that they have the device."""

    @property
    def people(self) -> list[SeatIndex]:
        """Those who play on this device."""
        return people(self.table.seats)

    @property
    def visible_seat(self) -> SeatIndex | None:
        """The seat whose hand is showing."""
        if len(self.people) == 1:
            return self.people[0]
        if self._uncovered and self._uncovered[0] == self.table.round_id:
            return self._uncovered[1]
        return None

    def uncover(self, seat: SeatIndex) -> None:
        if self._cover() != {"seat": seat, "due": True}:
            raise IllegalMoveError("wrong-phase", "that person is not waiting for the device")
        self._uncovered = self.table.round_id, seat

    def cover(self) -> None:
        """At a result there is nothing left to hide."""
        if self.table.due is not None:
            self._uncovered = None

    def follow_move(self) -> None:
        """People pass the device once they have moved, so a hand goes before the bots in between play."""
        if self.table.first_due(self.people) != self.visible_seat:
            self.cover()

    def require_visible(self, seat: SeatIndex) -> None:
        if seat != self.visible_seat:
            raise IllegalMoveError("out-of-turn", "that seat's hand is not showing")

    def shown(self) -> Shown:
        view = view_for(self.table, self.visible_seat)
        return {"view": view, "cover": self._cover(), "passed": len(self.people) > 1}

    def _cover(self) -> Cover | None:
        awaited = self.table.first_due(self.people)
        if self.visible_seat is not None or awaited is None:
            return None
        return {"seat": awaited, "due": awaited == self.table.due}
