"""Talks to the engine as the page does."""

import base64
import json
from pathlib import Path

from pife_core.api import handle
from pife_core.bots import make_bot
from pife_core.device.device import Device


def seats(*levels):
    return [{"name": "", "bot": level} for level in levels]


def named(*names):
    """These people, and a bot."""
    return [{"name": name, "bot": None} for name in names] + seats("easy")


YOU_AND_THREE = seats(None, "normal", "normal", "normal")


class Client:
    def __init__(self, save=None, journal=None, conflictingJournals=None, score=None):
        self.device = Device()
        self.state, self.save, self.journal = {"shown": None}, save, journal
        self.documents, self.set_aside = {"score": score}, {}
        self.unreadable = self.ask(
            "open", save=save, journal=journal, score=score, conflictingJournals=conflictingJournals
        )

    @property
    def view(self):
        return self.state["shown"] and self.state["shown"]["view"]

    @property
    def cover(self):
        return self.state["shown"]["cover"]

    @property
    def table(self):
        """The shown table itself, with all its secrets."""
        return self.device.tables[-1]

    @property
    def phase(self):
        """As the page's `data-phase`."""
        if self.view["legal"] or self.view["result"]:
            return self.view["phase"]
        return "handover" if self.cover and self.cover["due"] else "wait"

    def send(self, op, **args):
        """Unless told otherwise, a request is for the table as it is shown, and for the seat that is due."""
        if self.view and op in ("act", "step", "next", "uncover", "hint", "leave"):
            at = self.view["at"]
            args = {"at": at, "seat": self.view["turn"], "table": at["table"], **args}
        reply = json.loads(handle(json.dumps({"id": 1, "op": op, "args": args}), self.device))
        for key in ("state", "save", "journal"):
            setattr(self, key, reply.get(key, getattr(self, key)))
        self.documents |= reply.get("documents", {})
        self.set_aside |= reply.get("setAside", {})
        return reply

    def ask(self, op, **args):
        reply = self.send(op, **args)
        assert "error" not in reply, reply
        return reply["answer"]

    def refusal(self, op, **args):
        """The code with which a request is refused, having checked that nothing changed."""
        before = self.device.state(), self.export()
        code = self.send(op, **args)["error"]["code"]
        assert (self.device.state(), self.export()) == before
        return code

    def start(self, rules="base", table=YOU_AND_THREE, deal=7):
        self.ask("new", rules=rules, seats=table, deal=deal)
        return self

    def advance(self):
        """Sends whatever is due, playing the people's seats as the normal bot would."""
        op = {"wait": "step", "handover": "uncover", "over": "next"}.get(self.phase, "act")
        if op != "act":
            return self.ask(op)
        played = self.table.round
        return self.ask("act", move=str(make_bot("normal", 0).choose(played.view(played.turn))))

    def until(self, reached):
        while not reached(self):
            self.advance()
        return self

    def finish_round(self):
        return self.until(lambda client: client.phase == "over")

    def id_of(self, name):
        return next(one["id"] for one in self.ask("people") if one["name"] == name)

    def rounds_by_name(self):
        return {one["name"]: one["rounds"] for one in self.ask("people")}

    def export(self):
        return self.ask("export", page="{}")

    def import_file(self, data):
        """Returns each report of progress."""
        reports = [self.ask("inspect", file=as_file(data))]
        while reports[-1]["checked"] < reports[-1]["replays"]:
            reports.append(self.ask("inspect"))
        self.ask("import")
        return reports


def sample(name):
    """A frozen sample of a stored format."""
    return (Path(__file__).parents[1] / "data" / "formats" / name).read_text(encoding="utf-8")


def as_file(data):
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
