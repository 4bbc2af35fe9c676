"""How far each numbered deal has been played here, so that no shuffle counts twice."""

from typing import Annotated

from pife_core.fields import Field
from pife_core.messages.reading import read_as
from pife_core.messages.values import AtMost
from pife_core.record import Record

_DEALS_KEPT = 2000

_Stored = Annotated[list[tuple[Annotated[str, AtMost(40)], int]], AtMost(_DEALS_KEPT)] | None


class NumberedDeals:
    def __init__(self) -> None:
        self._reached: dict[str, int] = {}
        """The last round that was played, most recent deal last."""

    def note(self, deal: int, record: Record) -> bool:
        """Returns whether this round of the deal had been played before."""
        # The hands depend on the seats and on the packs, and on no other rule.
        key = f"{deal}/{len(record.standing.lives)}{'/jokers' if record.rules.jokers else ''}"
        return self._reach(key, record.standing.number) >= record.standing.number

    def join(self, other: "NumberedDeals") -> None:
        for key, number in other._reached.items():
            self._reach(key, number)

    def _reach(self, key: str, number: int) -> int:
        before = self._reached.pop(key, 0)
        self._reached[key] = max(before, number)
        if len(self._reached) > _DEALS_KEPT:
            del self._reached[next(iter(self._reached))]
        return before

    def to_json(self) -> _Stored:
        return list(self._reached.items())

    @staticmethod
    def from_json(field: Field) -> "NumberedDeals":
        """A journal of version 1 has none."""
        deals = NumberedDeals()
        deals._reached = dict(read_as(field, _Stored) or ())
        return deals
