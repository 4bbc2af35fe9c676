"""Stands in for the page."""

import json
from typing import Any

Json = dict[str, Any]

PERSON = {"name": "Zé", "bot": None}


class Page:
    """Sends requests as the page does, and keeps the latest of everything that the replies hold."""

    def __init__(self) -> None:
        self.latest: Json = {}
        self.documents: Json = {}
        self.sent: set[str] = set()

    @property
    def view(self) -> Any:
        return self.latest["state"]["shown"]["view"]

    def send(self, op: str, **args: object) -> Any:
        from pife_core.api import handle

        reply: Json = json.loads(handle(json.dumps({"id": 1, "op": op, "args": args})))
        if "error" in reply:
            raise RuntimeError(f"The game refused {op}: {reply['error']}")
        self.sent.add(op)
        self.latest |= reply
        written = self.documents | reply.get("writes", {})
        self.documents = {key: text for key, text in written.items() if text is not None}
        return reply["answer"]

    def play(self, moves: int) -> None:
        for _ in range(moves):
            view = self.view
            if view["result"]:
                return
            op = "act" if view["legal"] else "step" if view["seats"][view["turn"]]["bot"] else "uncover"
            self.send(op, at=view["at"], seat=view["turn"], move=next(iter(view["legal"]), None))
