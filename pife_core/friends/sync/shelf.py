"""What one relay is known to hold under one link, and what it has yet to answer."""

from typing import Literal, NamedTuple

from pife_core.friends.sync.slots import Contents, Slot

PATIENCE = 8_000
"""A relay that owes an answer for this long is no longer waited for, though it is still listened to."""
_ASK_AGAIN_AFTER = 45_000
_ECHO_TIMEOUT = 4_000
_SLOWEST_CHARACTERS_A_MILLISECOND = 4
_FIRST_PAUSE = 1_000
_LONGEST_PAUSE = 600_000
_LONGEST_PAUSE_WHEN_URGENT = 20_000
_MOST_SLOTS = 5_000


class Read(NamedTuple):
    until: int | None


class Write(NamedTuple):
    name: str
    date: int
    text: str


class Shelf:
    """Silence is not emptiness: only in the phase `read` do its slots say what the relay lacks."""

    def __init__(self, now: int) -> None:
        self.phase: Literal["dialling", "reading", "read", "down"] = "dialling"
        self.slots: dict[str, Slot] = {}
        self.failures = 0
        self.is_eager = True
        """Whether to write what it lacks at once, and not wait to see if another phone does."""
        self.lacking_since: int | None = None
        self._has_stored = False
        self._heard_at = self._failed_at = now
        self._sent: Write | None = None
        self._echo_due = 0
        self._is_late = False
        self._page: list[int] = []
        """The dates in the reply that is arriving."""
        self._longest_page = 0
        self._until: int | None = None
        self._next_read: Read | None = None

    def connect(self, now: int) -> None:
        """The subscription itself brings the first reply."""
        self.failures, self._sent, self._is_late = 0, None, False
        self._start_reading(now)

    def disconnect(self, phase: Literal["dialling", "down"], now: int) -> None:
        """A phone that wakes finds its sockets dead, so one that was working is given another try."""
        self.phase = "dialling" if self.phase == "read" else phase
        self._heard_at, self._sent, self._next_read = now, None, None

    def receive(self, name: str, slot: Slot, is_stored: bool, now: int) -> None:
        held = self.slots.get(name)
        if slot.replaces(held) if held else len(self.slots) < _MOST_SLOTS:
            self.slots[name] = slot
        if is_stored:
            self._has_stored, self._heard_at = True, now
            self._page.append(slot.date)
        self._review(now)

    def end_page(self, now: int) -> None:
        """A relay may cap a reply without saying so. It sends the newest, so ask for the older ones."""
        if self.phase != "reading":
            return
        page, self._page, self._heard_at = self._page, [], now
        is_short = len(page) < max(self._longest_page, 1)
        self._longest_page = max(self._longest_page, len(page))
        if not is_short and (self._until is None or min(page) <= self._until) and min(page) > 0:
            # The oldest second is asked for again, since the cap may have fallen within it.
            self._until = min(page) - (min(page) == self._until)
            self._next_read = Read(self._until)
            return
        self.phase, self._is_late = "read", False
        if self._sent and not self._has_arrived(self._sent):
            self.refuse(now)
        self._review(now)

    def send(self, write: Write, now: int) -> None:
        self._sent = write
        self._echo_due = now + _ECHO_TIMEOUT + len(write.text) // _SLOWEST_CHARACTERS_A_MILLISECOND

    def refuse(self, now: int) -> None:
        if self._sent:
            self._sent, self._failed_at = None, now
            self.failures += 1

    def take_read(self, now: int) -> Read | None:
        """What to ask the relay now, if anything. A write that has not come back is looked for."""
        if (due := self._read_again_at) is not None and now >= due:
            self._is_late = True
            self._read_again(now)
        read, self._next_read = self._next_read, None
        return read

    def lacks(self, wanted: Contents) -> frozenset[str]:
        held = (slot.contents for slot in self.slots.values())
        return wanted.lines.difference(*(lines for subject, lines in held if subject == wanted.subject))

    def is_answering(self, now: int) -> bool:
        """Whether there is still reason to wait for it."""
        is_overdue = self.phase != "read" and now >= self._heard_at + PATIENCE
        return not (self.phase == "down" or self.failures or self._is_late or is_overdue)

    def writable_at(self, is_urgent: bool) -> int | None:
        """None while it is unread, or a write is under way. It is urgent if no relay holds everything."""
        if self.phase != "read" or self._sent:
            return None
        longest = _LONGEST_PAUSE_WHEN_URGENT if is_urgent else _LONGEST_PAUSE
        return self._failed_at + min(_FIRST_PAUSE * ((1 << min(self.failures, 16)) // 2), longest)

    def deadlines(self) -> list[int | None]:
        is_owing = self.phase in ("dialling", "reading")
        return [self._read_again_at, self._heard_at + PATIENCE if is_owing else None]

    @property
    def _read_again_at(self) -> int | None:
        if self.phase == "reading":
            return self._heard_at + _ASK_AGAIN_AFTER
        return self._echo_due if self._sent else None

    def _review(self, now: int) -> None:
        if self.phase != "read":
            return
        if self.slots and not self._has_stored:
            # Some relays pass an event on and keep nothing. Only a read shows that this one stores.
            self._read_again(now)
        elif self._sent and self._has_arrived(self._sent):
            self._sent, self.failures = None, 0

    def _has_arrived(self, write: Write) -> bool:
        return write.name in self.slots and self.slots[write.name].date >= write.date

    def _read_again(self, now: int) -> None:
        self._start_reading(now)
        self._next_read = Read(None)

    def _start_reading(self, now: int) -> None:
        self.phase, self.slots, self._has_stored, self._heard_at = "reading", {}, False, now
        self._page, self._longest_page, self._until, self._next_read = [], 0, None, None
