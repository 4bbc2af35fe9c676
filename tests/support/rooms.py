"""A room alone, on a simulated clock. Its browsers send whatever notes a test likes."""

import json
from hashlib import sha256

import pytest

from pife_core.bots import make_bot
from pife_core.errors import PifeError
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.host import events, opening
from pife_core.friends.host.bulletins import answer
from pife_core.friends.host.documents import read_room, write_room
from pife_core.friends.host.records import Records
from pife_core.friends.host.roster import Member

START = 1_800_000_000_000
DAY = 86_400_000
QUICK = "cacheta,jokers=yes,wild_use=any,scoring=wins"
"""Rounds of a few turns, for ever."""
SHORT_MATCH = "cacheta,jokers=yes,wild_use=any,scoring=lives,lives=2"
ONE_ROUND = "cacheta,jokers=yes,wild_use=any,scoring=lives,lives=1"
_PATIENCE = 4000
"""Longer than a busy host puts off a bulletin."""


def hex_of(*labels):
    return sha256(repr(labels).encode()).hexdigest()


class Browser:
    """It keeps what it wants in `wants`, since every note says all of it."""

    def __init__(self, label, name=None):
        self.ledger = Ledger()
        self.key = hex_of(label)
        self.wants = {"name": label if name is None else name, "person": None, "face": None, "edited": 0}
        self.wants |= {"here": True, "acted": 1, "ready": "", "leaving": False, "claim": None}
        self.is_reachable = True
        self.bulletin = self.part = self.handover = None
        self.number = self.saw = 0
        self.rounds = {}
        """Those that it has collected, each with its seat."""

    @property
    def id(self):
        return self.wants["person"]

    @property
    def admission(self):
        return self.part and self.part["admission"]

    @property
    def person(self):
        return next(one for one in self.bulletin["people"] if one["id"] == self.id)

    @property
    def seen(self):
        """The table as its screen shows it."""
        return self.bulletin["now"]["view"] | (self.part["now"] if self.part else {})

    @property
    def seats(self):
        table = self.bulletin["lobby"] or self.seen
        return [seat["bot"] or seat["name"] for seat in table["seats"]]

    def value_for(self, commitment):
        return hex_of(self.key, commitment)

    def note(self, **extras):
        bulletin = self.bulletin or {"finished": [], "commitment": ""}
        entropy = {"commitment": bulletin["commitment"], "value": self.value_for(bulletin["commitment"])}
        collected = [one["id"] for one in bulletin["finished"] if one["id"] in self.rounds]
        return (
            dict.fromkeys(("move", "phrase", "consent", "standIn", "reentry"))
            | self.wants
            | {"saw": self.saw, "collected": collected, "entropy": entropy, "wantsAnswer": False}
            | extras
        )

    def receive(self, bulletin, part):
        """Returns whether it has something to say."""
        is_new_shuffle = self.bulletin is None or self.bulletin["commitment"] != bulletin["commitment"]
        self.bulletin, self.part = bulletin, part
        self.ledger.join(bulletin["evening"]["lines"])
        if part is None or part["id"] is None:
            return False
        self.wants["person"] = part["id"]
        if part["admission"] == "in":
            self.wants["claim"] = None
        owed = {
            finished["id"]: player["seat"]
            for finished in bulletin["finished"]
            for player in finished["players"]
            if player["person"] == self.id and finished["id"] not in self.rounds
        }
        self.rounds |= owed
        return bool(owed or part["asked"] or is_new_shuffle)


