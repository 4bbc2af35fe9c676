"""Keeps score as the page does."""

from tests.support.protocol import Client

NAMES = ("Vovô", "Vovó", "Ana", "Beto")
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
