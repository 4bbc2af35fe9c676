"""Stands in for `site/js/services/sync.js` and its shelves: the loop between `sync` and the relays."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import Any

from pife_core.messages.sync import ChannelKeys, SlotEvent, SlotWrite, SyncOrders
from tools.simulation.relays import MemoryRelay, Network

_REDIAL = 10_000


class Uplink:
    """Call `step` after whatever may have changed a group, and `close` when the page goes or Python reopens.

    `ask(op, **args)` sends a request and returns its answer. Every link uses all of the network's relays.
    """

    def __init__(self, network: Network, ask: Callable[..., Any], clock_error: int = 0) -> None:
        self.network = network
        self.watched: list[str] = []
        self.clock_error = clock_error
        """In milliseconds. A relay's complaint corrects it."""
        self.is_online = True
        self.on_change: Callable[[], object] = lambda: None
        """Called when the status of a watched link has changed."""
        self._ask = ask
        self._channels: dict[str, dict[str, _Connection]] = {}
        self._news: list[dict[str, object]] = []
        self._steps = 0

    def watch(self, *links: object) -> None:
        """In place of those watched so far."""
        self.watched = [str(link) for link in links]
        self.step()

    def step(self) -> None:
        news, self._news, now = self._news, [], self.network.now
        date = max(0, now + self.clock_error) // 1000
        orders: SyncOrders = self._ask("sync", watched=self.watched, news=news, now=now, date=date)
        self._steps += 1
        self._close_all_but([keys["id"] for keys in orders["channels"]])
        for keys in orders["channels"]:
            if keys["id"] not in self._channels:
                self._channels[keys["id"]] = {
                    one.address: _Connection(self, one, keys) for one in self.network.relays
                }
        for read in orders["reads"]:
            self._channels[read["channel"]][read["relay"]].read(read["until"])
        for write in orders["writes"]:
            self._channels[write["channel"]][write["relay"]].write(write)
        if orders["wakeIn"] is not None:
            self._step_in(orders["wakeIn"])
        if self._news:
            self._step_in(0)
        if orders["statusChanged"]:
            self.on_change()

    def close(self) -> None:
        self._steps += 1
        self._news = []
        self._close_all_but([])

    def set_online(self, is_online: bool) -> None:
        self.is_online = is_online
        for connections in self._channels.values():
            for connection in connections.values():
                connection.hang_up(redial=0)

    def tell(self, news: dict[str, object]) -> None:
        if not self._news:
            self._step_in(0)
        self._news.append(news)

    def _step_in(self, delay: int) -> None:
        steps = self._steps
        self.network.after(delay, lambda: self.step() if self._steps == steps else None)

    def _close_all_but(self, kept: list[str]) -> None:
        for channel in [one for one in self._channels if one not in kept]:
            for connection in self._channels.pop(channel).values():
                connection.close()


class _Connection:
    def __init__(self, uplink: Uplink, relay: MemoryRelay, keys: ChannelKeys) -> None:
        self._uplink, self._relay, self._keys = uplink, relay, keys
        self._attempt = 0
        """Whatever is on its way is lost when this changes."""
        self._is_up = False
        self._tell("dialling")
        self._later(self._connect)

    def read(self, until: int | None) -> None:
        if self._is_up:
            self._later(partial(self._answer, until))

    def write(self, write: SlotWrite) -> None:
        digest = sha256(f"{write['date']} {write['text']}".encode()).hexdigest()
        event: SlotEvent = {"id": digest, "name": write["name"], "date": write["date"], "text": write["text"]}

        def arrive() -> None:
            if refusal := self._relay.take(self._keys["signer"], event):
                self._later(partial(self._tell, "refused"))
            if refusal == "clock":
                self._uplink.clock_error = 0

        if self._is_up:
            self._later(arrive)

    def close(self) -> None:
        self._attempt, self._is_up = self._attempt + 1, False
        self._relay.listeners.pop(self._hear, None)

    def hang_up(self, redial: int = _REDIAL) -> None:
        self.close()
        self._tell("down")
        self._later(self._connect, redial)

    def _connect(self) -> None:
        if not (self._relay.is_up and self._uplink.is_online):
            self.hang_up()
            return
        self._is_up = True
        self._relay.listeners[self._hear] = self._keys["signer"]
        self._later(partial(self._tell, "up"))
        self._answer(None)

    def _answer(self, until: int | None) -> None:
        for event in self._relay.query(self._keys["signer"], until):
            self._later(partial(self._tell, "stored", event))
        self._later(partial(self._tell, "end"))

    def _hear(self, event: SlotEvent | None) -> None:
        if event:
            self._later(partial(self._tell, "live", event))
        else:
            self.hang_up()

    def _later(self, action: Callable[[], object], pause: int = 0) -> None:
        attempt = self._attempt
        self._uplink.network.after(
            self._relay.delay + pause, lambda: action() if self._attempt == attempt else None
        )

    def _tell(self, kind: str, event: SlotEvent | None = None) -> None:
        self._uplink.tell(
            {"channel": self._keys["id"], "relay": self._relay.address, "type": kind, "event": event}
        )
