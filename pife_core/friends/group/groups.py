"""The groups that this device holds."""

from pife_core.device.device import Device
from pife_core.errors import IllegalMoveError
from pife_core.friends.group.group import Group
from pife_core.friends.invitation import Invitation
from pife_core.messages.groups import GroupId


class Groups:
    """A part of the device. Whatever changes a group, the reply stores it."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._groups: dict[GroupId, Group] = {}

    def all(self) -> list[Group]:
        return list(self._groups.values())

    def get(self, group_id: GroupId) -> Group:
        if group_id not in self._groups:
            raise IllegalMoveError("no-group", "that group is not on this device")
        return self._groups[group_id]

    def behind(self, link: Invitation) -> Group | None:
        """The group whose link this is, or was."""
        return next((one for one in self.all() if one.has_had(link)), None)

    def meet(self, group_id: GroupId, link: Invitation) -> Group:
        """The group that a host or a relay says is behind a link. One that is new here starts empty."""
        group = self._groups.setdefault(group_id, Group(group_id, link=link))
        group.follow(link)
        return group

    def found(self, name: str, link: Invitation, rules: str, now: int) -> Group:
        group = Group(link=link)
        group.ledger.configure(name, rules, 2, now)
        return self._groups.setdefault(group.id, group)

    def store(self) -> None:
        pass
