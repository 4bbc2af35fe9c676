"""Reads a link to a daily deal or a puzzle, whatever a chat or mail program has done to it on its way."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

from pife_core.errors import unknown_value
from pife_core.messages.practice import LAST_DAY, LONGEST_EXERCISE, LONGEST_RIVAL, PracticeAddress

_FIRST_DAY = date(1970, 1, 1)


def read_practice_address(query: str) -> PracticeAddress:
    """A word stuck to a value's end is left in: each kind of value says itself where it ends."""
    plain = _unescaped(query)
    daily, rival, puzzle = (_parameter(plain, name) for name in ("daily", "rival", "puzzle"))
    return {
        "day": None if daily is None else _day(daily),
        "rival": rival and rival[:LONGEST_RIVAL],
        "puzzle": puzzle and puzzle[:LONGEST_EXERCISE],
    }


def _unescaped(query: str) -> str:
    """Without repeated percent-encoding, line breaks and invisible characters."""
    plain = re.sub(r"(?i)%(?:25)*([0-7][\da-f])", lambda code: chr(int(code[1], 16)), query)
    return "".join(char for char in plain if not char.isspace() and unicodedata.category(char) != "Cf")


def _parameter(query: str, name: str) -> str | None:
    """It may follow `&amp;` or a second `?`."""
    found = re.search(rf"(?:^|[&?;]){name}=([^&?]*)", query)
    return found[1] if found else None


def _day(text: str) -> int:
    if found := re.match(r"(\d{4})-(\d\d?)-(\d\d?)", text):
        with suppress(ValueError):
            day = (date(*map(int, found.groups())) - _FIRST_DAY).days
            if 0 <= day <= LAST_DAY:
                return day
    raise unknown_value("daily", text, "YYYY-MM-DD")
