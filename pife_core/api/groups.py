"""A group's page: one question for each screen, and the changes that a member can make there."""

from typing import Annotated

from pife_core.api.operations import question, update
from pife_core.device.device import Device
from pife_core.friends.group.doubles import keep_both, twin_of
from pife_core.friends.group.entries import MOST_PLAYERS
from pife_core.friends.group.group import Group
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.group.periods import ALL_TIME, Period
from pife_core.friends.home.matches import describe, doubtful, last_result, match_list
from pife_core.friends.home.paper import enter_result, recognise
from pife_core.friends.home.people import faces, member_card, person_sheet, with_record
from pife_core.friends.home.seasons import headlines, season_table, seasons
from pife_core.friends.invitation import Invitation
from pife_core.friends.session.visits import Visits
from pife_core.friends.sync.sync import Sync
from pife_core.messages.groups import (
    GroupPage,
    GroupSheet,
    Introduction,
    MatchList,
    MemberCard,
    MemberFace,
    Participant,
    PeriodName,
    ReplacedLink,
    ResultForm,
    Seasons,
    SeasonTable,
)
from pife_core.messages.ledger import GroupId, GroupListing, LinkText, MatchId, MemberId
from pife_core.messages.people import PersonSheet
from pife_core.messages.practice import Day
from pife_core.messages.sync import RelayAddress
from pife_core.messages.values import AtMost, Face, PlayerName, RulesText
from pife_core.rules import Rules
from pife_core.table.rules_view import rules_view

Participants = Annotated[list[Participant], AtMost(MOST_PLAYERS)]


def _group(device: Device, group_id: GroupId) -> Group:
    return device.part(Groups).get(group_id)


def _ledger(device: Device, group_id: GroupId) -> Ledger:
    return _group(device, group_id).ledger


# The page, and its tables.


@question("groups")
def list_groups(device: Device) -> list[GroupListing]:
    return [
        {"id": group.id, "name": group.name, "link": str(group.link), "rules": str(group.ledger.rules)}
        for group in device.part(Groups).all()
    ]


@question("group-page")
def page(device: Device, *, id: GroupId) -> GroupPage:
    group, today = _group(device, id), device.today
    ledger = group.ledger
    all_time = season_table(ledger, ALL_TIME, today)
    return {
        "name": group.name,
        "link": str(group.link),
        "rules": rules_view(ledger.rules),
        "who": who(device, id=id),
        "headlines": headlines(ledger, all_time, today),
        "last": last_result(ledger, today),
        "doubts": len(doubtful(ledger, today, device.now)),
        "allTime": all_time,
        "sync": device.part(Sync).status(group.link),
    }


@question("group-seasons")
def all_seasons(device: Device, *, id: GroupId) -> Seasons:
    return seasons(_ledger(device, id), device.today)


@question("group-season")
def one_season(device: Device, *, id: GroupId, period: PeriodName) -> SeasonTable:
    return season_table(_ledger(device, id), Period.parse(period), device.today)


# Its people.


@question("group-who")
def who(device: Device, *, id: GroupId) -> Introduction:
    group, owner = _group(device, id), device.journal.people.owner
    members = group.ledger.members
    return {
        "me": members.profile(group.me) if group.me else None,
        "faces": [] if group.me else faces(group.ledger, members.profiles(), device.today),
        "ownerName": owner.name,
        "ownerFace": owner.face,
    }


@question("group-namesakes")
def namesakes(device: Device, *, id: GroupId, name: PlayerName) -> list[MemberFace]:
    """Those to ask about, before a typed name is taken for someone new."""
    ledger = _ledger(device, id)
    return [with_record(ledger, one, device.today) for one in ledger.members.named(name)]


@update("group-claim")
def claim(
    device: Device, *, id: GroupId, person: MemberId | None, name: PlayerName, face: Face | None
) -> None:
    """Says who this browser is: a member, or with no `person` someone new."""
    group = _group(device, id)
    members = group.ledger.members
    group.me = person = members.require(person) if person else members.add(name, face)
    members.hide(person, False, device.now)
    _name_owner(device, group)


@update("group-disclaim")
def disclaim(device: Device, *, id: GroupId) -> None:
    _group(device, id).me = None


@question("group-member")
def member(device: Device, *, id: GroupId, person: MemberId) -> MemberCard:
    return member_card(_ledger(device, id), person, device.today)


@question("group-person")
def edited_person(device: Device, *, id: GroupId, person: MemberId) -> PersonSheet:
    return person_sheet(_group(device, id), person)


@update("group-describe")
def describe_person(
    device: Device, *, id: GroupId, person: MemberId, name: PlayerName, face: Face | None
) -> None:
    group = _group(device, id)
    group.ledger.members.describe(person, name, face, device.now)
    if group.ledger.members.resolve(person) == group.me:
        _name_owner(device, group)


@update("group-merge")
def merge(device: Device, *, id: GroupId, person: MemberId, into: MemberId) -> None:
    _ledger(device, id).members.merge(person, into, device.now)


@update("group-split")
def split(device: Device, *, id: GroupId, person: MemberId) -> None:
    _ledger(device, id).members.split(person, device.now)


@update("group-hide")
def hide(device: Device, *, id: GroupId, person: MemberId, hidden: bool) -> None:
    _ledger(device, id).members.hide(person, hidden, device.now)


