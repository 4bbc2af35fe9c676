"""Relays in memory that store slots, with the faults of real ones, on a clock that runs as fast as it can."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random

from pife_core.messages.sync import SlotEvent

Listener = Callable[[SlotEvent | None], None]
"""It is given each new event, and None when the connection is cut."""


class Network:
    """`now` is the true time, in milliseconds."""

    def __init__(self, relays: int = 3, now: int = 1_800_000_000_000) -> None:
        self.now = now
        self.relays = [MemoryRelay(self, f"wss://relay-{number}.example") for number in range(relays)]
        self._due: list[tuple[int, int, Callable[[], object]]] = []
        self._order = count()

    def after(self, delay: int, action: Callable[[], object]) -> None:
        heapq.heappush(self._due, (self.now + delay, next(self._order), action))

    def run(self, duration: int) -> None:
        end = self.now + duration
        while self._due and self._due[0][0] <= end:
            at, _, action = heapq.heappop(self._due)
            self.now = max(self.now, at)
            action()
        self.now = end


@dataclass
class MemoryRelay:
    """Set a field to give it a fault. Events are filed by their signer, and are not encrypted."""

    network: Network
    address: str
    is_up: bool = True
    delay: int = 30
    """In each direction, in milliseconds."""
    refuses: bool = False
    keeps: bool = True
    """If not, it says that it has stored an event, and only passes it on."""
    echoes: bool = True
    """Whether it passes new events on."""
    cap: int = 500
    """The most events in one reply."""
    checks_dates: bool = True
    """As strfry does: from three years back to 900 s ahead."""
    shelves: dict[str, dict[str, SlotEvent]] = field(default_factory=dict)
    offered: list[tuple[int, str, SlotEvent]] = field(default_factory=list)
    """Every write: when it came, and its signer."""
    listeners: dict[Listener, str] = field(default_factory=dict)

    def query(self, signer: str, until: int | None = None) -> list[SlotEvent]:
        events = [
            one for one in self.shelves.get(signer, {}).values() if until is None or one["date"] <= until
        ]
        return sorted(events, key=lambda one: (-one["date"], one["id"]))[: self.cap]

    def take(self, signer: str, event: SlotEvent) -> str | None:
        """Returns why it is refused, if it is."""
        self.offered.append((self.network.now, signer, event))
        shelf = self.shelves.setdefault(signer, {})
        held = shelf.get(event["name"])
        if self.refuses:
            return "blocked"
        if self.checks_dates and not -3 * 365 * 86_400 <= event["date"] - self.network.now // 1000 <= 900:
            return "clock"
        if held and (held["date"], event["id"]) > (event["date"], held["id"]):
            return "replaced"
        if self.keeps:
            shelf[event["name"]] = event
        for listener, wanted in list(self.listeners.items()):
            if wanted == signer and self.echoes:
                listener(event)
        return None

    def restart(self) -> None:
        """Cuts every connection. Clear `is_up` first for it to stay down."""
        listeners, self.listeners = self.listeners, {}
        for listener in listeners:
            listener(None)

    def forget(self, share: float = 1, random: Random | None = None) -> None:
        """Loses each event by this chance, and restarts."""
        chance = (random or Random(0)).random
        self._keep_only(lambda _: chance() >= share)

    def prune(self, days: int) -> None:
        """Drops what is older, and restarts."""
        self._keep_only(lambda event: event["date"] >= self.network.now // 1000 - days * 86_400)

    def _keep_only(self, stays: Callable[[SlotEvent], bool]) -> None:
        for signer, shelf in self.shelves.items():
            self.shelves[signer] = {name: event for name, event in shelf.items() if stays(event)}
        self.restart()
