"""Talks to the engine as the page does."""

import base64
import json
from pathlib import Path

from pife_core.api import handle
from pife_core.bots import make_bot
from pife_core.device.device import Device
from pife_core.device.storage import SET_ASIDE


def seats(*levels):
    return [{"name": "", "bot": level} for level in levels]


def named(*names):
    """These people, and a bot."""
    return [{"name": name, "bot": None} for name in names] + seats("easy")


YOU_AND_THREE = seats(None, "normal", "normal", "normal")
PAGE = json.dumps(
    {"version": 1, "settings": {"theme": "auto", "sound": "off"}, "setup": None, "orders": {}, "families": []}
)
"""Some of the page's default preferences."""


class Client:
    """`documents` is what the browser would hold, by key. `unreadable` says why any was set aside."""

    def __init__(self, save=None, journal=None, score=None, documents=None, strays=None):
        given = {"save": save, "journal": journal, "score": score, **(documents or {})}
        self.device, self.state, self.unreadable = Device(), {"shown": None}, {}
        self.documents = {key: text for key, text in given.items() if text is not None}
        self.ask("open", documents=self.documents, strays=strays)

    def reloaded(self):
        return type(self)(documents=self.documents)

    @property
    def save(self):
        return self.documents.get("save")

    @property
    def journal(self):
        return self.documents.get("journal")

    @property
    def page(self):
        return {"current": self.documents.get("page", PAGE), "defaults": PAGE, "mostSavedRules": 12}

    @property
    def set_aside(self):
        """The latest that was set aside from each key."""
        aside = sorted(item for item in self.documents.items() if item[0].startswith(SET_ASIDE))
        return {key.removeprefix(SET_ASIDE).rpartition("-")[0]: text for key, text in aside}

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
        if op in ("inspect", "import"):
            args = {"page": self.page, **args}
        reply = json.loads(handle(json.dumps({"id": 1, "op": op, "args": args}), self.device))
        self.state = reply.get("state", self.state)
        self.unreadable |= reply.get("unreadable", {})
        written = self.documents | reply.get("writes", {})
        self.documents = {key: text for key, text in written.items() if text is not None}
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
        return self.ask("export", page=self.page["current"])

    def inspect(self, data):
        """Returns each report of progress."""
        reports = [self.ask("inspect", file=as_file(data))]
        while reports[-1]["checked"] < reports[-1]["pieces"]:
            reports.append(self.ask("inspect"))
        return reports

    def import_file(self, data, **args):
        reports = self.inspect(data)
        self.ask("import", **args)
        return reports


def sample(name):
    """A frozen sample of a stored format."""
    return (Path(__file__).parents[1] / "data" / "formats" / name).read_text(encoding="utf-8")


def as_file(data):
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()


def stray(key, text, base="gone"):
    """What a tab could not store. Unless it is given its `base`, the stored document has changed since."""
    return {"key": key, "text": text, "base": base}