def _name_owner(device: Device, group: Group) -> None:
    me = group.ledger.members.profile(group.me or "")
    device.journal.people.name_owner(me["name"], me["face"])


# Its matches.


@question("group-matches")
def matches(device: Device, *, id: GroupId, most: int) -> MatchList:
    return match_list(_ledger(device, id), most, device.today)


@question("group-doubts")
def doubts(device: Device, *, id: GroupId) -> MatchList:
    ledger, today = _ledger(device, id), device.today
    return {"matches": describe(ledger, doubtful(ledger, today, device.now), today), "hasMore": False}


@question("group-recognise")
def recognise_people(device: Device, *, id: GroupId, people: Participants) -> list[Participant]:
    return recognise(_group(device, id), people)


@question("group-result-form")
def result_form(
    device: Device, *, id: GroupId, match: MatchId | None, day: Day | None, people: Participants
) -> ResultForm:
    """For what has been filled in so far."""
    group, today = _group(device, id), device.today
    ledger, members = group.ledger, group.ledger.members
    chosen = [one["id"] or "" for one in people]
    winner = next((one["id"] for one in people if one["place"] == 1), None)
    twin = twin_of(ledger, day, chosen, winner, group.phone) if day and winner and not match else None
    offered = (
        one
        for one in members.profiles(hidden=True)
        if one["id"] in chosen or not members.is_hidden(one["id"])
    )
    return {
        "faces": faces(ledger, offered, today),
        "twin": members.profile(twin.by or "")["name"] if twin else None,
        "match": describe(ledger, [ledger.require_match(match)], today)[0] if match else None,
    }


@update("group-write-result")
def write_result(
    device: Device,
    *,
    id: GroupId,
    match: MatchId | None,
    game: Annotated[str, AtMost(64)],
    rules: RulesText | None,
    day: Day,
    people: Participants,
) -> None:
    """Corrects a `match`, or else enters a `game`, which counts once however often it is entered."""
    group = _group(device, id)
    played = Rules.parse(rules) if rules else group.ledger.rules
    enter_result(
        group,
        match=match,
        game=game,
        rules=played,
        day=day,
        people=people,
        today=device.today,
        now=device.now,
    )


@update("group-strike")
def strike(device: Device, *, id: GroupId, match: MatchId, struck: bool) -> None:
    group = _group(device, id)
    by = group.ledger.members.require(group.me or "") if struck else None
    group.ledger.strike(match, by, device.now)


@update("group-keep-both")
def keep_double(device: Device, *, id: GroupId, match: MatchId) -> None:
    keep_both(_ledger(device, id), match, device.now)


# The group itself, and its link.


@question("group-sheet")
def sheet(device: Device, *, id: GroupId) -> GroupSheet:
    group = _group(device, id)
    ledger, members = group.ledger, group.ledger.members
    everyone = faces(ledger, members.profiles(hidden=True), device.today)
    return {
        "name": group.name,
        "link": str(group.link),
        "rules": rules_view(ledger.rules),
        "me": members.profile(group.me) if group.me else None,
        "members": [one for one in everyone if not members.is_hidden(one["id"])],
        "hidden": [one for one in everyone if members.is_hidden(one["id"])],
        "sync": device.part(Sync).status(group.link),
    }


@update("group-found")
def found(
    device: Device, *, name: PlayerName, rules: RulesText, relays: Annotated[list[RelayAddress], AtMost(16)]
) -> LinkText:
    return str(device.part(Groups).found(name, Invitation.fresh(tuple(relays)), rules, device.now).link)


@update("group-rename")
def rename(device: Device, *, id: GroupId, name: PlayerName) -> None:
    _ledger(device, id).rename(name, device.now)


@update("group-choose-rules")
def choose_rules(device: Device, *, id: GroupId, rules: RulesText) -> None:
    _ledger(device, id).choose_rules(Rules.parse(rules), device.now)


@update("group-forget")
def forget(device: Device, *, id: GroupId) -> None:
    device.part(Visits).forget(_group(device, id).links)
    device.part(Groups).forget(id)


@update("group-change-link")
def change_link(device: Device, *, id: GroupId) -> LinkText:
    return str(_group(device, id).change_link())


@question("group-replaced-link")
def replaced_link(device: Device, *, link: LinkText) -> ReplacedLink:
    opened = Invitation.parse(link)
    group, by = device.part(Groups).behind(opened), device.part(Sync).status(opened)["replacedBy"] or ""
    if group is None:
        return {"state": "marked", "by": by, "group": None, "name": "", "newLink": None}
    state = group.state_of(opened)
    if state == "current" or (state == "replaced" and group.replacement):
        return {"state": "marked", "by": by, "group": group.id, "name": group.name, "newLink": None}
    return {
        "state": "rival" if state == "rival" else "left",
        "by": by,
        "group": group.id,
        "name": group.name,
        "newLink": str(group.link),
    }


@update("group-use-link")
def use_link(device: Device, *, id: GroupId, link: LinkText) -> LinkText:
    """By the person's own word: a mark can be forged, and only they know who sent them a rival link."""
    group, opened = _group(device, id), Invitation.parse(link)
    group.move_to(opened)
    group.ignores_mark = group.replacement is not None or group.ignores_mark
    return str(group.link)
