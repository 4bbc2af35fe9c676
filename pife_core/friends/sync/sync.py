"""Decides which links are open on the relays, and carries lines between each and its group's ledger."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from pife_core.device.device import Device
from pife_core.errors import PifeError
from pife_core.friends.group.group import Group, Replacement
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.invitation import Invitation
from pife_core.friends.sync.channel import Channel, channel_id
from pife_core.friends.sync.slots import MARK, Contents
from pife_core.messages.sync import RelayNews, SyncOrders, SyncStatus
from pife_core.shuffle import fresh_seed

_LINGER = 120_000
"""A link stays open after an upload: for the slower relays, and to spare the next one a whole read."""


@dataclass
class _Copy:
    """A ledger's lines, as they were when last compared with the relays'."""

    ledger: Ledger
    revision: int
    authored: int
    contents: Contents

    def is_of(self, ledger: Ledger) -> bool:
        return self.ledger is ledger and self.revision == ledger.revision


class Sync:
    """A part of the device."""

    def __init__(self, device: Device) -> None:
        self._storage = device.storage
        self._groups = device.part(Groups)
        self._channels: dict[str, Channel] = {}
        self._copies: dict[str, _Copy] = {}
        self._open_until: dict[Invitation, int] = {}
        self._told: list[SyncStatus] = []

    def status(self, link: Invitation) -> SyncStatus:
        group, channel = self._groups.behind(link), self._channels.get(channel_id(link))
        if group and (replacement := _replacement(group, link)):
            return {
                "state": "local",
                "settled": True,
                "reached": False,
                "unsent": False,
                "replacedBy": replacement.by,
            }
        status: SyncStatus = {
            "state": "local" if channel and channel.is_settled else "checking",
            "settled": bool(channel and channel.is_settled),
            "reached": bool(channel and channel.is_reached),
            "unsent": False,
            "replacedBy": None,
        }
        if not (group and group.state_of(link) == "current"):
            status["replacedBy"] = channel.replaced_by if channel else None
        elif self._is_shared(group):
            status["state"] = "shared"
        else:
            status["state"] = "local" if channel and channel.state == "local" else "checking"
            status["unsent"] = self._is_unsent(group)
        return status

    def step(self, watched: list[str], news: list[RelayNews], now: int, date: int) -> SyncOrders:
        for item in news:
            if channel := self._channels.get(item["channel"]):
                channel.take(item, now)
        for channel in self._channels.values():
            channel.settle(now)
            self._deliver(channel)
        links = [link for link in map(_parse, watched) if link]
        self._open_channels(links, now)
        channels = list(self._channels.values())
        reads = [read for channel in channels for read in channel.reads(now)]
        writes = [write for one in channels for write in one.writes(self._wanted(one), now, date)]
        self._collect_marks()
        deadlines = [*self._open_until.values(), *(at for one in channels for at in one.deadlines())]
        told, self._told = self._told, [self.status(link) for link in links]
        return {
            "channels": [channel.keys for channel in channels],
            "reads": reads,
            "writes": writes,
            "wakeIn": min((at - now for at in deadlines if at and at > now), default=None),
            "statusChanged": told != self._told,
        }

    def store(self) -> None:
        """`Groups` flags each change as unsent, by a key that the page can see for itself."""
        for group in self._groups.all():
            if not group.owed_marks and (group.replacement or self._is_shared(group)):
                self._storage.write(_unsent_key(group), None)

    def _deliver(self, channel: Channel) -> None:
        """A link that is new here is judged on all that the first read brings, and not on a part of it."""
        link, group = channel.link, self._groups.behind(channel.link)
        if group is None and channel.joined_to is not None:
            return  # it has just been removed from this device, and must not come straight back
        if (group is None or group.state_of(link) == "rival") and channel.is_settled and channel.arrived:
            subject = Counter(one.subject for one in channel.arrived).most_common(1)[0][0]
            group = self._groups.meet(subject, link, _lines_of(subject, channel.arrived))
            if group.state_of(link) == "current":
                channel.arrived, channel.joined_to = [], group.ledger
        if group is None or group.state_of(link) != "current":
            return
        if channel.replaced_by is not None:
            group.mark = Replacement(channel.replaced_by)
        if not group.replacement:
            if channel.joined_to is not group.ledger:
                channel.replay()
            group.ledger.join(_lines_of(group.id, channel.arrived))
            channel.arrived, channel.joined_to = [], group.ledger

    def _open_channels(self, watched: list[Invitation], now: int) -> None:
        for group in self._groups.all():
            for link in (*group.owed_marks, *([group.link] if self._is_unsent(group) else [])):
                self._open_until[link] = now + _LINGER
        self._open_until = {link: until for link, until in self._open_until.items() if until > now}
        links = [link for link in watched if self._may_open(link, is_watched=True)]
        links += [link for link in self._open_until if self._may_open(link, is_watched=False)]
        self._channels = {
            (key := channel_id(link)): self._channels.get(key) or Channel(link, self._browser(), now)
            for link in links
        }

    def _may_open(self, link: Invitation, is_watched: bool) -> bool:
        """A replaced link is opened only by the phone that replaced it, to leave the mark."""
        group = self._groups.behind(link)
        if group is None or not _replacement(group, link):
            return is_watched or group is not None
        channel = self._channels.get(channel_id(link))
        return not is_watched and (link in group.owed_marks or bool(channel and channel.subject == MARK))

    def _collect_marks(self) -> None:
        for group in self._groups.all():
            group.owed_marks = [link for link in group.owed_marks if not self._holds(link, MARK)]

    def _wanted(self, channel: Channel) -> Contents | None:
        """What the relays should hold under this link."""
        group = self._groups.behind(channel.link)
        if group is None or group.state_of(channel.link) == "rival":
            return None
        if replacement := _replacement(group, channel.link):
            return Contents(MARK, frozenset([f"by {replacement.by}"]))
        ledger, copy = group.ledger, self._copies.get(group.id)
        if copy is None or not copy.is_of(ledger):
            if copy is None or copy.ledger is not ledger or copy.authored != ledger.authored:
                channel.hurry()
            contents = Contents(group.id, frozenset(ledger.lines()))
            copy = self._copies[group.id] = _Copy(ledger, ledger.revision, ledger.authored, contents)
        return copy.contents

    def _holds(self, link: Invitation, subject: str) -> bool:
        channel = self._channels.get(channel_id(link))
        return channel is not None and channel.subject == subject and channel.state == "shared"

    def _is_shared(self, group: Group) -> bool:
        copy = self._copies.get(group.id)
        return copy is not None and copy.is_of(group.ledger) and self._holds(group.link, group.id)

    def _is_unsent(self, group: Group) -> bool:
        return self._storage.read(_unsent_key(group)) is not None

    def _browser(self) -> str:
        """It names this browser's slots. One that is cleared gets another, and leaves the old slots alone."""
        browser = self._storage.read("writer") or fresh_seed()[:16].hex()
        self._storage.write("writer", browser)
        return browser


def _replacement(group: Group, link: Invitation) -> Replacement | None:
    if group.state_of(link) == "replaced":
        return group.replacement_of(link) or Replacement("")
    return group.replacement if group.state_of(link) == "current" else None


def _unsent_key(group: Group) -> str:
    return f"unsent:{group.id}"


def _lines_of(subject: str, arrived: list[Contents]) -> list[str]:
    return sorted({line for one in arrived if one.subject == subject for line in one.lines})


@lru_cache(maxsize=8)
def _parse(text: str) -> Invitation | None:
    """Whoever shows a damaged link says so. It must not hold up the others."""
    try:
        return Invitation.parse(text)
    except PifeError:
        return None
