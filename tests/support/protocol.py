"""Talks to the engine as the page does."""

import base64
import json

from pife_core.api import handle
from pife_core.bots import make_bot
from pife_core.session.state import Session


def seats(*levels):
    return [{"name": "", "bot": level} for level in levels]


YOU_AND_THREE = seats(None, "normal", "normal", "normal")


class Client:
    def __init__(self, save=None, journal=None):
        self.session = Session()
        self.revision, self.view, self.save, self.journal = 0, None, save, journal
        self.unreadable = self.ask("open", save=save, journal=journal)["unreadable"]

    def send(self, op, **args):
        request = {"id": 1, "op": op, "revision": self.revision, "args": args}
        reply = json.loads(handle(json.dumps(request), self.session))
        for key in ("revision", "view", "save", "journal"):
            setattr(self, key, reply.get(key, getattr(self, key)))
        return reply

    def ask(self, op, **args):
        reply = self.send(op, **args)
        assert "error" not in reply, reply
        return reply

    def refusal(self, op, **args):
        """The code with which a request is refused, having checked that nothing changed."""
        before = self.revision, self.export()
        code = self.send(op, **args)["error"]["code"]
        assert (self.session.revision, self.export()) == before
        return code

    def start(self, rules="base", table=YOU_AND_THREE, deal=7):
        self.ask("new", rules=rules, seats=table, deal=deal)
        return self

    def advance(self):
        """Sends whatever is due, playing the people's seats as the normal bot would."""
        op = {"wait": "step", "handover": "hand-over", "over": "next"}.get(self.view["phase"], "act")
        if op != "act":
            return self.ask(op)
        played = self.session.games.shown.round
        return self.ask("act", move=str(make_bot("normal", 0).choose(played.view(played.turn))))

    def finish_round(self):
        while self.view["phase"] != "over":
            self.advance()
        return self

    def export(self):
        return self.ask("export", page="{}")["file"]


def as_file(data):
    return base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
