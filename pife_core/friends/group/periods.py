"""Stretches of the calendar. A day is counted from 1 January 1970."""

import re
from datetime import date
from typing import NamedTuple

from pife_core.errors import bad_argument
from pife_core.messages.practice import LAST_DAY

_EPOCH = date(1970, 1, 1).toordinal()


class Period(NamedTuple):
    """Both days are in it. The name is `all`, a year such as `2027`, or a month such as `2027-01`."""

    name: str
    first: int
    last: int

    @staticmethod
    def parse(name: str) -> "Period":
        if name == ALL_TIME.name:
            return ALL_TIME
        if not (parts := re.fullmatch("(19[7-9][0-9]|2[0-9]{3})(?:-(0[1-9]|1[0-2]))?", name)):
            raise bad_argument("period", name, "all, a year or a month")
        year = int(parts[1])
        return month_of(_day(year, int(parts[2]))) if parts[2] else year_of(_day(year, 1))


ALL_TIME = Period("all", 0, LAST_DAY)


def month_of(day: int) -> Period:
    when = date.fromordinal(day + _EPOCH)
    following = _day(when.year + when.month // 12, when.month % 12 + 1)
    return Period(f"{when.year}-{when.month:02}", _day(when.year, when.month), following - 1)


def year_of(day: int) -> Period:
    year = date.fromordinal(day + _EPOCH).year
    return Period(str(year), _day(year, 1), _day(year + 1, 1) - 1)


def _day(year: int, month: int) -> int:
    return date(year, month, 1).toordinal() - _EPOCH
