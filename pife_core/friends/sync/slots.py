"""A slot is one stored event: some lines of a ledger, under a name. A write to that name replaces it."""

import binascii
import zlib
from functools import lru_cache
from typing import NamedTuple

from pife_core.friends.group.entries import is_id
from pife_core.friends.invitation import Invitation
from pife_core.shuffle import derive_seed

MARK = "replaced"
"""The subject of a slot whose one line is `by`, a space, and the name of whoever replaced the link."""
_FORMAT = "pife-slot 1"
_MOST_INFLATED = 250_000
"""Several times what is ever written. A few kilobytes can inflate to many megabytes."""


class Contents(NamedTuple):
    subject: str
    """A group's id, or `MARK`. It is empty if the slot is damaged, or comes from a newer version."""
    lines: frozenset[str]


_UNREADABLE = Contents("", frozenset())


class Slot(NamedTuple):
    id: str
    date: int
    text: str
    contents: Contents

    def replaces(self, other: "Slot") -> bool:
        """As a relay decides it (NIP-01): the later date, and then the lower id."""
        return (self.date, other.id) > (other.date, self.id)


def derive(link: Invitation, *labels: str | int) -> str:
    """A key or a name that only the link's holders can work out, and which does not give the link away."""
    return derive_seed("ledger", link.secret, link.room, *labels).hex()


@lru_cache(maxsize=8)  # each relay is usually sent the same
def pack(contents: Contents) -> str:
    text = "\n".join([f"{_FORMAT} {contents.subject}", *sorted(contents.lines)])
    return binascii.b2a_base64(zlib.compress(text.encode(), 9), newline=False).decode()


def unpack(text: str) -> Contents:
    inflater = zlib.decompressobj()
    try:
        header, *lines = inflater.decompress(binascii.a2b_base64(text), _MOST_INFLATED).decode().split("\n")
    except (ValueError, zlib.error):
        return _UNREADABLE
    form, _, subject = header.rpartition(" ")
    is_sound = form == _FORMAT and inflater.eof and (subject == MARK or is_id(subject, 16))
    return Contents(subject, frozenset(lines)) if is_sound else _UNREADABLE
