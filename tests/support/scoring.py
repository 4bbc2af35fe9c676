"""Keeps score as the page does."""

from pife_core.friends.group.groups import Groups
from pife_core.friends.group.standings import standings
from pife_core.friends.invitation import Invitation
from tests.support.protocol import Client, named

NAMES = ("Vovô", "Vovó", "Ana", "Beto")
FAMILY = ("Rafa", "Tia Cida", "Ana Maria")
DAY = 20818
"""31 December 2026."""
_NEED_A_MOMENT = ("score-round", "score-remove", "score-adjust", "score-join", "score-again")


class Scorer(Client):
    today = DAY

    def on(self, day):
        self.today = day
        return self

    @property
    def game(self):
        return self.ask("score")

    @property
    def lives(self):
        return [player["lives"] for player in self.game["players"]]

    def begin(self, rules="cacheta", names=NAMES, group=None):
        players = [{"name": name, "bot": None} for name in names]
        self.ask("score-start", rules=rules, players=players, group=group)
        return self

    def send(self, op, **args):
        if op in _NEED_A_MOMENT:
            args = {"at": self.game["at"], "folded": [], "ten": False, **args}
        return super().send(op, **{"clock": {"now": self.today * 86_400_000, "today": self.today}, **args})

    def won(self, *winners):
        for winner in winners:
            self.ask("score-round", winner=winner)
        return self

    def form(self, **chosen):
        return self.ask("score-form", chosen={"folded": [], "ten": False, "void": False, **chosen})

    def tally(self):
        """Each name's matches and rounds won, outside any group."""
        return {row["name"]: (row["matches"], row["rounds"]) for row in self.ask("score-matches")["tally"]}


class Member(Scorer):
    def found(self, rules="cacheta,lives=4", names=FAMILY, relays=()):
        group = self.device.part(Groups).found("Domingo", Invitation.fresh(relays), rules, 1)
        group.me, *_ = [group.ledger.members.add(name) for name in names]
        self.ask("score")  # which stores it
        return self

    @property
    def group(self):
        return self.device.part(Groups).all()[-1]

    def tapped(self, *names, where="cards"):
        seats = [] if where == "cards" else named("", "")[:2]
        for name in names:
            (person,) = (one["id"] for one in self.seating(seats, where)["offered"] if one["name"] == name)
            edit = self.ask("seat-toggle", where=where, group=self.group.id, seats=seats, person=person)
            seats[edit["at"] : edit["at"] + 1] = edit["seats"]
        return seats

    def seating(self, seats, where="cards"):
        return self.ask("seating", where=where, group=self.group.id, seats=seats)

    def sit(self, *names, rules="cacheta,lives=4"):
        self.ask("score-start", rules=rules, players=self.tapped(*names), group=self.group.id)
        return self

    def standings(self):
        """As it is stored: each name's matches and rounds won."""
        rows = standings(self.reloaded().group.ledger)
        return {
            row["name"]: (row["matches"], row["rounds"]) for row in rows if row["rounds"] or row["played"]
        }

    def days(self):
        return sorted((match.day, match.rounds) for match in self.group.ledger.matches())
