"""Groups as they were first stored: the ledger in `group:<id>`, but the link and who I am in `visits`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypedDict

from pife_core.device.documents import parse_json
from pife_core.device.storage import Storage
from pife_core.errors import PifeError
from pife_core.fields import Field
from pife_core.friends.group.entries import NONE, TITLE, is_id
from pife_core.friends.group.group import Group
from pife_core.friends.invitation import Invitation, is_public_key, is_secret_key
from pife_core.messages.ledger import GroupId, MemberId
from pife_core.messages.reading import read_as
from pife_core.messages.values import Face, PlayerName


class _Link(TypedDict):
    secret: str
    host: str
    relays: list[str]


class _Visit(TypedDict):
    group: GroupId
    invitation: _Link
    person: MemberId | None
    name: PlayerName
    face: Face | None
    checkpoint: str | None


def groups_in_visits(storage: Storage, ledgers: dict[GroupId, Group]) -> Iterator[Group]:
    """Gives each of `ledgers` its link and its member. A guest could have a group and no ledger yet."""
    names = _names(storage)
    for visit in _visits(storage):
        group = ledgers.get(visit["group"]) or Group(visit["group"])
        link = visit["invitation"]
        group.link, group.claimed = (
            Invitation(link["secret"], link["host"], (*link["relays"],)),
            visit["person"],
        )
        with suppress(PifeError):
            evening = Field(parse_json(visit["checkpoint"] or ""), "checkpoint")["evening"]
            group.ledger.join(read_as(evening, list[str]))
        if not group.name and (name := names.get(group.id)):
            group.ledger.join([f"{TITLE} {NONE} 0 {name}"])
        if visit["person"]:
            with suppress(PifeError):
                group.ledger.members.meet(visit["person"], visit["name"], visit["face"])
        yield group


def _names(storage: Storage) -> dict[GroupId, str]:
    with suppress(PifeError):
        return read_as(_document(storage, "groups")["names"], dict[str, str])
    return {}


def _visits(storage: Storage) -> Iterator[_Visit]:
    """Those to a group. Whatever cannot be read is left for the session to report."""
    items: list[object] = []
    with suppress(PifeError):
        if (stored := _document(storage, "visits"))["version"].value == 2:
            items = read_as(stored["visits"], list[object])
    for item in items:
        with suppress(PifeError):
            visit = read_as(Field(item, "visit"), _Visit)
            link = visit["invitation"]
            if is_id(visit["group"], 16) and is_secret_key(link["secret"]) and is_public_key(link["host"]):
                yield visit


def _document(storage: Storage, key: str) -> Field:
    return Field(parse_json(storage.read(key) or ""), key)
