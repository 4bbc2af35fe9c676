"""A group: a room that has been given a name, and whose ledger is kept for ever."""

from dataclasses import dataclass, field

from pife_core.device.documents import seal, unseal
from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.fields import Field
from pife_core.friends.group.entries import MatchEntry, PersonEntry, Placing, is_id
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.invitation import Invitation
from pife_core.messages.groups import GroupId, MemberId, PlayedBy, StoredGroup, Venue
from pife_core.messages.hosting import Time
from pife_core.names import tidy_name
from pife_core.rules import Rules
from pife_core.shuffle import derive_seed, fresh_seed

_LONGEST_LEDGER = 3_000_000


@dataclass
class Group:
    id: GroupId = field(default_factory=lambda: fresh_seed()[:8].hex())
    ledger: Ledger = field(default_factory=Ledger)
    link: Invitation = field(default_factory=Invitation.fresh)
    former_links: list[Invitation] = field(default_factory=list)
    me: MemberId | None = None
    """Which member this browser is. None until its person has said."""
    _stored_revision: int | None = None

    @property
    def name(self) -> str:
        return tidy_name(self.ledger.settings.name) if self.ledger.settings else ""

    def has_had(self, link: Invitation) -> bool:
        return any(link.room == one.room for one in (self.link, *self.former_links))

    def follow(self, link: Invitation) -> None:
        """Moves to a link that is new to this phone. It never goes back to one that it has left."""
        if not self.has_had(link):
            self.former_links, self.link = [*self.former_links, self.link], link

    def document(self) -> str:
        return seal("group", {"id": self.id, "ledger": "\n".join(self.ledger.lines())})

    def stored(self) -> StoredGroup:
        self._stored_revision = self.ledger.revision
        return {"id": self.id, "name": self.name, "digest": self.ledger.digest(), "document": self.document()}

    def stored_if_changed(self) -> StoredGroup | None:
        return None if self._stored_revision == self.ledger.revision else self.stored()

    @staticmethod
    def from_document(text: str) -> "Group":
        def read(document: Field) -> Group:
            lines = document["ledger"].text(_LONGEST_LEDGER).split("\n")
            return Group(read_group_id(document["id"]), Ledger(filter(None, lines)))

        return unseal("group", text, read)


def count_match(
    ledger: Ledger, game: str, venue: Venue, rules: Rules, people: list[PlayedBy], time: Time
) -> None:
    """Enters a match that was played on one device, or corrects it. It keeps its first date."""
    match = match_id(game)
    newcomers: list[PersonEntry] = []
    placings = []
    for one in people:
        if one["id"]:
            person = member_of(ledger, one["id"])
        else:
            # From the name, so that a correction which lists them in another order finds them again.
            name = required_name(one["name"])
            person = derive_seed(match, name, sum(other.name == name for other in newcomers))[:4].hex()
            newcomers.append(PersonEntry(person, 0, one["face"], None, name))
        placings.append(Placing(person, one["place"], one["rounds"]))
    if not 2 <= len({placing.person for placing in placings}) == len(placings):
        raise IllegalMoveError("two-people", "a match needs two people, each named once")
    rounds = sum(placing.rounds_won for placing in placings)
    entry = MatchEntry(match, 1, rounds, time["today"], time["now"] // 1000, venue, str(rules), (*placings,))
    if held := ledger.matches.get(match):
        entry = entry._replace(term=held.term, day=held.day, time=held.time)
        entry = entry if entry == held else entry._replace(term=held.term + 1)
    ledger.join(map(str, [*newcomers, entry]))


def match_id(game: str) -> str:
    return derive_seed("match", game.encode(errors="replace").hex())[:8].hex()


def member_of(ledger: Ledger, person: MemberId) -> MemberId:
    if person not in ledger.people:
        raise Field(person, "person").refusal("one of the group's people")
    return ledger.resolve(person)


def read_group_id(field: Field) -> GroupId:
    if not is_id(field.text(16), 16):
        raise field.refusal("16 hexadecimal digits")
    return field.text(16)


def required_name(typed: str) -> str:
    if not (name := tidy_name(typed)):
        raise MalformedError("name-missing", "a name is needed")
    return name
