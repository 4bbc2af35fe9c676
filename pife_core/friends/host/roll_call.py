"""Finds out whether a guest is still there. Only those who matter are asked, so a quiet table stays quiet."""

from dataclasses import dataclass

from pife_core.messages.ledger import MemberId

_BETWEEN_CALLS = 4500
_CALLS = 3


@dataclass
class _Call:
    bulletin: int
    """An answer counts if its sender has seen this bulletin or a later one."""
    next_at: int
    count: int = 1


class RollCall:
    def __init__(self) -> None:
        self._calls: dict[MemberId, _Call] = {}

    def __contains__(self, person: MemberId) -> bool:
        return person in self._calls

    @property
    def next_at(self) -> int | None:
        return min((call.next_at for call in self._calls.values()), default=None)

    def ask(self, person: MemberId, bulletin: int, now: int) -> None:
        self._calls.setdefault(person, _Call(bulletin, now + _BETWEEN_CALLS))

    def hear(self, person: MemberId, saw: int) -> None:
        if person in self._calls and saw >= self._calls[person].bulletin:
            del self._calls[person]

    def clear(self) -> None:
        self._calls.clear()

    def advance(self, now: int) -> list[MemberId]:
        """Counts the calls that have gone unanswered, and returns those who have missed them all."""
        for call in self._calls.values():
            if call.next_at <= now:
                call.count, call.next_at = call.count + 1, now + _BETWEEN_CALLS
        absent = [person for person, call in self._calls.items() if call.count > _CALLS]
        for person in absent:
            del self._calls[person]
        return absent
