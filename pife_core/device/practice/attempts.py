"""A finished attempt at a daily deal, as the journal keeps it and a link carries it."""

import binascii
import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from pife_core.errors import MalformedError
from pife_core.fields import LARGEST, Field
from pife_core.names import LONGEST_NAME, tidy_name

_CHECKSUM_DIGITS = 6
# The checksum has a fixed length, so whatever a chat program sticks to the end is left out.
_CODES = {
    "1": r"(1([cp])\.([a-t]{1,125})\.([\w-]{0,128})\.())([0-9a-f]{6})",
    "2": r"(2(p)\.([a-t]{1,125})\.([\w-]{0,128})\.([0-9a-f]{6})\.)([0-9a-f]{6})",
}
_CUT_SHORT = r"([12]([cp](\.[a-t]*(\.[\w-]*(\.[0-9a-f]*){0,2})?)?)?)?\W*"
_WORD = r"(\d{1,5})([wl])([cp])\.([a-t]{1,125})\.([\w-]{0,128})(?:\.([0-9a-f]{6}))? "


class Attempt(NamedTuple):
    day: int
    won: bool
    counts: bool
    """Whether it was its player's first try, begun on the day."""
    turns: str
    """As `spell_turns` writes them."""
    name: str = ""
    first: str = ""
    """In a link that does not count, the `digest` of its player's first try. Version 1 did not say."""

    @property
    def digest(self) -> str:
        return _checksum(self.day, self.turns)

    @property
    def first_try(self) -> str:
        """A digest that is the same in all of one person's links for a day."""
        return self.first or self.digest

    @property
    def code(self) -> str:
        """For a link. It has no result, which only the moves can give. Version 1 is used where it will do."""
        body = f"{2 if self.first else 1}{self._spelled}."
        return body + _checksum(self.day, body)

    @staticmethod
    def from_code(day: int, code: str) -> "Attempt":
        """`won` is not known until the moves are replayed."""
        code = code.strip()
        found = re.match(_CODES.get(code[:1], _CODES["1"]), code, re.ASCII)
        if found is None and (version := re.match(r"([3-9])[a-z]\.", code)):
            raise MalformedError("newer", "it comes from a newer version of Pife", version=int(version[1]))
        if found is None and re.fullmatch(_CUT_SHORT, code):
            raise MalformedError("truncated", "the link stops before its end")
        if found is None:
            raise MalformedError("foreign", "this is not a result of the daily deal")
        body, kind, turns, name, first, checksum = found.groups()
        if checksum != _checksum(day, body):
            raise MalformedError("edited", "the link was changed after it was written")
        return Attempt(day, False, kind == "c", turns, _decode_name(name), first)

    @property
    def _spelled(self) -> str:
        first = f".{self.first}" if self.first else ""
        return f"{'pc'[self.counts]}.{self.turns}.{_encode_name(self.name)}{first}"


def write_attempts(attempts: Iterable[Attempt]) -> str:
    """Words such as `20812wc.dakbf.QW5h `. Years of them cost nothing until they are read."""
    return "".join(f"{one.day}{'lw'[one.won]}{one._spelled} " for one in attempts)


def read_attempts(words: str, day: int | None = None) -> list[Attempt]:
    """All of them, or one day's."""
    return [
        Attempt(int(number), result == "w", kind == "c", turns, _decode_name(name), first)
        for number, result, kind, turns, name, first in re.findall(_WORD, words, re.ASCII)
        if day in (None, int(number))
    ]


def checked_attempts(field: Field) -> str:
    """Their shape only. An attempt is replayed when it is shown. Older journals have none."""
    words = field.text(LARGEST) if field.given else ""
    if re.sub(_WORD, "", words, flags=re.ASCII):
        raise field.refusal("attempts at daily deals")
    return words


def _checksum(day: int, body: str) -> str:
    return sha256(f"{day}/{body}".encode()).hexdigest()[:_CHECKSUM_DIGITS]


def _encode_name(name: str) -> str:
    encoded = binascii.b2a_base64(name.encode(errors="replace"), newline=False).decode()
    return encoded.rstrip("=").replace("+", "-").replace("/", "_")


def _decode_name(encoded: str) -> str:
    """Whatever someone else's link holds, the result is a name fit to show."""
    whole = encoded[:-1] if len(encoded) % 4 == 1 else encoded
    data = binascii.a2b_base64(whole.replace("-", "+").replace("_", "/") + "==")
    return tidy_name(data.decode(errors="ignore")[:LONGEST_NAME])
