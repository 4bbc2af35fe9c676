"""Which slot a phone writes next to one relay. No write takes from a relay anything that still counts.

| Slot | Named by | Holds |
|---|---|---|
| The head | This browser, and 0 | Its last few lines, so that a round costs a kilobyte or two |
| A volume | This browser, and a number | What has overflowed from the head, so that ten years are few slots |
| A bundle | Its contents | Many lines at once. Phones that repair a relay together write the same ones. |
"""

from collections.abc import Iterable
from itertools import accumulate, count, takewhile
from zlib import crc32

from pife_core.friends.invitation import Invitation
from pife_core.friends.sync.shelf import Shelf, Write
from pife_core.friends.sync.slots import Contents, derive, pack

_HEAD_CHARACTERS = 1_000
_BUNDLE_CHARACTERS = range(4_000, 64_000)
_LARGEST_VOLUME = 6_144
_LARGEST_BUNDLE = 24_576
"""Packed. NIP-44 pads up to these lengths, which make events of 9 kB and 33 kB."""
_OLD_AFTER = 30 * 86_400
_CLOCK_MARGIN = 600
_NAME_LENGTH = 32


class Writer:
    """One browser, under one link. A copy of a browser has its slots too, and adds to them as it does."""

    def __init__(self, link: Invitation, browser: str) -> None:
        self._link = link
        self._browser = browser

    def supply(self, shelf: Shelf, wanted: Contents, lacking: frozenset[str], date: int) -> Write:
        """A write of some or all of what the relay lacks."""
        name, text = self._choose(shelf, wanted, lacking, date)
        held = shelf.slots.get(name)
        return Write(name, _free_second(shelf, max(date, held.date + 1) if held else date), text)

    def _choose(self, shelf: Shelf, wanted: Contents, lacking: frozenset[str], date: int) -> tuple[str, str]:
        if _size(lacking) >= _BUNDLE_CHARACTERS.start:
            text = _bundle(wanted.subject, lacking)
            return self._name("bundle", text), text

        def current(name: str) -> frozenset[str]:
            """The ledger has joined every slot, so a line that it lacks has been superseded."""
            return shelf.slots[name].contents.lines & wanted.lines if name in shelf.slots else frozenset()

        def is_open(name: str) -> bool:
            """A relay may refuse the date that would replace one written by a fast clock."""
            slot = shelf.slots.get(name)
            is_stuck = slot and shelf.failures and slot.date > date + _CLOCK_MARGIN
            return slot is None or (slot.contents.subject == wanted.subject and not is_stuck)

        head = self._name(self._browser, 0)
        volumes = list(takewhile(shelf.slots.__contains__, (self._name(self._browser, n) for n in count(1))))
        recent = current(head).difference(*map(current, volumes)) | lacking
        if is_open(head) and _size(recent) <= _HEAD_CHARACTERS:
            return head, pack(Contents(wanted.subject, recent))
        if volumes and is_open(last := volumes[-1]):
            text = pack(Contents(wanted.subject, current(last) | recent))
            if len(text) <= _LARGEST_VOLUME:
                return last, text
        return self._name(self._browser, len(volumes) + 1), pack(Contents(wanted.subject, recent))

    def _name(self, *labels: str | int) -> str:
        return derive(self._link, "slot", *labels)[:_NAME_LENGTH]


def renewal(shelf: Shelf, wanted: Contents, date: int) -> Write | None:
    """Anyone's old slot, signed again unchanged, since relays drop events by age.

    It is dated a little early, so that it loses to whatever its owner is writing at this moment.
    One that adds nothing to the others is left to be dropped.
    """
    slots = {name: slot for name, slot in shelf.slots.items() if slot.contents.subject == wanted.subject}
    fresh = (slot.contents.lines for slot in slots.values() if slot.date >= date - _OLD_AFTER)
    at_risk = wanted.lines.difference(*fresh)
    for name, slot in sorted(slots.items()):
        if not at_risk.isdisjoint(slot.contents.lines):
            return Write(name, _free_second(shelf, date - _CLOCK_MARGIN), slot.text)
    return None


def _bundle(subject: str, lacking: frozenset[str]) -> str:
    """Phones whose ledgers differ a little should still agree on most bundles."""
    # A line's third word is a date, and copies differ in what is recent.
    lines = sorted(lacking, key=lambda line: (line.split(" ", 2)[-1], line))
    taken = sum(size in range(_BUNDLE_CHARACTERS.stop) for size in accumulate(map(len, lines)))
    if taken < len(lines):
        # The lines say where to cut, so that one more of them does not move every later cut.
        taken = min(range(taken // 2, taken), key=lambda at: crc32(lines[at].encode()))
    while len(text := pack(Contents(subject, frozenset(lines[:taken])))) > _LARGEST_BUNDLE:
        taken //= 2
    return text


def _free_second(shelf: Shelf, earliest: int) -> int:
    """A capped reply is continued by date, which fails if too many slots share one."""
    taken = {slot.date for slot in shelf.slots.values()}
    return next(date for date in count(earliest) if date not in taken)


def _size(lines: Iterable[str]) -> int:
    return sum(map(len, lines))
