"""Members' phones on relays in memory."""

from random import Random

from pife_core.friends.group.entries import Placing
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.results import write_down
from pife_core.friends.invitation import Invitation
from pife_core.friends.sync.slots import MARK, derive, unpack
from pife_core.friends.sync.sync import Sync
from pife_core.rules import BASE
from tests.support.protocol import Client
from tools.simulation.uplink import Uplink

SECOND, DAY = 1000, 86_400_000
NAMES = ("Ana", "Beto", "Carla", "Vovó")


class Phone:
    def __init__(self, network, documents=None, clock_error=0):
        self.network = network
        self.client = Client(documents=documents)
        self.uplink = Uplink(network, lambda op, **args: self.client.ask(op, **args), clock_error)
        self.random = Random(network.now)

    @property
    def groups(self):
        return self.client.device.part(Groups)

    @property
    def group(self):
        (group,) = self.groups.all()
        return group

    @property
    def lines(self):
        return set(self.group.ledger.lines())

    @property
    def state(self):
        return self.status(self.group.link)["state"]

    @property
    def unsent_keys(self):
        return [key for key in self.client.documents if key.startswith("unsent:")]

    def status(self, link):
        return self.client.device.part(Sync).status(link)

    def found(self, matches=0):
        group = self.groups.found("Domingo", Invitation.fresh(), BASE, self.network.now)
        group.me, *_ = (group.ledger.members.add(name, None) for name in NAMES)
        self.enter(matches)
        return self

    def enter(self, matches=1):
        ledger, now = self.group.ledger, self.network.now
        for _ in range(matches):
            people = self.random.sample([one["id"] for one in ledger.members.profiles()], 4)
            placings = [Placing(one, at + 1, self.random.randrange(4)) for at, one in enumerate(people)]
            write_down(ledger, now // DAY, now, BASE, placings, self.group.writer)
        self.changed()

    def changed(self):
        """As the page does after any request that has stored a group."""
        self.client.ask("people")
        self.uplink.step()

    def visit(self, link=None, seconds=5):
        self.uplink.watch(link or self.group.link)
        self.network.run(round(seconds * SECOND))
        return self

    def leave(self):
        """Closes the page. Only what was stored is there when it is next opened."""
        self.uplink.close()
        self.uplink.watched = []
        self.client = self.client.reloaded()
        return self


def held(relay, link):
    """The ledger that a relay's slots add up to."""
    return set(
        Ledger(line for one in contents(relay, link) if one.subject != MARK for line in one.lines).lines()
    )


def contents(relay, link):
    return [unpack(event["text"]) for event in slots(relay, link)]


def slots(relay, link):
    return list(relay.shelves.get(derive(link, "signer"), {}).values())


def offered(network, link, since=0):
    signer = derive(link, "signer")
    return [
        event for relay in network.relays for at, by, event in relay.offered if by == signer and at >= since
    ]
