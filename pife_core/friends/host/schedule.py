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


class Schedule:
    def __init__(self) -> None:
        self.due_at = 0
        self.repeats = 0
        """How many bulletins since the last one with news."""
        self._has_news = True
        self._recent: list[int] = []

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
        self._recent = [*self._last_minute(now), now]
        return pause

    def _last_minute(self, now: int) -> list[int]:
        return [at for at in self._recent if now - at < _MINUTE]
