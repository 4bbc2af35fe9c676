"""How far each game had come when it was left, so that no export of it brings it back."""

from typing import Annotated

from pife_core.fields import Field
from pife_core.messages.reading import read_as
from pife_core.messages.values import AtMost, TableId
from pife_core.table import Table

_TABLES_KEPT = 200

Progress = tuple[int, int]
"""The round, and the moves made in it."""
_Stored = Annotated[list[tuple[TableId, Progress]], AtMost(_TABLES_KEPT)] | None


def progress(table: Table) -> Progress:
    return table.standing.number, len(table.round.actions)


class LeftTables:
    def __init__(self) -> None:
        self._reached: dict[str, Progress] = {}
        """By table id, the oldest first."""

    def reached(self, table_id: str) -> Progress:
        """Less than any table's, if it was never left."""
        return self._reached.get(table_id, (0, 0))

    def note(self, table_id: str, reached: Progress) -> None:
        self._reached[table_id] = max(self.reached(table_id), reached)
        if len(self._reached) > _TABLES_KEPT:
            del self._reached[next(iter(self._reached))]

    def join(self, other: "LeftTables") -> None:
        for table_id, reached in other._reached.items():
            self.note(table_id, reached)

    def to_json(self) -> _Stored:
        return list(self._reached.items())

    @staticmethod
    def from_json(field: Field) -> "LeftTables":
        """A journal before version 4 has none."""
        left = LeftTables()
        left._reached = dict(read_as(field, _Stored) or ())
        return left
