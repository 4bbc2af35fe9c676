"""When the host publishes. Times are in milliseconds.

A move goes out at once. Anything else waits longer the busier the last minute was, and often leaves with the
next move for nothing. With no news, the last bulletin is repeated, so that guests know the host is there.
"""

_MINUTE = 60_000
_GAPS = ((10, 50), (18, 1000))
"""The least gap before news that is not a move, while the last minute had fewer events than this."""
_BUSY_GAP = 3500
_FIRST_REPEAT = 15_000
_STEADY_REPEAT = 32_000
"""An idle table stays within four events a minute, and yet a lost host is noticed within one."""
_SLEEPY_REPEAT = 3 * _MINUTE
_REPEATS_BEFORE_SLEEP = 19
BULK_GAP = 10_000
_BRISK_MOVE = 2000
_MOST_EVENTS = 40
"""In a minute. Moves cannot wait, so bulk data must leave room for those to come."""


class Schedule:
    def __init__(self) -> None:
        self.due_at = 0
        self.repeats = 0
        """How many bulletins since the last one with news."""
        self._has_news = True
        self._recent: list[int] = []
        self._bulk_at = 0

    def at_once(self, now: int) -> None:
        self._has_news, self.due_at = True, now

    def soon(self, now: int) -> None:
        busy = len(self._last_minute(now))
        gap = next((gap for under, gap in _GAPS if busy < under), _BUSY_GAP)
        self._has_news, self.due_at = True, min(self.due_at, max(self._recent, default=0) + gap)

    def publish(self, now: int) -> int:
        """Returns the longest wait before the next."""
        self.repeats = 0 if self._has_news else self.repeats + 1
        later = _STEADY_REPEAT if self.repeats < _REPEATS_BEFORE_SLEEP else _SLEEPY_REPEAT
        pause = later if self.repeats else _FIRST_REPEAT
        self._has_news, self.due_at = False, now + pause
        self._count(now)
        return pause

    def take_bulk_turn(self, now: int) -> bool:
        if now - self._bulk_at < BULK_GAP or self._busiest_ahead(now) + 1 > _MOST_EVENTS:
            return False
        self._bulk_at = now
        self._count(now)
        return True

    def _last_minute(self, now: int) -> list[int]:
        return [at for at in self._recent if now - at < _MINUTE]

    def _busiest_ahead(self, now: int) -> float:
        """The most events in any minute that has begun, if play is brisk for the rest of it."""
        since = enumerate(reversed(self._last_minute(now)), start=1)
        return max((events + (at + _MINUTE - now) / _BRISK_MOVE for events, at in since), default=0)

    def _count(self, now: int) -> None:
        self._recent = [*self._last_minute(now), now]
