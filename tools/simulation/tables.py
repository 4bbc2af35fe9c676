"""Stands in for `site/js/relay/session-loop.js` and the relays that carry play, with the faults of both."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, NamedTuple

from pife_core.friends.invitation import is_public_key
from pife_core.messages.hosting import Outgoing, Setup
from pife_core.messages.session import (
    Connection,
    IntentKind,
    KeyPair,
    Letter,
    Line,
    Presence,
    Received,
    Remark,
    SessionUpdate,
    SessionView,
)
from tools.simulation.relays import Network

_THINKING = 20
"""How long Python takes over an event that it has asked for at once, in milliseconds."""
_MOST_HURRIED = 200


class Sent(NamedTuple):
    at: int
    sender: "SessionLoop"
    room: str
    message: Outgoing | Letter


@dataclass
class Wire:
    """Each copy of a message is dropped or repeated by these chances, and is up to `delay` late."""

    network: Network
    random: Random
    drop: float = 0
    repeat: float = 0
    delay: int = 0
    cut_off: set["SessionLoop"] = field(default_factory=set)
    """These reach each other and nobody else, though their relay seems to work."""
    tamper: Callable[[Received, "SessionLoop"], Received] = lambda message, _: message
    sent: list[Sent] = field(default_factory=list)
    loops: list["SessionLoop"] = field(default_factory=list)

    def publish(self, sender: "SessionLoop", message: Outgoing | Letter) -> None:
        self.sent.append(Sent(self.network.now, sender, sender.room, message))
        for loop in self.loops:
            if (
                loop is sender
                or loop.room != sender.room
                or (loop in self.cut_off) != (sender in self.cut_off)
            ):
                continue
            for _ in range(1 + (self.random.random() < self.repeat)):
                if self.random.random() >= self.drop:
                    received = self.tamper(_as_received(message, sender.key, loop.key), loop)
                    self.network.after(50 + self.random.randint(0, self.delay), partial(loop.hear, received))


class SessionLoop:
    """One page, from its opening until it stops. `ask(op, **args)` sends a request and returns its answer.

    Call `tick` after whatever may have changed a group or a link's status.
    """

    update: SessionUpdate

    def __init__(self, wire: Wire, ask: Callable[..., Any], clock_error: int = 0) -> None:
        self.wire = wire
        self.clock_error = clock_error
        self.connection: Connection = "online"
        self.here = True
        self.room = self.key = ""
        self.news: list[Line] = []
        self.remarks: list[Remark] = []
        self.on_update: Callable[[], object] = lambda: None
        self._ask = ask
        self._requests = self._hurried = 0
        self._numbers: dict[tuple[str, str], int] = {}

    @property
    def view(self) -> SessionView:
        return self.update["view"]

    @property
    def is_open(self) -> bool:
        return self in self.wire.loops

    def enter(self, link: object) -> None:
        self.wire.loops.append(self)
        self._request("session-enter", link=str(link), keys=self._fresh_keys())

    def open_table(self, setup: Setup) -> None:
        self.wire.loops.append(self)
        self._request("session-open", setup=setup, relays=[], keys=self._fresh_keys())

    def act(self, kind: IntentKind, **details: object) -> None:
        self._request("session-act", intent={"kind": kind, **details})

    def tick(self) -> None:
        self._request("session-tick")

    def set_here(self, here: bool) -> None:
        self.here = here
        self.tick()

    def hear(self, message: Received) -> None:
        """As the page's link does, it drops what is repeated or overtaken, and what guests tell a host."""
        key = message["sender"], message["kind"]
        is_wanted = message["kind"] not in ("note", "hello", "witness") or self.view["setup"] is not None
        if is_wanted and self.connection == "online" and message["number"] > self._numbers.get(key, 0):
            self._numbers[key] = message["number"]
            self._request("session-hear", message=message)

    def close(self) -> None:
        """As when a tab is closed."""
        if self.is_open and (farewell := self.update["farewell"]):
            self.wire.publish(self, farewell)
        self.stop()

    def stop(self) -> None:
        """Without a word, as when a phone dies."""
        if self.is_open:
            self.wire.loops.remove(self)

    def _request(self, op: str, **args: object) -> None:
        if not self.is_open:
            return
        now = self.wire.network.now + self.clock_error
        presence: Presence = {"now": now, "connection": self.connection, "here": self.here, "reading": False}
        self.update = update = self._ask(op, presence=presence, **args)
        self.room, self.key = update["channel"]["room"], update["channel"]["key"]
        self.news += update["news"]
        self.remarks += update["remarks"]
        for message in (*update["bulletins"], *update["letters"]) if self.connection == "online" else ():
            self.wire.publish(self, message)
        self._requests += 1
        self._hurried = self._hurried + 1 if (update["wakeAt"] or now + 1) <= now else 0
        if self._hurried > _MOST_HURRIED:
            raise RuntimeError("the session keeps asking for the time at once")
        if self.view["state"] == "left":
            self.stop()
        elif update["wakeAt"] is not None:
            self.wire.network.after(
                max(update["wakeAt"] - now, _THINKING), partial(self._wake, self._requests)
            )
        self.on_update()

    def _wake(self, request: int) -> None:
        if request == self._requests:
            self.tick()

    def _fresh_keys(self) -> KeyPair:
        """They need not match, since nothing here is signed."""
        while not is_public_key(key := self.wire.random.randbytes(32).hex()):
            pass
        return {"secret": self.wire.random.randbytes(31).hex() + "01", "key": key}


def _as_received(message: Any, sender: str, reader: str) -> Received:
    received: Received = {"kind": "hello", "sender": sender, "number": message["number"]}
    if "bulletin" in message:
        handover = message["handover"] if message["bulletin"]["successor"] == reader else None
        contents = {"term": message["term"], "shared": message["bulletin"], "handover": handover}
        return {**received, "kind": "bulletin", "own": message["parts"].get(reader), **contents}  # type: ignore[typeddict-item]
    if message["to"] == reader:
        return {**received, "kind": "note", "note": message["note"]}
    return {**received, "kind": "witness", "to": message["to"]} if message["to"] else received
