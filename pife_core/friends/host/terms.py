"""Who hosts. Each spell of hosting is a term. Of two, the higher number wins, and then the lower key.

A number alone takes nothing from a host who is there: that host starts a higher term, and the rival yields.
"""

from dataclasses import dataclass, field
from typing import Literal

from pife_core.friends.host.roster import Member, Roster
from pife_core.messages.room import PublicKey

LAST_TERM = 10**9
ABSENCE = 30_000
"""A host who was gone for this many milliseconds may have been replaced."""
_DOUBT = 60_000
"""How long such a host, or a witness, is remembered."""
_RACE = 15_000
"""A term this young gives way to a better one that began with it."""
_HEARING = 8000
"""How long guests have to show that they follow a rival."""


@dataclass
class Term:
    number: int
    predecessor: PublicKey | None = None
    """The host whose table this one took over, until they come back as a guest."""
    successor: PublicKey | None = None
    """The browser that the table has been signed over to. No move is played after that."""
    is_ending: bool = False
    """The host has asked to pass the table on."""
    _yields_until: int = 0
    _gone_since: int | None = None
    _witnessed: dict[str, int] = field(default_factory=dict)
    """When a seated guest was last heard following each other host."""
    _contest: tuple[PublicKey, int, int] | None = None
    """A rival, its term, and when its hearing ends."""

    @property
    def next_at(self) -> int | None:
        return self._contest[2] if self._contest else None

    def begin_in_doubt(self, now: int) -> None:
        self._yields_until = now + _RACE

    def is_in_doubt(self, now: int) -> bool:
        return now < self._yields_until

    def follow_presence(self, now: int, *, is_there: bool, last_ran: int) -> None:
        """`last_ran` is the latest time at which the host's page is known not to have been frozen."""
        if now - min(last_ran, self._gone_since or now) >= ABSENCE:
            self._yields_until = now + _DOUBT
        self._gone_since = None if is_there else self._gone_since or now

    def note_witness(self, host: PublicKey, now: int) -> None:
        self._witnessed = {key: at for key, at in self._witnessed.items() if now - at < _DOUBT} | {host: now}

    def meet(self, rival: PublicKey, number: int, roster: Roster, now: int) -> Literal["yield", "answer"]:
        if number < self.number or (number == self.number and rival >= roster.host_key):
            return "answer"
        is_followed = any(guest.heard for guest in roster.seated_guests)
        is_willing = self.is_ending or rival == self.predecessor or self.is_in_doubt(now)
        if is_willing or not is_followed or self._is_witnessed(rival, now):
            return "yield"
        self._contest = rival, number, self._contest[2] if self._contest else now + _HEARING
        return "answer"

    def settle_contest(self, now: int) -> PublicKey | Literal[True] | None:
        """The rival, if it has won, or True if this host has outbid it."""
        if self._contest is None:
            return None
        rival, number, ends = self._contest
        if self._is_witnessed(rival, now):
            return rival
        if now < ends:
            return None
        self.number, self._contest = min(number + 1, LAST_TERM), None
        return True

    def _is_witnessed(self, rival: PublicKey, now: int) -> bool:
        """An honest guest follows another host only after this one was silent to it for the whole wait."""
        return rival in self._witnessed and now - self._witnessed[rival] < _DOUBT


def choose_heir(roster: Roster) -> Member | None:
    """Someone who is here, with a seat if possible, and best of all one who is playing it."""
    present = (guest for guest in roster.guests if not guest.away)
    return max(present, key=lambda guest: (guest.seat is not None, not guest.stand_in), default=None)
