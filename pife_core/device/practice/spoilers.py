"""Knows a daily deal in a shared round, whose replay would give every card of that day away."""

from pife_core.match import Standing
from pife_core.record import Record
from pife_core.rules import BASE
from pife_core.table.daily import SEATS, seed_of

# About one shuffle in six is worth playing, so fewer than one day in a million needs more than these.
_MOST_SHUFFLES = 80


def day_dealt(record: Record, among: range) -> int | None:
    """It goes by the seed, so a link of any release is known, and so is a replay that was played on from."""
    if (record.rules, record.standing) != (BASE, Standing.opening(BASE, len(SEATS))):
        return None
    shuffles = range(_MOST_SHUFFLES)
    return next((day for day in among if any(seed_of(day, at) == record.seed for at in shuffles)), None)
