"""Versions 1 and 2 of the friends' keys, in which the page kept `visits`, `hosting` and `played` itself."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pife_core.device.device import Device
from pife_core.device.documents import parse_json
from pife_core.errors import MalformedError, PifeError
from pife_core.fields import Field
from pife_core.friends.group.groups import Groups
from pife_core.friends.guest.guest import keep_round
from pife_core.friends.guest.visit import Visit
from pife_core.friends.host.documents import read_room, write_room
from pife_core.friends.host.migration import migrate_room
from pife_core.friends.host.records import Records
from pife_core.friends.invitation import Invitation, is_secret_key, public_key_of
from pife_core.messages.reading import read_as
from pife_core.messages.values import Face, PlayerName

_RENAMED = {
    "host_name": "hostName",
    "heard_at": "heardAt",
    "is_seated": "isSeated",
    "rounds_owed": "roundsOwed",
}


def migrate(device: Device) -> list[Visit]:
    """A document that cannot be read is set aside. The caller deletes the old keys."""
    device.part(Groups)  # it reads its links from `visits`
    visits: dict[str, Visit] = {}

    def load(key: str, read: Callable[[Field], None]) -> None:
        device.storage.load(key, lambda text: read(_versioned(text, key)))

    load("visits", lambda stored: _read_visits(stored, visits))
    load("hosting", lambda stored: _read_hosting(stored, visits))
    load("played", lambda stored: _read_played(stored, device))
    with suppress(PifeError):
        choices, people = _versioned(device.storage.read("friends") or "", "friends"), device.journal.people
        if not people.owner.name:
            people.name_owner(read_as(choices["name"], PlayerName), read_as(choices["face"], Face | None))
    for visit in visits.values():
        with suppress(PifeError):
            room = read_room(visit.hosted or visit.checkpoint or "", Records())
            visit.match, visit.lines = room.dealer.unfinished, room.records.ledger.lines()
    return list(visits.values())


def _versioned(text: str, key: str) -> Field:
    stored = Field(parse_json(text), key)
    if (version := stored["version"].number(1)) > 2:
        raise MalformedError("newer", f"this {key} comes from a newer version of Pife", version=version)
    return stored


def _read_visits(stored: Field, visits: dict[str, Visit]) -> None:
    for item in stored["visits"].items(0, 1000):
        old: dict[str, Any] = item.members()
        if stored["version"].value == 1:  # a room's founder was its host for good
            saw = old.get("saw")
            old |= {"room": old.get("host"), "heardAt": saw, "saw": {"from": old.get("host"), "number": saw}}
        visit = _visit(Field(old, item.path))
        visits[visit.room] = visit


def _visit(field: Field) -> Visit:
    old, secret = field.members(), _secret(field["secret"])
    values = vars(Visit("", secret, public_key_of(secret)))
    values |= {key: old[_RENAMED.get(key, key)] for key in values if _RENAMED.get(key, key) in old}
    values |= {"saw_sender": field["saw"]["from"].value, "saw_number": field["saw"]["number"].value}
    # A round's `sender` was its `from`. No text in it can hold a quotation mark.
    values["evidence"] = json.loads(json.dumps(values["evidence"]).replace('"from":', '"sender":'))
    visit = Visit(**read_as(Field(values, field.path), Visit))  # type: ignore[arg-type]
    visit.wants_seat = bool(visit.name)
    if (link := field["invitation"]).given:
        visit.link = _link(link, visit.room)
    return visit


def _read_hosting(stored: Field, visits: dict[str, Visit]) -> None:
    if stored["version"].value == 1:
        room, secret = stored["room"], _secret(stored["room"]["hostSecret"])
        key = public_key_of(secret)
        visit = visits.setdefault(key, Visit(key, secret, key, _link(room, key)))
        return _host(visit, json.dumps(room.value), stored, is_first_version=True)
    for item in stored["rooms"].items(0, 100):
        if hosted := visits.get(item["room"].text(64)):
            _host(
                hosted, read_as(item["document"], str), item, is_first_version=bool(item["isVersion1"].value)
            )
            hosted.was_offered = bool(item["wasOffered"].value)
    return None


def _host(visit: Visit, document: str, stored: Field, *, is_first_version: bool) -> None:
    if is_first_version:
        room = migrate_room(document, visit.key)
        document, visit.name, visit.ready = write_room(room), room.roster.host.name, room.roster.host.ready
    visit.hosted, visit.heard_at = document, stored["used"].number()


def _read_played(stored: Field, device: Device) -> None:
    for item in stored["rounds"].items(0, 1000):
        keep_round(device.journal, item["round"].text(40), read_as(item["link"], str), item["seat"].number())


def _link(field: Field, room: str) -> str:
    link = Invitation(_secret(field["secret"]), room, tuple(read_as(field["relays"], list[str])))
    try:
        return str(link)
    except ValueError as error:
        raise field.refusal("a room's keys") from error


def _secret(field: Field) -> str:
    if not is_secret_key(field.text(64)):
        raise field.refusal("a key")
    return field.text(64)
