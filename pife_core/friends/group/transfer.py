"""Groups in an export, and what an import adds to them."""

from contextlib import suppress
from copy import copy
from typing import NamedTuple, TypedDict

from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.fields import Field
from pife_core.friends.group.careers import played_together
from pife_core.friends.group.documents import read_contents, write_group
from pife_core.friends.group.group import Group, read_group_id
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.ledger import Ledger
from pife_core.friends.invitation import Invitation
from pife_core.messages.ledger import GroupId, GroupImport, LinkText, MemberId, Profile


class ExportedGroup(TypedDict):
    """`me` is the device's owner in it, if they have said who they are."""

    id: GroupId
    document: str | None
    link: LinkText
    me: Profile | None


class Incoming(NamedTuple):
    """A group from a file, validated."""

    id: GroupId
    lines: list[str]
    link: Invitation
    me: Profile | None


def export_group(group: Group) -> ExportedGroup:
    me = group.ledger.members.as_entered(group.claimed) if group.claimed and group.me else None
    return {
        "id": group.id,
        "document": write_group(group, for_export=True),
        "link": str(group.link),
        "me": me,
    }


def read_exported(portable: ExportedGroup) -> Incoming:
    group_id, lines = read_group_id(Field(portable["id"], "group")), []
    if portable["document"]:
        contents = read_contents(portable["document"])
        if contents.id != group_id:
            raise Field(None, "group").refusal("the id of its ledger")
        lines = Ledger(contents.lines).lines()
    return Incoming(group_id, lines, Invitation.parse(portable["link"]), portable["me"])


def read_lone_document(groups: Groups, text: str) -> Incoming:
    """A `pife-group` by itself. One that holds no link can only join a group that is here."""
    group_id, lines, browser = read_contents(text)
    ledger = Ledger(lines)
    if browser is None:
        return Incoming(group_id, ledger.lines(), groups.get(group_id).link, None)
    me = ledger.members.as_entered(browser["me"]) if browser["me"] else None
    return Incoming(group_id, ledger.lines(), Invitation.parse(browser["link"]), me)


def gain_from(groups: Groups, incoming: Incoming, now: int) -> GroupImport | None:
    """What `take_in` would do, with nothing changed. None if it would do nothing and refuse nothing."""
    mine = groups.find(incoming.id)
    trial = copy(mine) if mine else Group(incoming.id, link=incoming.link)
    trial.ledger, trial.former_links = Ledger.restore(trial.ledger.lines()), [*trial.former_links]
    before = trial.ledger.revision, trial.link, trial.claimed
    gain = _join(trial, incoming, now)
    if mine is None or trial.link != mine.link:
        return {**gain, "link": str(trial.link)}
    is_changed = before != (trial.ledger.revision, trial.link, trial.claimed)
    return gain if is_changed or gain["refusedPeople"] or gain["refusedMatches"] else None


def take_in(groups: Groups, incoming: Incoming, now: int) -> None:
    """It never raises: whatever there is no room for is left out."""
    # The lines were validated as they were read. Doing so again for every group would outlast a request.
    new = Group(incoming.id, Ledger.restore(incoming.lines), incoming.link)
    _join(groups.find(incoming.id) or groups.add(new), incoming, now)


def _join(group: Group, incoming: Incoming, now: int) -> GroupImport:
    ledger, had = group.ledger, {dated.id for dated in group.ledger.dated()}
    if group.is_superseded_by(incoming.lines):
        group.follow(incoming.link)
    joined = ledger.join(incoming.lines)
    ledger.authored += len(joined.taken)  # no other phone has heard of these just now
    if me := incoming.me:
        with suppress(IllegalMoveError, MalformedError):  # no room for them, or no name
            ledger.members.meet(me["id"], me["name"], me["face"])
            _recognise(group, me["id"], now)
    return {
        "name": group.name,
        "matches": sum(dated.id not in had for dated in ledger.dated()),
        "link": None,
        "refusedPeople": joined.refused_people,
        "refusedMatches": joined.refused_matches,
    }


def _recognise(group: Group, former: MemberId, now: int) -> None:
    """Someone who joined afresh on a new phone, and then imports their old one, is one member.

    The file may also be a relative's, so the two need a like name, and must not have played each other.
    """
    ledger, me = group.ledger, group.me
    if me is None:
        group.me = former
    elif (former := ledger.members.resolve(former)) != me and not played_together(ledger, me, former):
        namesakes = ledger.members.named(ledger.members.profile(me)["name"])
        if any(one["id"] == former for one in namesakes):
            ledger.members.merge(me, former, now)
