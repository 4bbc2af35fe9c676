"""Operations on groups. The page stores each apart, and hands it over only when it is wanted."""

from typing import Annotated

from pife_core.api.operations import question, update
from pife_core.device.device import Device
from pife_core.device.group import Group, count_match, member_of, read_group_id, required_name
from pife_core.fields import Field
from pife_core.ledger.entries import MOST_PLAYERS
from pife_core.ledger.standings import first_day, past_matches, standings
from pife_core.ledger.sync import guest_reply
from pife_core.messages.groups import (
    GroupId,
    GroupSummary,
    LedgerSync,
    MatchId,
    MemberId,
    Period,
    PlayedBy,
    StoredGroup,
    SyncStep,
    Venue,
)
from pife_core.messages.hosting import Time
from pife_core.messages.practice import Day
from pife_core.messages.room import RoomDocument, TypedName
from pife_core.messages.values import AtMost, Face, RulesText
from pife_core.room.documents import read_room
from pife_core.room.opening import group_setup
from pife_core.rules import Rules
from pife_core.table.rules_view import rules_view


@update("group-open")
def open_stored(device: Device, *, id: GroupId, document: str | None) -> StoredGroup:
    """What is stored joins whatever this device already holds of the group."""
    stored = Group.from_document(document) if document else Group(read_group_id(Field(id, "id")))
    group = device.groups.setdefault(stored.id, stored)
    if group is not stored:
        group.ledger.join(stored.ledger.lines())
    return group.stored()


@update("group-catch-up")
def catch_up(device: Device, *, id: GroupId, checkpoint: RoomDocument) -> StoredGroup:
    """Takes in the evening that a bulletin told of, which a guest can keep before it has Python."""
    group = device.group(id)
    read_room(checkpoint, {id: group})
    return group.stored()


@update("group-sync")
def sync(device: Device, *, id: GroupId, answered: LedgerSync | None) -> SyncStep:
    group = device.group(id)
    reply = guest_reply(group.ledger, answered)
    return {"group": group.stored(), "reply": reply}


@question("group-summary")
def summary(device: Device, *, id: GroupId, today: Day, period: Period, matches: int) -> GroupSummary:
    group = device.group(id)
    ledger = group.ledger
    return {
        "name": group.name,
        "rules": rules_view(Rules.parse(group_setup(group)["rules"])),
        "people": ledger.profiles(),
        "standings": standings(ledger, since=first_day(period, today), everyone=period == "all"),
        "matches": list(past_matches(ledger, matches)),
        "matchCount": len(ledger.matches),
    }


@update("group-strike")
def strike(device: Device, *, id: GroupId, time: Time, match: MatchId, by: MemberId | None) -> StoredGroup:
    """With nobody, the match counts again."""
    group = device.group(id)
    if match not in group.ledger.matches:
        raise Field(match, "match").refusal("one of the group's matches")
    group.ledger.strike(match, None if by is None else member_of(group.ledger, by), time["now"])
    return group.stored()


@update("group-describe")
def describe(
    device: Device, *, id: GroupId, time: Time, person: MemberId, name: TypedName, face: Face | None
) -> StoredGroup:
    group = device.group(id)
    group.ledger.describe(member_of(group.ledger, person), required_name(name), face, time["now"])
    return group.stored()


@update("group-merge")
def merge(device: Device, *, id: GroupId, time: Time, person: MemberId, into: MemberId) -> StoredGroup:
    group = device.group(id)
    group.ledger.merge(member_of(group.ledger, person), member_of(group.ledger, into), time["now"])
    return group.stored()


@update("group-rename")
def rename(device: Device, *, id: GroupId, time: Time, name: TypedName) -> StoredGroup:
    group = device.group(id)
    setup = group_setup(group)
    group.ledger.configure(required_name(name), setup["rules"], setup["size"], time["now"])
    return group.stored()


@update("group-count")
def count(
    device: Device,
    *,
    id: GroupId,
    time: Time,
    game: str,
    venue: Venue,
    rules: RulesText,
    people: Annotated[list[PlayedBy], AtMost(MOST_PLAYERS)],
) -> StoredGroup:
    """Enters a match that was played on this device. Entering the same `game` again corrects it."""
    group = device.group(id)
    count_match(group.ledger, game, venue, Rules.parse(rules), people, time)
    return group.stored()
