"""How long the host has been missing to this guest, and so what it may do. Times are in milliseconds."""

from typing import Literal

Stage = Literal["slow", "silent", "replaceable", "gone", "hopeless"]

_GRACE = 3000
"""A bulletin is this late before the host is asked after."""
_STAGES: dict[Stage, tuple[int, int]] = {
    # Long enough for a table that is on to have answered.
    "slow": (0, 4000),
    # Longer than a busy host puts off an answer, and than a dead socket takes to be noticed.
    "silent": (0, 7000),
    # Guests are willing to follow a new host a little before any of them is offered the job.
    "replaceable": (42_000, 7000),
    "gone": (48_000, 14_000),
    "hopeless": (0, 60_000),
}
"""Each is reached once the host has been quiet for so long, and a message has gone unanswered for so long."""


class HostWatch:
    def __init__(self, heard_at: int) -> None:
        self._heard_at = heard_at
        self._asked_at: int | None = None
        self._overdue_at: int | None = None

    def has_reached(self, stage: Stage, now: int) -> bool:
        return self._asked_at is not None and self._time_of(stage, self._asked_at) <= now

    def next_at(self, now: int) -> int | None:
        asked_at = self._asked_at
        stages = [] if asked_at is None else [self._time_of(stage, asked_at) for stage in _STAGES]
        return min(filter(None, [self._overdue_at, *(at for at in stages if at > now)]), default=None)

    def heard(self, now: int, next_in: int) -> None:
        self._heard_at, self._asked_at, self._overdue_at = now, None, now + next_in + _GRACE

    def asked(self, now: int) -> None:
        """A message that wants an answer has gone to a working relay."""
        self._asked_at = self._asked_at or now

    def take_overdue(self, now: int) -> bool:
        """True once, when a bulletin is late."""
        if self._overdue_at is None or now < self._overdue_at:
            return False
        self._overdue_at = None
        return True

    def excuse(self) -> None:
        """The silence so far may have been this device's own, asleep or cut off."""
        self._asked_at = None

    def stop(self) -> None:
        self._asked_at = self._overdue_at = None

    def _time_of(self, stage: Stage, asked_at: int) -> int:
        quiet, unanswered = _STAGES[stage]
        return max(self._heard_at + quiet, asked_at + unanswered)
