"""A browser: its storage, its clock and, while it is open, a page that sends the real operations."""

import base64
import json
from functools import lru_cache
from typing import Any

from pife_core.api import handle
from pife_core.device.device import Device
from pife_core.friends.group.group import Group
from pife_core.friends.group.groups import Groups
from pife_core.friends.invitation import Invitation
from pife_core.friends.sync.channel import channel_id
from pife_core.friends.sync.slots import MARK, unpack
from pife_core.friends.sync.sync import Sync
from pife_core.messages.sync import SyncStatus
from tools.simulation.tables import SessionLoop, Wire
from tools.simulation.uplink import Uplink

SECOND, HOUR, DAY = 1000, 3_600_000, 86_400_000
_PAGE = json.dumps({"version": 1, "settings": {}, "setup": None, "orders": {}, "families": []})
_parse = lru_cache(Invitation.parse)


class Fault(Exception):
    """The product has broken a promise."""


def require(holds: object, promise: str) -> None:
    if not holds:
        raise Fault(promise)


class Phone:
    device: Device
    uplink: Uplink
    loop: SessionLoop

    def __init__(self, wire: Wire) -> None:
        self.wire, self.network = wire, wire.network
        self.documents: dict[str, str] = {}
        self.kept: dict[str, str] | None = None
        """While storage is full, what a reload would find."""
        self.clock_error = 0
        self.is_online = True
        self.is_open = self.is_at_table = False
        self.link = ""
        """The one in its address bar."""
        self.left_links: set[Invitation] = set()
        """Those that its person has been shown to be replaced."""
        self.state: Any = None

    @property
    def today(self) -> int:
        return (self.network.now + self.clock_error) // DAY

    @property
    def group(self) -> Group | None:
        """For seeing what the page would show. Nothing is changed through it."""
        return next(iter(self.device.part(Groups).all()), None)

    @property
    def status(self) -> SyncStatus:
        return self.device.part(Sync).status(_parse(self.link))

    def line(self, key: str) -> str | None:
        return self.group.ledger.held(key) if self.group else None

    def stored_lines(self) -> list[str]:
        stored = (json.loads(text) for key, text in self.documents.items() if key.startswith("group:"))
        return [line for document in stored for line in document["ledger"].splitlines()]

    def ask(self, op: str, **args: object) -> Any:
        clock = {"now": self.network.now + self.clock_error, "today": self.today}
        request = json.dumps({"id": 1, "op": op, "args": {"clock": clock, **args}})
        reply = json.loads(handle(request, self.device))
        if trouble := reply.get("error") or reply.get("unreadable"):
            raise Fault(f"{op} was refused: {trouble}")
        self.state, writes = reply.get("state", self.state), reply.get("writes", {})
        for key, text in writes.items():
            if text is None:
                self.documents.pop(key, None)
            else:
                self.documents[key] = text
        if any(key.startswith("group:") for key in writes):
            self._follow_group(op)
        if self.left_links:
            self._require_silence(op, reply["answer"])
        return reply["answer"]

    def open(self) -> None:
        """A fresh page, which knows only what was stored."""
        self.close()
        self.device, self.is_open, self.link = Device(), True, ""
        self.uplink = Uplink(self.network, self.ask, self.clock_error)
        self.uplink.is_online = self.is_online
        self.uplink.on_change = lambda: self.loop.tick() if self.is_at_table else None
        self.ask("open", documents=self.documents)

    def watch(self, link: str) -> None:
        self.link = link
        self.uplink.watch(link)

    def approach_table(self) -> None:
        self.loop, self.is_at_table = SessionLoop(self.wire, self.ask, self.clock_error), True
        self.loop.enter(self.link)

    def close(self, *, is_sudden: bool = False) -> None:
        if self.is_at_table:
            (self.loop.stop if is_sudden else self.loop.close)()
        if self.is_open:
            self.uplink.close()
        self.is_open = self.is_at_table = False

    def export(self) -> str:
        return str(self.ask("export", page=_PAGE))

    def import_file(self, text: str) -> None:
        page = {"current": _PAGE, "defaults": _PAGE, "mostSavedRules": 12}
        report = self.ask("inspect", file=base64.b64encode(text.encode()).decode(), page=page)
        while report["checked"] < report["pieces"]:
            report = self.ask("inspect", page=page)
        self.ask("import", page=page)

    def _follow_group(self, op: str) -> None:
        """As the page does on the event `group-changed`."""
        uplink = self.uplink

        def follow() -> None:
            if self.is_open and uplink is self.uplink:
                if op != "sync":
                    uplink.step()
                if self.is_at_table and not op.startswith("session"):
                    self.loop.tick()

        self.network.after(0, follow)

    def _require_silence(self, op: str, answer: Any) -> None:
        if op == "sync" and answer["writes"]:
            left = set(map(channel_id, self.left_links))
            subjects = {unpack(one["text"]).subject for one in answer["writes"] if one["channel"] in left}
            require(subjects <= {MARK}, "a ledger was stored under a link that had been replaced")
        elif op.startswith("session") and (answer["bulletins"] or answer["letters"]):
            is_left = any(link.room == answer["channel"]["room"] for link in self.left_links)
            require(not is_left, "a message was sent under a link that had been replaced")
