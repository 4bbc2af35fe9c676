"""The rooms that this device has been in, and its session in one of them."""

import json
from collections.abc import Iterable

from pife_core.device.device import Device
from pife_core.device.documents import seal, unseal
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field
from pife_core.friends.guest.visit import Visit
from pife_core.friends.invitation import Invitation, is_secret_key
from pife_core.friends.session.session import EVENING, Session
from pife_core.messages.reading import read_as
from pife_core.messages.session import KeyPair, Presence, Shortcuts, TableShortcut

_PREFIX = "visit:"
_SHORTCUTS = "tables"
_FORMER_KEYS = ("visits", "hosting", "played")
_MOST_VISITS = 12
_UNFINISHED = 15 * 86_400_000
"""An unfinished match is pointed to for two weekends. It is kept after that, and its link still opens it."""
_MINUTE = 60_000


class Visits:
    """A part of the device."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._session: Session | None = None
        self._has_changed = False
        stored = (device.storage.load(key, _read_visit) for key in device.storage.keys(_PREFIX))
        self._visits = {visit.room: visit for visit in stored if visit}
        if any(device.storage.read(key) is not None for key in _FORMER_KEYS):
            from pife_core.friends.session.migration import migrate

            for visit in migrate(device):
                self._write(self._visits.setdefault(visit.room, visit))
            for key in _FORMER_KEYS:
                device.storage.write(key, None)
            self._has_changed = True

    def session(self) -> Session:
        """Whatever is done to it, the reply stores."""
        if self._session is None:
            raise IllegalMoveError("no-room", "this device is at no table of friends")
        self._has_changed = True
        return self._session

    def enter(self, link: Invitation, keys: KeyPair, presence: Presence) -> Session:
        """With the same key as last time, which is what gives a guest the same seat."""
        visit = self._visits.setdefault(link.room, Visit(link.room, keys["secret"], keys["key"]))
        visit.link = str(link)
        self._session = Session(self._device, link, visit, presence)
        others = (one for one in self._visits.values() if one is not visit)
        by_worth = sorted(others, key=lambda one: (bool(one.hosted and one.match), one.heard_at))
        for crowded_out in by_worth[: 1 - _MOST_VISITS]:
            self._drop(crowded_out.room)
        return self.session()

    def forget(self, links: Iterable[Invitation]) -> None:
        for room in {link.room for link in links} & self._visits.keys():
            self._drop(room)
        self._has_changed = True

    def offer_unfinished(self, grouped: set[str]) -> str | None:
        """The link of a match that this browser left unfinished, once. A group's page offers its own."""
        unfinished = (
            one for one in self._visits.values() if one.hosted and one.match and one.room not in grouped
        )
        visit = max(unfinished, key=lambda one: one.heard_at, default=None)
        if visit is None or visit.was_offered:
            return None
        visit.was_offered = True
        self._write(visit)
        return visit.link

    def store(self) -> None:
        if not self._has_changed:
            return
        self._has_changed = False
        if session := self._session:
            session.visit.lines = session.membership.lines_to_store()
            session.visit.hosted = session.hosting.document if session.hosting else session.visit.hosted
            self._write(session.visit)
        owner = self._device.journal.people.owner
        latest_first = sorted(self._visits.values(), key=lambda one: -one.heard_at)
        tables = [
            _shortcut(visit) for visit in latest_first if visit.link and (visit.hosted or visit.is_seated)
        ]
        shortcuts: Shortcuts = {"name": owner.name, "face": owner.face, "tables": tables}
        self._device.storage.write(_SHORTCUTS, json.dumps(shortcuts))

    def _drop(self, room: str) -> None:
        if self._session and self._session.visit.room == room:
            self._session = None
        self._device.storage.write(_PREFIX + self._visits.pop(room).room, None)

    def _write(self, visit: Visit) -> None:
        self._device.storage.write(_PREFIX + visit.room, seal("visit", vars(visit)))


def _read_visit(text: str) -> Visit:
    def read(field: Field) -> Visit:
        visit = Visit(**read_as(field, Visit))  # type: ignore[arg-type]
        if not is_secret_key(visit.secret):
            raise field["secret"].refusal("a key")
        return visit

    return unseal("visit", text, read)


def _shortcut(visit: Visit) -> TableShortcut:
    """To the minute, so that it is not written again at every move."""
    heard_at = visit.heard_at // _MINUTE * _MINUTE
    return {
        "link": visit.link,
        "host": None if visit.hosted else visit.host_name,
        "onUntil": heard_at + EVENING,
        "unfinishedUntil": heard_at + _UNFINISHED if visit.hosted and visit.match else 0,
    }
