"""Everything that one device holds."""

import time
from collections.abc import Iterable
from typing import Protocol, TypeVar, cast, get_args

from pife_core.device.documents import seal, unseal
from pife_core.device.journal import Journal
from pife_core.device.past import PastRound
from pife_core.device.saves import read_tables, write_tables
from pife_core.device.sitting import Sitting
from pife_core.device.storage import Storage
from pife_core.errors import IllegalMoveError
from pife_core.messages.device import DeviceState, Origin, OwnGame
from pife_core.messages.seat import Moment
from pife_core.table import Match, SharedDeal, Table
from pife_core.table.daily import Daily
from pife_core.table.seats import as_choices, people


class Part(Protocol):
    """What a higher layer keeps on the device, such as its groups. It reads its own documents when made."""

    def __init__(self, device: "Device") -> None: ...

    def store(self) -> None:
        """Writes whatever has changed to the device's storage. It is called after every request."""


T = TypeVar("T", bound=Table)
P = TypeVar("P", bound=Part)

_ORIGINS: dict[str, Origin] = {origin: origin for origin in get_args(Origin)}


class Device:
    """At most one table of each mode, in a pile: the top one is shown, and leaving it shows the next."""

    def __init__(self) -> None:
        self.sittings: dict[str, Sitting] = {}
        """By table id, the shown one last."""
        self.journal = Journal()
        self.storage = Storage()
        self.parts: dict[type, Part] = {}
        self.now = int(time.time() * 1000)
        """The page's clock at its latest request, in milliseconds since 1970."""
        self.today = self.now // 86_400_000
        """And its calendar, in days since 1970."""

    def open(self, documents: dict[str, str]) -> None:
        """Starts again from what is stored. If one document cannot be read, the others still open."""
        self.storage, self.parts = Storage(documents), {}
        load = self.storage.load
        self.replace_tables(load("save", lambda text: unseal("save", text, read_tables)) or [])
        self.journal = load("journal", Journal.from_document) or Journal()
        self.journal.on_tables = [table.round_id for table in self.tables]

    def store(self) -> None:
        """Writes whatever a request has changed, but for the tables."""
        for part in list(self.parts.values()):
            part.store()
        if self.journal.unstored or self.journal.people.unstored:
            self.journal.unstored = self.journal.people.unstored = False
            self.storage.write("journal", seal("journal", self.journal.to_json()))

    def store_tables(self) -> None:
        self.storage.write("save", seal("save", write_tables(self.tables)))

    def part(self, kind: type[P]) -> P:
        """Each is made when it is first wanted, so that a game against bots imports none."""
        if kind not in self.parts:
            self.parts[kind] = kind(self)
        return cast(P, self.parts[kind])

    @property
    def tables(self) -> list[Table]:
        return [sitting.table for sitting in self.sittings.values()]

    def table_of(self, mode: type[T]) -> T | None:
        return next((table for table in self.tables if type(table) is mode), None)

    @property
    def shared_match(self) -> Match | None:
        """The player's own match, if several people pass the device round."""
        match = self.table_of(Match)
        return match if match and len(people(match.seats)) > 1 else None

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
        before, self.sittings = self.tables, {table.id: Sitting(table) for table in tables}
        for table in before:
            if table.id not in self.sittings:
                self.journal.note_leaving(table)

    def restore_tables(self, tables: Iterable[Table]) -> None:
        """From a file. A round that had ended there is not counted again here."""
        self.replace_tables(tables)
        self.journal.on_tables = [table.round_id for table in self.tables]
        for table in self.tables:
            if table.round.outcome and (origin := _origin(table)):
                self.journal.note_as_counted(table.round_id, PastRound.of(table), origin)

    def identify_players(self) -> None:
        """Bring every seat's person, name and face up to date."""
        for table in self.tables:
            table.seats = self.journal.identify(table.seats)

    def show(self, table: Table) -> None:
        """Put a table on top, in place of any other of its mode."""
        table.seats = self.journal.identify(table.seats)
        self.replace_tables([*(other for other in self.tables if other.mode != table.mode), table])

    def start_match(self, match: Match) -> None:
        """In place of every table."""
        self.journal.people.require_room(match.seats)
        match.seats = self.journal.identify(match.seats)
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
            if table.round.outcome and (origin := _origin(table)):
                deal = table.deal if isinstance(table, Match) else None
                self.journal.note(table.round_id, PastRound.of(table), origin, deal)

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


def _origin(table: Table) -> Origin | None:
    """How its rounds are filed, if they go into the history."""
    if isinstance(table, Daily) and table.is_revisited:
        return None
    is_continued = isinstance(table, SharedDeal) and table.is_continued
    return "continued" if is_continued else _ORIGINS.get(table.mode)


def _own_game(match: Match) -> OwnGame:
    return {"rules": str(match.round.rules), "seats": as_choices(match.seats), "underWay": match.under_way}
