"""A group as one browser holds it: an id, a ledger, its link, the links that it has left, and who I am."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pife_core.fields import Field
from pife_core.friends.group.entries import NONE, REPLACED, Fact, is_id
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.results import Writer
from pife_core.friends.invitation import Invitation
from pife_core.messages.ledger import GroupId, MemberId
from pife_core.shuffle import derive_seed, fresh_seed

LinkState = Literal["current", "replaced", "rival"]
"""A rival link claims to be the group's, and nothing shows whether it is older or newer than this phone's."""


class Replacement(NamedTuple):
    by: str
    """A name, or nothing if whoever did it had not said who they were."""


@dataclass
class Group:
    id: GroupId = field(default_factory=lambda: fresh_seed()[:8].hex())
    ledger: Ledger = field(default_factory=Ledger)
    link: Invitation = field(default_factory=Invitation.fresh)
    former_links: list[Invitation] = field(default_factory=list)
    owed_marks: list[Invitation] = field(default_factory=list)
    """The former links that this phone itself replaced, until it has left a mark under them."""
    mark: Replacement | None = None
    """Found under the current link. Anyone who has that link can forge it."""
    ignores_mark: bool = False
    claimed: MemberId | None = None
    """Who this browser's person said that they are. It outlasts a merge, in case that is split again."""
    phone: str = field(default_factory=lambda: fresh_seed()[:4].hex())
    """This browser, in the matches that it enters. It is not exported."""

    @property
    def name(self) -> str:
        return self.ledger.name

    @property
    def me(self) -> MemberId | None:
        """Which member this browser is. None until its person has said."""
        members = self.ledger.members
        return members.resolve(self.claimed) if self.claimed and self.claimed in members else None

    @me.setter
    def me(self, person: MemberId | None) -> None:
        if person is None or self.ledger.members.resolve(person) != self.me:
            self.claimed = person

    @property
    def links(self) -> list[Invitation]:
        return [*self.former_links, self.link]

    @property
    def writer(self) -> Writer:
        return Writer(self.me, self.phone)

    @property
    def replacement(self) -> Replacement | None:
        """If the current link is said to have been replaced. Nothing is sent under it while that stands."""
        return None if self.ignores_mark else self.mark or self.replacement_of(self.link)

    def replacement_of(self, link: Invitation) -> Replacement | None:
        """What the ledger says. So even a phone that never had an old link knows it for one."""
        if (known_as := fingerprint(link)) not in self.ledger.of_kind(REPLACED):
            return None
        return Replacement(self.ledger.members.profile(self.ledger.fact(REPLACED, known_as) or "")["name"])

    def state_of(self, link: Invitation) -> LinkState:
        if _same(link, self.link):
            return "current"
        is_left = any(_same(link, former) for former in self.former_links)
        return "replaced" if is_left or self.replacement_of(link) else "rival"

    def is_superseded_by(self, lines: Iterable[str]) -> bool:
        """Whether a ledger has left this phone's link behind. Only someone who had the link can say so."""
        start = f"{REPLACED} {fingerprint(self.link)} "
        return any(line.startswith(start) for line in lines)

    def change_link(self) -> Invitation:
        """A new secret, on the same relays."""
        self.move_to(Invitation.fresh(self.link.relays))
        return self.link

    def move_to(self, link: Invitation) -> None:
        """By this person's own choice: a fresh link, or a rival. Those on the old one are told by a mark."""
        if self.state_of(link) == "rival":
            if not self.replacement_of(self.link):
                self.ledger.write(Fact(REPLACED, fingerprint(self.link), 0, self.me or NONE))
            self.owed_marks.append(self.link)
            self.follow(link)

    def follow(self, link: Invitation) -> None:
        """Moves to a link that is known to be newer. It never goes back to one that it has left."""
        if self.state_of(link) == "rival":
            self.former_links.append(self.link)
            self.link, self.mark, self.ignores_mark = link, None, False


def fingerprint(link: Invitation) -> str:
    """It names a link in the ledger, and opens nothing."""
    return derive_seed("link", link.secret, link.room)[:8].hex()


def read_group_id(field: Field) -> GroupId:
    if not is_id(field.text(16), 16):
        raise field.refusal("16 hexadecimal digits")
    return field.text(16)


def _same(link: Invitation, other: Invitation) -> bool:
    return (link.secret, link.room) == (other.secret, other.room)
