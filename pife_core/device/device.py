"""Everything that one device holds."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar, get_args

from pife_core.device.journal import Journal
from pife_core.device.past import PastRound
from pife_core.device.sitting import Sitting
from pife_core.errors import IllegalMoveError
from pife_core.messages.device import DeviceState, Origin, OwnGame
from pife_core.messages.seat import Moment
from pife_core.table import Match, SharedDeal, Table
from pife_core.table.daily import Daily
from pife_core.table.seats import as_choices

if TYPE_CHECKING:
    from pife_core.device.backup import Incoming
    from pife_core.device.review import Review
    from pife_core.room.group import Group
    from pife_core.room.room import Room

T = TypeVar("T", bound=Table)

_ORIGINS: dict[str, Origin] = {origin: origin for origin in get_args(Origin)}
"""The modes whose rounds go into the history."""


class Device:
    """At most one table of each mode, in a pile: the top one is shown, and leaving it shows the next."""

    def __init__(self) -> None:
        self.sittings: dict[str, Sitting] = {}
        """By table id, the shown one last."""
        self.journal = Journal()
        self.review: Review | None = None
        self.judging: Review | None = None
        """The review that idle moments are spent on, apart from the one that the player is reading."""
        self.incoming: Incoming | None = None
        self.room: Room | None = None
        """The table of friends that it hosts. Like each of its `groups`, the page stores it apart."""
        self.groups: dict[str, Group] = {}

    @property
    def tables(self) -> list[Table]:
        return [sitting.table for sitting in self.sittings.values()]

    def group(self, group_id: str) -> "Group":
        if group_id not in self.groups:
            raise IllegalMoveError("no-group", "that group has not been opened")
        return self.groups[group_id]

    def table_of(self, mode: type[T]) -> T | None:
        return next((table for table in self.tables if type(table) is mode), None)

    def at(self, moment: Moment) -> Sitting:
        """The table that a change was meant for, unless it has moved on since."""
        sitting = self.sittings.get(moment["table"])
        if sitting is None:
            raise IllegalMoveError("no-game", "that table is not on this device")
        if sitting.table.moment != moment:
            raise IllegalMoveError("stale", "the table has changed since this request was made")
        return sitting

    def replace_tables(self, tables: Iterable[Table]) -> None:
        """Every hand comes back covered."""
        self.sittings = {table.id: Sitting(table) for table in tables}

    def show(self, table: Table) -> None:
        """Put a table on top, in place of any other of its mode."""
        self.replace_tables([*(other for other in self.tables if other.mode != table.mode), table])

    def start_match(self, match: Match) -> None:
        """In place of every table."""
        if dropped := self.table_of(Match):
            self.journal.note_quitting(dropped)
        self.replace_tables([match])

    def leave(self, table_id: str) -> None:
        if (match := self.table_of(Match)) and match.id == table_id:
            self.journal.note_quitting(match)
        self.replace_tables(table for table in self.tables if table.id != table_id)

    def note_finished_rounds(self) -> None:
        self.journal.unstored |= self.journal.practice.days.follow(self.tables)
        self.journal.on_tables = [table.round_id for table in self.tables]
        for table in self.tables:
            if table.round.outcome and table.mode in _ORIGINS:
                deal = table.deal if isinstance(table, Match) else None
                self.journal.note(table.round_id, PastRound.of(table), _ORIGINS[table.mode], deal)

    def past_round(self, round_id: str) -> PastRound:
        """A round that has just ended at one of the tables, or one from the history."""
        for table in self.tables:
            if table.round_id == round_id and table.round.outcome:
                return PastRound.of(table)
        return self.journal.find(round_id)

    def state(self) -> DeviceState:
        own, shared = self.table_of(Match), self.table_of(SharedDeal)
        daily = self.table_of(Daily)
        shown = next(reversed(self.sittings.values()), None)
        return {
            "shown": shown.shown() if shown else None,
            "own": _own_game(own) if own else None,
            "daily": {"day": daily.day, "counts": self.journal.practice.days.counts(daily)}
            if daily
            else None,
            "played": bool(self.journal.entries),
            "sharedUnderWay": bool(shared and shared.under_way),
        }


def _own_game(match: Match) -> OwnGame:
    return {"rules": str(match.round.rules), "seats": as_choices(match.seats), "underWay": match.under_way}
