"""Whom the table is waiting for, since when, and what may be done about it. Times are in milliseconds."""

from pife_core.friends.host.dealer import Dealer
from pife_core.friends.host.roster import Member
from pife_core.messages.room import STAND_IN_AFTER, Wait, WaitId
from pife_core.shuffle import derive_seed

_REMATCH_GRACE = 15_000
"""Once all the friends want a rematch, the host has this long to change the rules or close the table."""
_SLACK = 3000
"""Between two phones' counts of one wait."""


class Waits:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._roster = dealer.roster
        self._current: tuple[WaitId, int] = "", 0
        self.rematch_at: int | None = None

    def follow(self, now: int) -> None:
        if (wait := self._id()) != self._current[0] or now < self._current[1]:
            self._current, self.rematch_at = (wait, now), None

    def current(self, now: int) -> Wait | None:
        people = [member.id for member in self.awaited()]
        return (
            {"id": self._current[0], "people": people, "lasted": now - self._current[1]} if people else None
        )

    def awaited(self) -> list[Member]:
        """To move, to ask for the next deal, or in the lobby to deal. The host's word alone deals too."""
        dealer, host = self._dealer, self._roster.host
        if dealer.deal is None:
            return [host] if dealer.is_in_lobby else []
        if dealer.due is not None:
            return [dealer.awaited] if dealer.awaited else []
        unready = [guest for guest in self._present_guests() if guest.ready != dealer.deal.table.round_id]
        return unready if unready and not (host.is_present and host.seat is not None) else [host, *unready]

    def is_overdue(self, wait: WaitId, asker: Member, now: int) -> bool:
        """Whether this person may now end the wait for the others."""
        is_long = wait == self._current[0] and now - self._current[1] >= STAND_IN_AFTER - _SLACK
        return is_long and asker.seat is not None and all(asker is not one for one in self.awaited())

    def is_deal_due(self, now: int) -> bool:
        """After a result: when the host asks, or all the friends who are there do."""
        deal, host, guests = self._dealer.deal, self._roster.host, self._present_guests()
        if deal is None or self._dealer.due is not None:
            return False
        if host.ready == deal.table.round_id:
            return True
        if not guests or any(guest.ready != deal.table.round_id for guest in guests):
            self.rematch_at = None
            return False
        if deal.table.champion is None or host.seat is None or not host.is_present:
            return True
        self.rematch_at = self.rematch_at or now + _REMATCH_GRACE
        return now >= self.rematch_at

    def _present_guests(self) -> list[Member]:
        return [guest for guest in self._roster.seated_guests if guest.is_present]

    def _id(self) -> WaitId:
        """In the lobby, the wait starts again whenever someone sits down or the host changes anything."""
        if deal := self._dealer.deal:
            return f"{deal.table.round_id}:{deal.table.moment['step']}"
        roster = self._roster
        seated = [guest.id for guest in roster.seated_guests]
        return derive_seed("lobby", self._dealer.deals, roster.host.acted, str(roster.setup), *seated)[
            :8
        ].hex()
