"""Phones at a table of friends, each with its own storage and session, in one process and on one clock."""

from random import Random

from pife_core.friends.group.groups import Groups
from pife_core.friends.group.standings import standings
from pife_core.friends.session.visits import Visits
from tests.support.protocol import Client
from tools.simulation.relays import Network
from tools.simulation.tables import SessionLoop, Wire
from tools.simulation.uplink import Uplink

SECOND, MINUTE, DAY = 1000, 60_000, 86_400_000
QUICK = "cacheta,jokers=yes,wild_use=any,scoring=wins"
"""Rounds of a few turns, for ever."""
SHORT_MATCH = "cacheta,jokers=yes,wild_use=any,scoring=lives,lives=2"
LONG_MATCH = "cacheta,jokers=yes,wild_use=any,scoring=lives,lives=30"
ONE_ROUND = "cacheta,jokers=yes,wild_use=any,scoring=lives,lives=1"


class Phone:
    def __init__(self, evening, name, documents=None):
        self.evening, self.name = evening, name
        self.client = Client(documents=documents)
        self.kept = None
        """What its storage held when that filled up."""
        self.loop = self.uplink = None

    def __repr__(self):
        return self.name

    def ask(self, op, **args):
        now = self.evening.network.now
        reply = self.client.send(op, clock={"now": now, "today": now // DAY}, **args)
        assert "error" not in reply, reply
        if any(key.startswith("group:") for key in reply.get("writes", ())):
            self.evening.network.after(0, lambda: self.is_open and self.group_changed())
        return reply["answer"]

    def open(self, link=None, setup=None):
        """In a fresh page."""
        self.stop()
        self.client, self.kept = Client(documents=self.kept or self.client.documents), None
        self.loop = SessionLoop(self.evening.wire, self.ask)
        self.uplink = Uplink(self.evening.network, self.ask)
        if setup:
            self.loop.open_table(setup)
        else:
            self.loop.enter(link or self.evening.link)
        self.uplink.on_change = self.loop.tick
        self.uplink.watch(self.view["link"])
        return self

    def stop(self):
        if self.loop:
            self.loop.stop()
            self.uplink.close()

    def act(self, kind, **details):
        self.loop.act(kind, **details)

    def sit(self, name=None, face=None):
        self.act("sit", name=name or self.name, face=face)
        return self

    def command(self, command, person=None, seat=None):
        self.act("command", command=command, id=person and person.id, seat=seat)

    def play(self, move):
        self.act("move", move={"at": self.table["at"], "move": move})

    def move_on(self):
        self.act("move-on", round=(self.view["before"] or self.view["now"])["view"]["roundId"])

    def group_changed(self):
        self.loop.tick()
        self.uplink.step()

    def person(self, name):
        room = self.view["room"]
        people = [*(place["person"] for place in room["places"]), *room["watchers"]]
        return next(one for one in people if one and one["name"] == name)

    def told(self, code):
        return [line["names"] for line in self.loop.news if line["code"] == code]

    @property
    def is_open(self):
        return self.loop is not None and self.loop.is_open

    @property
    def view(self):
        return self.loop.view

    @property
    def state(self):
        return self.view["state"]

    @property
    def offers(self):
        return self.view["offers"]

    @property
    def line(self):
        """The sentence on its screen."""
        line = self.view["trouble"] or self.view["wait"]
        return line and (line["code"], *line["names"])

    @property
    def table(self):
        return self.view["now"] and self.view["now"]["view"]

    @property
    def me(self):
        return self.view["room"] and self.view["room"]["me"]

    @property
    def id(self):
        return self.me["id"]

    @property
    def seats(self):
        return [seat["bot"] or seat["name"] for seat in self.view["room"]["seats"]]

    @property
    def verdict(self):
        return self.view["verdicts"].get(self.table["roundId"])

    @property
    def rounds(self):
        """Those in its history, each with the seat that it played."""
        return {key: entry.past.own for key, entry in self.client.device.journal.entries.items()}

    @property
    def session(self):
        return self.client.device.part(Visits).session()

    @property
    def group(self):
        return next(iter(self.client.device.part(Groups).all()), None)

    @property
    def standings(self):
        """Matches won and played, from what it has stored and nothing else."""
        (group,) = self.client.reloaded().device.part(Groups).all()
        return sorted(
            (row["name"], row["matches"], row["played"]) for row in standings(group.ledger, everyone=True)
        )


class Evening:
    """Dona opens the table. Each phone is an attribute, under its name."""

    def __init__(self, seed=1, now=1_800_000_000_000, **faults):
        self.network, self.random = Network(1, now), Random(seed)
        self.wire = Wire(self.network, self.random, **faults)
        self.phones = {}
        self.link = None

    def __getattr__(self, name):
        if name[0].islower():
            raise AttributeError(name)
        return self.phones[name]

    @classmethod
    def begin(cls, *names, rules=QUICK, seed=1, faults=None, host_name="Dona", **setup):
        evening = cls(seed, **(faults or {}))
        usual = {"rules": rules, "deal": None, "size": 3, "open": 8, "bots": ["normal"], "choseSize": False}
        host = evening.add("Dona").open(setup=usual | setup)
        if host_name:
            host.sit(host_name)
        evening.link = host.view["link"]
        for name in names:
            evening.arrive(name)
        return evening

    @classmethod
    def dealt(cls, *names, **options):
        evening = cls.begin(*names, **options)
        evening.settle()
        evening.command("start")
        return evening

    def add(self, name, documents=None):
        self.phones[name] = Phone(self, name, documents)
        return self.phones[name]

    def arrive(self, phone, name=None):
        arrival = self.add(phone).open().sit(name)
        self.until(lambda: arrival.state != "entering")
        return arrival

    @property
    def everyone(self):
        return [phone for phone in self.phones.values() if phone.is_open]

    @property
    def hosts(self):
        return [phone for phone in self.everyone if phone.view["setup"]]

    @property
    def table(self):
        return self.hosts[0].table if self.hosts else None

    def sent_by(self, phone, since=0):
        return [sent for sent in self.wire.sent if sent.sender.key == phone.loop.key and sent.at >= since]

    def run(self, duration):
        self.network.run(duration)

    def settle(self):
        """Long enough for any answer that a host puts off."""
        self.run(4 * SECOND)

    def until(self, condition, patience=5 * MINUTE):
        """Returns how long it took."""
        start = self.network.now
        while not condition():
            assert self.network.now - start < patience, [(one, one.state, one.line) for one in self.everyone]
            self.run(50)
        return self.network.now - start

    def command(self, command, person=None, seat=None):
        self.hosts[0].command(command, person, seat)
        self.settle()

    def choose(self, table):
        """Keeps what goes together, so that rounds end, and is otherwise a matter of chance."""
        legal = table["legal"]
        if "call" in legal or "play" in legal or table["winning"]:
            return next(move for move in (*table["winning"], "call", "play") if move in legal)
        loose = [move for move in legal if move.removeprefix("discard ") in table["arranged"]["loose"]]
        return "stock" if "stock" in legal else self.random.choice(loose or legal)

    def play_until(self, condition, phones=None):
        for _ in range(5000):
            if condition():
                return
            for phone in phones or self.everyone:
                if phone.table and phone.table["legal"] and not phone.view["isSending"]:
                    phone.play(self.choose(phone.table))
            self.run(500)
        raise AssertionError([(one, one.state, one.line) for one in self.everyone])

    def until_due(self, phone):
        """The others play, through the next deal if need be."""

        def is_due():
            if self.table["result"]:
                self.hosts[0].act("move-on", round=self.table["roundId"])
            return not self.table["result"] and self.table["turn"] == phone.me["seat"]

        self.play_until(is_due, [other for other in self.everyone if other is not phone])
        self.run(200)

    def finish_round(self, phones=None):
        self.play_until(lambda: self.table["result"], phones)
        self.settle()

    def next_round(self):
        round_id = self.table["roundId"]
        for phone in self.everyone:
            phone.act("move-on", round=round_id)
        self.settle()

    def finish_match(self, phones=None):
        self.finish_round(phones)
        while self.table["result"]["champion"] is None:
            self.next_round()
            self.finish_round(phones)
