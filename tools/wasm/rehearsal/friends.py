"""A table of friends: hosted, named and played at, with a guest whose device is beside the page's."""

import json
from collections.abc import Callable
from typing import Any

from tools.wasm.rehearsal.page import Json, Page

PRESENCE = {"now": 1_800_000_000_000, "connection": "online", "here": True, "reading": False}
SETUP = {"rules": "cacheta,lives=1", "deal": None, "size": 2, "open": 7, "bots": ["easy"]}
HOST, GUEST = "a" * 64, "b" * 64


class Phone:
    def __init__(self, send: Callable[..., Any], key: str) -> None:
        self._send = send
        self.key = key
        self.keys = {"secret": key, "key": key}
        self.view: Json = {}
        self.outbox: list[Json] = []

    def send(self, op: str, now: int, **args: object) -> None:
        update = self._send(op, presence=PRESENCE | {"now": now}, **args)
        self.view = update["view"]
        self.outbox += [*update["bulletins"], *update["letters"]]

    def hear(self, other: "Phone", now: int) -> None:
        messages, other.outbox = other.outbox, []
        for sent in messages:
            kind = "bulletin" if "bulletin" in sent else "note" if sent["to"] else "hello"
            seen = {"shared": sent.get("bulletin"), "own": sent.get("parts", {}).get(self.key)}
            self.send("session-hear", now, message={**sent, **seen, "kind": kind, "sender": other.key})

    def play(self, now: int) -> None:
        self.send("session-tick", now)
        if (table := self.view["now"]) and (legal := table["view"]["winning"] or table["view"]["legal"]):
            move = {"at": table["view"]["at"], "move": legal[0]}
            self.send("session-act", now, intent={"kind": "move", "move": move})


def rehearse(page: Page) -> None:
    from pife_core.api import handle
    from pife_core.device.device import Device

    device = Device()

    def send_beside(op: str, **args: object) -> Any:
        page.sent.add(op)
        return json.loads(handle(json.dumps({"id": 1, "op": op, "args": args}), device))["answer"]

    # Its documents of an earlier release are migrated.
    send_beside("open", documents={"visits": json.dumps({"version": 2, "visits": []})})
    host, guest = Phone(page.send, HOST), Phone(send_beside, GUEST)
    host.send("session-open", 1, setup=SETUP, relays=[], keys=host.keys)
    guest.send("session-enter", 1, link=host.view["link"], keys=guest.keys)
    for phone in (host, guest):
        phone.send("session-act", 2, intent={"kind": "sit", "name": f"Zé {phone.key[0]}"})
    host.send("session-act", 3, intent={"kind": "name-group", "name": "Domingo"})
    for now in range(5000, 10**7, 5000):
        if "start" in host.view["offers"]:
            host.send("session-act", now, intent={"kind": "command", "command": "start"})
        for phone, other in ((host, guest), (guest, host)):
            phone.hear(other, now)
            phone.play(now)
        if guest.view["verdicts"]:
            page.send("unfinished-table")
            return
    raise RuntimeError("The friends' round did not end.")
