"""A family, their phones and their chat, and how each of them gets to the group's page."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from pife_core.friends.group.group import Group
from pife_core.friends.invitation import Invitation
from pife_core.friends.sync.slots import MARK, derive, unpack
from pife_core.messages.device import SeatChoice
from tools.simulation.phone import DAY, SECOND, Phone, require
from tools.simulation.relays import Network
from tools.simulation.tables import Wire
from tools.simulation.truth import Truth, trace_of

_FIRST_DAY = 20_819
"""1 January 2027."""
_LONGEST_SYNC = 90 * SECOND


@dataclass(eq=False)
class Relative:
    name: str
    """What anyone would type for them."""
    phone: Phone
    id: str = ""
    """Of the row that they were first given. Any other row of theirs is a fault."""
    has_namesake: bool = False
    export: str | None = None


class Family:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.network = Network(2, _FIRST_DAY * DAY)
        self.wire = Wire(self.network, self.random)
        self.truth = Truth()
        self.relatives: list[Relative] = []
        self.id = ""
        self.links: list[str] = []
        """As they were sent to the chat."""
        self.counts: Counter[str] = Counter()
        self._slots: dict[str, set[str]] = {}

    @property
    def today(self) -> int:
        return self.network.now // DAY

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def add(self, name: str) -> Relative:
        self.relatives.append(Relative(name, Phone(self.wire)))
        return self.relatives[-1]

    def some(self, least: int, most: int) -> list[Relative]:
        return self.random.sample(self.relatives, min(self.random.randint(least, most), len(self.relatives)))

    def record(self, phone: Phone, key: str, value: object) -> None:
        self.truth.record(key, value, phone.line(key))

    def sees(self, phone: Phone, *keys: str) -> bool:
        """Whether a phone shows the last word on these. People mend what they see to be wrong."""
        return all(self.truth.is_latest(key, phone.line(key)) for key in keys)

    def do(self, phone: Phone, op: str, **args: object) -> Any:
        return phone.ask(op, id=self.id, **args)

    def wait(self, until: Callable[[], object], most: int) -> bool:
        end, step = self.network.now + most, 100
        while not until() and self.network.now < end:
            self.network.run(step)
            step = min(2 * step, SECOND)
        return bool(until())

    def sync(self, phone: Phone) -> bool:
        """Stays on the page for as long as it says that it is checking."""
        self.network.run(0)
        self.wait(lambda: phone.status["state"] != "checking", _LONGEST_SYNC)
        return phone.status["state"] == "shared"

    def follow_chat(self, phone: Phone) -> None:
        """Taps the latest link. A phone that has never seen it needs a relay to learn whose it is."""
        phone.open()
        earlier = phone.group and phone.group.link
        phone.watch(self.links[-1])
        self.sync(phone)
        is_other = earlier and str(group_of(phone).link) != phone.link
        if is_other and phone.ask("group-replaced-link", link=phone.link)["state"] == "rival":
            self.do(phone, "group-use-link", link=phone.link)
            self.sync(phone)
        if earlier and earlier != group_of(phone).link:
            phone.left_links.add(earlier)

    def visit(self, relative: Relative) -> bool:
        """Opens the group, by the chat or else by the page's own shortcut. False if it cannot be had."""
        self.counts["visits"] += 1
        self.follow_chat(phone := relative.phone)
        if phone.group and str(phone.group.link) != phone.link:
            phone.watch(str(phone.group.link))
            self.sync(phone)
        return self.introduce(relative)

    def introduce(self, relative: Relative) -> bool:
        """Answers "Who are you?", by a face or by typing a name."""
        phone = relative.phone
        if phone.group is None or not phone.group.name:
            return False
        if phone.group.me:
            return phone.group.me == relative.id
        if relative.id and relative.id in phone.group.ledger.members:
            if not self.is_shown(phone, relative):
                return False
            if self.chance(0.5):
                name = phone.group.ledger.members.profile(relative.id)["name"]
                asked = self.do(phone, "group-namesakes", name=name.upper().replace("'", "’"))
            else:
                asked = self.do(phone, "group-who")["faces"]
            require(relative.id in [one["id"] for one in asked], f"{relative.name} was not offered their row")
            self.do(phone, "group-claim", person=relative.id, name="")
        elif relative.has_namesake:
            return False
        else:
            self.do(phone, "group-claim", name=relative.name)
            self.enter(phone, relative, phone.group.me or "")
        return True

    def enter(self, phone: Phone, relative: Relative, person: str) -> None:
        if not relative.id:
            relative.id = person
            self.record(phone, f"n {person}", relative.name)

    def is_shown(self, phone: Phone, relative: Relative) -> bool:
        members = group_of(phone).ledger.members
        return relative.id in members and members.resolve(relative.id) == relative.id

    def players(self, scorer: Relative, least: int, most: int) -> list[Relative]:
        """Those whom this phone has a face for, or can be told the name of."""
        members = group_of(scorer.phone).ledger.members
        able = [
            one
            for one in self.relatives
            if self.is_shown(scorer.phone, one) or not (one.id in members or one.has_namesake)
        ]
        return self.random.sample(able, min(self.random.randint(least, most), len(able)))

    def seat(self, phone: Phone, relative: Relative) -> SeatChoice:
        if not self.is_shown(phone, relative):
            return {"name": relative.name, "bot": None}
        name = group_of(phone).ledger.members.profile(relative.id)["name"]
        return {"name": name, "bot": None, "group": self.id, "member": relative.id}

    def leave(self, phone: Phone) -> None:
        """Some close the page before it has finished."""
        if phone.is_open and phone.link and self.chance(0.85):
            self.sync(phone)
        phone.close()
        if phone.kept is not None:
            with self.risking():
                phone.documents, phone.kept = phone.kept, None

    @contextmanager
    def risking(self) -> Iterator[None]:
        """Around whatever destroys a copy."""
        before = self.copies()
        yield
        self.truth.note_found(before)
        self.truth.note_loss(before, self.copies())

    def copies(self) -> set[str]:
        """What is on any member's phone, or on any relay under the latest link."""
        signer = derive(Invitation.parse(self.links[-1]), "signer")
        texts = {
            one["text"] for relay in self.network.relays for one in relay.shelves.get(signer, {}).values()
        }
        self._slots = {text: self._slots.get(text) or _traces(text) for text in texts}
        lines = {line for relative in self.relatives for line in relative.phone.stored_lines()}
        return set(map(trace_of, lines)).union(*self._slots.values())


def group_of(phone: Phone) -> Group:
    assert phone.group is not None
    return phone.group


def _traces(slot: str) -> set[str]:
    subject, lines = unpack(slot)
    return set() if subject == MARK else set(map(trace_of, lines))
