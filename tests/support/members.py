"""A member's phone, driven as the group's page drives it."""

from datetime import date
from itertools import count

from pife_core.friends.group.groups import Groups
from tests.support.protocol import Client

_games = count()


def day_of(text):
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


class Member(Client):
    today = day_of("2027-03-15")

    def send(self, op, **args):
        clock = {"today": self.today, "now": self.today * 86_400_000 + next(_games) * 1000}
        return super().send(op, **{"clock": clock, **args})

    @property
    def group(self):
        return self.device.part(Groups).all()[-1]

    def do(self, op, **args):
        return self.ask(f"group-{op}", id=self.group.id, **args)

    def found(self, me, *others, name="Domingo", rules="cacheta", relays=()):
        self.ask("group-found", name=name, rules=rules, relays=list(relays))
        for person in others:
            self.group.ledger.members.add(person)
        self.do("claim", name=me)
        return self

    def relative(self, me=None):
        """Another phone, which has caught up with this one."""
        other = Member()
        other.today = self.today
        other.device.part(Groups).meet(self.group.id, self.group.link, self.group.ledger.lines())
        other.do("claim", person=self.member(me), name="") if me else other.do("who")
        return other

    def hear(self, other):
        self.group.ledger.join(other.group.ledger.lines())

    def member(self, name):
        return next(
            (one["id"] for one in self.group.ledger.members.profiles(hidden=True) if one["name"] == name),
            None,
        )

    def people(self, *names):
        """The first has won."""
        return [
            {"id": self.member(name), "name": name, "place": int(at == 0), "rounds": 0}
            for at, name in enumerate(names)
        ]

    def write(self, day, *names):
        day = day_of(day) if isinstance(day, str) else day
        self.do("write-result", game=f"game {next(_games)}", day=day, people=self.people(*names))
        return self

    def matches(self):
        return self.do("matches", most=100)["matches"]
