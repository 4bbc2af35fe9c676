"""Friends' attempts at the daily deals, from the links that they sent."""

from collections import Counter
from collections.abc import Iterable

from pife_core.device.practice.attempts import Attempt, checked_attempts, read_attempts, write_attempts
from pife_core.errors import MalformedError
from pife_core.fields import Field

MOST_A_DAY = 30
MOST_KEPT = 1000
"""The oldest days make way."""


class Rivals:
    def __init__(self) -> None:
        self._words = ""
        self._last_added: Attempt | None = None

    def all(self) -> list[Attempt]:
        return read_attempts(self._words)

    def on(self, day: int) -> list[Attempt]:
        """The one whose link has just been opened comes first."""
        return sorted(read_attempts(self._words, day), key=lambda one: one != self._last_added)

    def add(self, attempt: Attempt) -> None:
        """The same link opened twice is one result."""
        before = self.all()
        kept = _within_limits([*before, attempt])
        if attempt not in kept:
            message = f"friends' results are kept for the latest days: {MOST_A_DAY} a day, {MOST_KEPT} in all"
            raise MalformedError("too-many-rivals", message, day=MOST_A_DAY, count=MOST_KEPT)
        self._words, self._last_added = write_attempts(kept), attempt

    def join(self, other: "Rivals") -> None:
        self._words = write_attempts(_within_limits([*self.all(), *other.all()]))

    def to_json(self) -> str:
        return self._words

    @staticmethod
    def from_json(field: Field) -> "Rivals":
        rivals = Rivals()
        rivals._words = checked_attempts(field)
        return rivals


def _within_limits(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Past a day's limit, those that came first stay."""
    kept: list[Attempt] = []
    on_day: Counter[int] = Counter()
    for attempt in sorted(dict.fromkeys(attempts), key=lambda one: -one.day):
        on_day[attempt.day] += 1
        if on_day[attempt.day] <= MOST_A_DAY:
            kept.append(attempt)
    return sorted(kept[:MOST_KEPT])
