"""The groups that this device holds."""

import json
from collections.abc import Iterable
from contextlib import suppress

from pife_core.device.device import Device
from pife_core.device.documents import parse_json
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.fields import Field
from pife_core.friends.group.documents import read_contents, restore_group, write_group
from pife_core.friends.group.group import Group, read_group_id
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.migration import groups_in_visits
from pife_core.friends.invitation import Invitation
from pife_core.messages.ledger import GroupId, GroupIndex, GroupListing, MemberId
from pife_core.messages.reading import read_as
from pife_core.rules import Rules

_PREFIX = "group:"
_UNSENT = "unsent:"
"""Present while a group may hold something that no relay does."""
_INDEX = "groups"
_INDEX_VERSION = 3


class Groups:
    """A part of the device. Whatever changes a group, the reply stores it."""

    def __init__(self, device: Device) -> None:
        self._storage = device.storage
        self._groups: dict[GroupId, Group] = {}
        self._stored: dict[GroupId, object] = {}
        """How each stood when it was last written."""
        self._rivals: dict[Invitation, GroupId] = {}
        self._load()

    def all(self) -> list[Group]:
        return list(self._groups.values())

    def find(self, group_id: GroupId | None) -> Group | None:
        return self._groups.get(group_id or "")

    def get(self, group_id: GroupId) -> Group:
        if group_id not in self._groups:
            raise IllegalMoveError("no-group", "that group is not on this device")
        return self._groups[group_id]

    def behind(self, link: Invitation) -> Group | None:
        """The group whose link this is, was, or has been found to claim to be. Ask its `state_of` next."""
        known = (group for group in self.all() if group.state_of(link) != "rival")
        return next(known, None) or self.find(self._rivals.get(link))

    def meet(self, group_id: GroupId, link: Invitation, lines: Iterable[str] = ()) -> Group:
        """The group that a host or a relay says is behind a link, with lines that came from there.

        They are joined only if the link is this phone's, or they show that it has replaced this phone's.
        Otherwise someone who was shut out could lead a phone away, or write in its ledger.
        """
        group = self.behind(link) or self.find(group_id)
        if group is None:
            group = self.add(Group(read_group_id(Field(group_id, "group")), link=link))
        lines = list(lines)
        if group.state_of(link) == "rival":
            self._rivals[link] = group.id
            if group.is_superseded_by(lines):
                group.follow(link)
        if group.id == group_id and group.state_of(link) == "current":
            group.ledger.join(lines)
        return group

    def found(
        self,
        name: str,
        link: Invitation,
        rules: Rules | str,
        now: int,
        ledger: Ledger | None = None,
        me: MemberId | None = None,
    ) -> Group:
        """A new group. The `ledger` of an evening or a tally becomes its own."""
        group = Group(ledger=ledger or Ledger(), link=link, claimed=me)
        chosen = Rules.parse(str(rules))
        group.ledger.rename(name, now)
        group.ledger.choose_rules(chosen, now)
        return self.add(group)

    def add(self, group: Group) -> Group:
        return self._groups.setdefault(group.id, group)

    def forget(self, group_id: GroupId) -> None:
        """On this device only."""
        del self._groups[self.get(group_id).id]

    def store(self) -> None:
        states = {group.id: _state(group) for group in self.all()}
        if states == self._stored:
            return
        for group_id in sorted(states.keys() | self._stored.keys()):
            if states.get(group_id) != self._stored.get(group_id):
                group = self.find(group_id)
                self._storage.write(_PREFIX + group_id, write_group(group) if group else None)
                self._storage.write(_UNSENT + group_id, "1" if group else None)
        self._stored = dict(states)
        listed: list[GroupListing] = [
            {"id": group.id, "name": group.name, "link": str(group.link), "rules": group.ledger.rules_text}
            for group in sorted(self.all(), key=lambda one: [last.time for last in one.ledger.dated()[-1:]])
        ]
        index: GroupIndex = {"version": _INDEX_VERSION, "groups": listed}
        self._storage.write(_INDEX, json.dumps(index))

    def _load(self) -> None:
        linkless: dict[GroupId, Group] = {}
        for key in filter(self._storage.read, sorted(self._storage.keys(_PREFIX))):
            try:
                group_id, lines, browser = read_contents(self._storage.read(key) or "")
                if browser:
                    self._stored[group_id] = _state(self.add(restore_group(group_id, lines, browser)))
                else:
                    linkless[group_id] = Group(group_id, Ledger(lines))
            except PifeError as error:
                self._storage.set_aside(key, error)
        listed = self._listed()
        # A group whose document is damaged or was never stored still has its link, and fills from the relays.
        for one in listed or ():
            with suppress(PifeError):
                group = linkless.get(one["id"]) or Group(read_group_id(Field(one["id"], "group")))
                group.link = Invitation.parse(one["link"])
                self.add(group)
        if listed is None or linkless:
            for group in (*groups_in_visits(self._storage, linkless), *linkless.values()):
                self.add(group)

    def _listed(self) -> list[GroupListing] | None:
        with suppress(PifeError):
            return read_as(
                Field(parse_json(self._storage.read(_INDEX) or ""), _INDEX)["groups"], list[GroupListing]
            )
        return None


def _state(group: Group) -> object:
    """All that is stored of it, but cheap enough to compare after every request."""
    links = group.link, len(group.former_links), len(group.owed_marks)
    return group.ledger, group.ledger.revision, links, group.mark, group.ignores_mark, group.claimed