class Evening:
    """One host, and the browsers that follow it. `sent` has everything that it has published."""

    def __init__(self, host=None, now=START):
        self.host = host or Browser("Dona")
        self.now = now
        self.guests = []
        self.sent = []
        self.room = self.update = None
        self.is_online = True
        self.on_update = lambda evening: None
        self._talkers = []

    @classmethod
    def lobby(cls, *names, rules=QUICK, size=None, open=7, deal=None, bots=("normal",)):
        """Returns the evening, and then each friend's browser."""
        evening = cls()
        size = size or max(2, len(names) + 1)
        setup = {
            "rules": rules,
            "deal": deal,
            "size": size,
            "open": open,
            "bots": list(bots),
            "choseSize": True,
        }
        host = Member(evening.host.key[:8], evening.host.key, "Dona")
        evening.room = opening.new_room(host, setup, Records(evening.host.ledger), evening.now)
        evening.call(events.Tick())
        return evening, *map(evening.arrive, names)

    @classmethod
    def dealt(cls, *names, **setup):
        evening, *guests = cls.lobby(*names, **setup)
        evening.command("start")
        return evening, *guests

    @property
    def time(self):
        return {"now": self.now, "today": self.now // DAY, "online": self.is_online}

    @property
    def table(self):
        return self.room.dealer.deal.table

    @property
    def bulletin(self):
        return self.update["bulletin"]

    @property
    def names(self):
        return [person["name"] for person in self.bulletin["people"]]

    @property
    def due(self):
        """The browser that the table is waiting for."""
        awaited = self.room.dealer.awaited
        return next((one for one in (self.host, *self.guests) if awaited and one.key == awaited.key), None)

    def open(self, document):
        """The host's own room, or another's to take over."""
        self.room = read_room(document, Records(self.host.ledger))
        if self.room.roster.host_key != self.host.key:
            opening.take_over(self.room, self.host.key, self.now)
        self.call(events.Tick())

    def call(self, event):
        """One event, whose bulletin reaches whoever can be reached."""
        room = self.room
        update = answer(room, event, self.time)._asdict() | {"setup": room.roster.setup}
        update |= {"term": room.term.number, "wakeAt": room.wake_at, "isOver": room.is_over}
        self.update = update = json.loads(json.dumps(update))
        if self.host.receive(update["bulletin"], update["own"]) and self.host not in self._talkers:
            self._talkers.append(self.host)
        if outgoing := update["outgoing"]:
            self.sent.append({"at": self.now, **outgoing})
            for guest in self.guests:
                if guest.is_reachable:
                    self._deliver(guest, update["bulletin"], outgoing)
        self.on_update(self)
        return update

    def refusal(self, do, *args):
        with pytest.raises(PifeError) as refused:
            do(*args)
        return refused.value.code

    def tell(self, browser, **extras):
        """One note, and nothing more."""
        self.now += 1
        browser.number = max(browser.number + 1, self.now)
        return self.call(events.NoteArrived(browser.key, browser.number, browser.note(**extras)))

    def say(self, browser, **wants):
        browser.wants |= wants
        self.tell(browser, wantsAnswer=True)
        self.settle()

    def command(self, command, person=None, seat=None):
        self.call(events.HostCommand(command, getattr(person, "id", person), seat))
        self.settle()

    def settle(self):
        """Until every answer has been given, and nothing is about to happen."""
        self.wait(0)
        while not self.update["isOver"] and self.update["wakeAt"] <= self.now + _PATIENCE:
            self.wait(self.update["wakeAt"] - self.now)

    def wait(self, milliseconds):
        end = self.now + milliseconds
        while not self.update["isOver"]:
            if self._talkers:
                talker = self._talkers.pop(0)
                if talker.is_reachable:
                    self.tell(talker)
            elif self.update["wakeAt"] <= max(end, self.now):
                self.now = max(self.now, self.update["wakeAt"])
                self.call(events.Tick())
            else:
                break
        self.now = max(end, self.now)

    def look_in(self, browser):
        browser.is_reachable = True
        self.guests += [] if browser in self.guests else [browser]
        self.call(events.Hello())
        self.settle()
        return browser

    def arrive(self, browser, name=None):
        browser = Browser(browser, name) if isinstance(browser, str) else browser
        browser.bulletin = self.bulletin
        self.guests += [] if browser in self.guests else [browser]
        self.wake(browser)
        return browser

    def claim(self, browser, person):
        """Returns the claim's id, if it is open."""
        self.guests += [] if browser in self.guests else [browser]
        before = [claim["id"] for claim in self.bulletin["claims"]]
        self.say(browser, claim={"number": self.now, "person": person})
        return next((claim["id"] for claim in self.bulletin["claims"] if claim["id"] not in before), None)

    def rename(self, browser, name, face=None):
        self.say(browser, name=name, face=face, edited=max(browser.number, self.now) + 1)

    def sleep(self, browser):
        """The page is hidden, and says so before it is frozen."""
        browser.is_reachable = False
        self.say(browser, here=False)

    def wake(self, browser):
        browser.is_reachable = True
        self.say(browser, here=True, leaving=False, acted=self.now + 1)

    def leave(self, browser):
        browser.is_reachable = False
        self.say(browser, leaving=True)

    def move(self):
        """The person who is due plays as a bot would."""
        move = make_bot("normal", 0).choose(self.table.round.view(self.table.due))
        self.tell(self.due, move={"at": self.table.moment, "move": str(move)})
        self.wait(0)

    def play_until(self, reached):
        while not reached() and self.table.due is not None:
            self.move()
        self.settle()

    def finish_round(self):
        self.play_until(lambda: False)
        return self.table.round_id

    def next_round(self):
        self.say(self.host, ready=self.table.round_id)

    def finish_match(self):
        self.finish_round()
        while self.table.champion is None:
            self.next_round()
            self.finish_round()

    def hosted_by(self, heir, document):
        """The evening as another browser hosts it from `document`, followed by the other guests."""
        evening = Evening(heir, self.now)
        evening.on_update = self.on_update
        evening.guests = [guest for guest in self.guests if guest is not heir]
        evening.open(document)
        return evening

    def reload_host(self):
        self.open(write_room(self.room))
        self.settle()

    def _deliver(self, guest, bulletin, outgoing):
        guest.saw = outgoing["number"]
        if bulletin["successor"] == guest.key:
            guest.handover = outgoing["handover"]
        if guest.receive(bulletin, outgoing["parts"].get(guest.key)) and guest not in self._talkers:
            self._talkers.append(guest)
