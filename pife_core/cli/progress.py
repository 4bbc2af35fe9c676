"""A progress bar on standard error. It draws nothing unless that is a terminal."""

import sys
from time import monotonic

_WIDTH = 30
_SECONDS_BETWEEN_DRAWS = 0.1


class ProgressBar:
    def __init__(self, total: int) -> None:
        self._total = total
        self._started = monotonic()
        self._next_draw = 0.0
        self._drawn = 0

    def show(self, done: int) -> None:
        elapsed = monotonic() - self._started
        if elapsed < self._next_draw or not sys.stderr.isatty():
            return
        self._next_draw = elapsed + _SECONDS_BETWEEN_DRAWS
        filled = _WIDTH * done // self._total
        minutes, seconds = divmod(round(elapsed * (self._total - done) / done), 60)
        line = f"[{'#' * filled:.<{_WIDTH}}] {done}/{self._total}, {minutes}:{seconds:02} left"
        print(f"\r{line:<{self._drawn}}", end="", file=sys.stderr, flush=True)
        self._drawn = max(self._drawn, len(line))

    def clear(self) -> None:
        if self._drawn:
            print(f"\r{' ' * self._drawn}\r", end="", file=sys.stderr, flush=True)
