"""The ledger behind a link, and which member this browser is there. A table with no name has a ledger too."""

from pife_core.device.device import Device
from pife_core.friends.group.group import Group
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.results import next_day_id
from pife_core.friends.guest.guest import Guest
from pife_core.friends.guest.news import News
from pife_core.friends.invitation import Invitation
from pife_core.friends.sync.sync import Sync
from pife_core.messages.ledger import GroupId, MemberId
from pife_core.messages.room import MatchSoFar


class Membership:
    def __init__(self, device: Device, link: Invitation, guest: Guest) -> None:
        self._groups, self._sync = device.part(Groups), device.part(Sync)
        self._link = link
        self._guest = guest
        self._own_ledger = Ledger()
        self._own_ledger.join(guest.visit.lines)
        self._joined: list[str] = []
        self.group: Group | None = None
        self._member: MemberId | None = None
        self._seated_as: tuple[GroupId, MemberId] | None = None
        self._may_claim = False

    @property
    def ledger(self) -> Ledger:
        return self.group.ledger if self.group else self._own_ledger

    @property
    def is_member(self) -> bool:
        return self.group is not None and self.group.me is not None

    @property
    def is_replaced(self) -> bool:
        is_left = self.group is not None and self.group.state_of(self._link) != "current"
        return is_left or self._sync.status(self._link)["replacedBy"] is not None

    @property
    def is_checking(self) -> bool:
        return self.group is not None and self._sync.status(self._link)["state"] == "checking"

    def has_gone_past(self, match: MatchSoFar | None) -> bool:
        """Whether the group's ledger knows of a match's end, or of later rounds than these."""
        if match is None or self.group is None:
            return False
        told, standing = self.ledger.account(match["id"]), self.ledger.match(match["id"])
        is_further = bool(
            (told and told.rounds > match["rounds"]) or self.ledger.account(next_day_id(match["id"]))
        )
        return is_further or bool(standing and standing.is_over)

    def found(self, name: str, rules: str, now: int) -> Group:
        self.group = self._groups.found(name, self._link, rules, now, self._own_ledger)
        return self.group

    def hear(self, news: News) -> None:
        """So those who played have the evening's matches, even if no relay stores anything."""
        lines, told = news.bulletin["evening"]["lines"], news.bulletin["group"]
        if lines == self._joined and (told is None or self.group):
            return
        self._joined = lines
        if told:
            self._groups.meet(told["id"], self._link, lines)
        elif self.group is None:
            self._own_ledger.join(lines)
        self.find_group()

    def find_group(self) -> None:
        earlier, self.group = self.group, self._groups.behind(self._link)
        if self.group and self.group is not earlier:
            self._member = self.group.me
            if self.group.state_of(self._link) == "current":
                self.group.ledger.join(self._own_ledger.lines())

    def lines_to_store(self) -> list[str]:
        return [] if self.group else self._own_ledger.lines()

    def follow(self) -> bool:
        """A member types nothing. Returns whether to ask about a typed name, which may be a member's."""
        group, guest = self.group, self._guest
        if group is None:
            return False
        if (me := guest.me) and self._seated_as != (group.id, me["id"]):
            self._seated_as, group.me = (group.id, me["id"]), me["id"]
        elif group.me and group.me != self._member:
            self._follow_choice(group.me)
        elif group.me and guest.state == "entering" and not (guest.visit.person or guest.outbox.wishes.claim):
            self.become(group.me)  # they typed a name before this link was known to be their group's
        elif group.me is None and guest.state in ("outside", "closed"):
            guest.visit.person = None  # or the next name that is typed would rename whoever they were
        self._member = group.me
        if guest.state == "moved" and self._may_claim and group.me:
            self._may_claim = False
            if guest.news and guest.news.host["id"] != group.me:  # the host's browser runs the table
                guest.claim(group.me)
        elif guest.state == "moved" and group.me is None:
            guest.turn_back()
        elif guest.state == "outside" and group.me and guest.outbox.here and self._is_table_on():
            self.become(group.me)
            guest.sit()
        elif (
            guest.state == "entering"
            and not self._is_known()
            and group.ledger.members.named(guest.visit.name)
        ):
            guest.turn_back()
            return True
        return False

    def become(self, person: MemberId) -> None:
        """What they typed last month must not undo a change that was made since on another phone."""
        visit, profile = self._guest.visit, self.ledger.members.profile(person)
        visit.person, visit.name, visit.face, visit.edited = (
            profile["id"],
            profile["name"],
            profile["face"],
            0,
        )

    def _follow_choice(self, person: MemberId) -> None:
        """They have said who they are. If that person is at the table, this browser asks for their place."""
        guest = self._guest
        if guest.me is None:
            self.become(person)
            self._may_claim = True
        elif guest.state == "guest" and self.ledger.members.resolve(guest.me["id"]) != person:
            guest.claim(person)

    def _is_known(self) -> bool:
        outbox = self._guest.outbox
        return bool(self._member or self._guest.visit.person or outbox.wishes.claim or outbox.is_introduced)

    def _is_table_on(self) -> bool:
        news = self._guest.news
        return news is not None and not news.bulletin["closed"] and not self._guest.host_is("silent")
