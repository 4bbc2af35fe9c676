"""Chooses between the device's people and a group's members. Only a group brings in `friends`."""

from pife_core.device.device import Device
from pife_core.errors import IllegalMoveError
from pife_core.messages.people import GroupChoice
from pife_core.scorekeeper.accounts import account_of_match
from pife_core.scorekeeper.book import Scorebook
from pife_core.scorekeeper.roster import DevicePeople, Roster
from pife_core.table import Match
from pife_core.table.seats import group_of


def roster_of(device: Device, group: str | None) -> Roster:
    """A group that this device has left gives way to its own people."""
    if group is not None:
        from pife_core.friends.scoring import members_of

        if members := members_of(device, group):
            return members
    return DevicePeople(device)


def has_groups(device: Device) -> bool:
    return bool(device.storage.keys("group:"))


def group_choices(device: Device) -> list[GroupChoice]:
    if not has_groups(device):
        return []
    from pife_core.friends.scoring import choices

    return choices(device)


def follow_match(device: Device, match: Match) -> None:
    """Counts a round that has ended on a shared device, unless it is counted already."""
    book = device.part(Scorebook)
    earlier = book.contents.accounts.get(match.id)
    if earlier and earlier.revision >= match.scores.number - 1:
        return
    account = account_of_match(match, earlier, device.today, device.now // 1000)
    roster = roster_of(device, group_of(match.seats))
    counts = roster.group == group_of(match.seats) and not roster.is_outrun(match.id, account.revision)
    try:
        if counts:
            roster.count(account)
    except IllegalMoveError:
        counts = False
    if not counts:
        # The round has been played, and cannot be refused. What its group cannot take stays here.
        match.seats = DevicePeople(device).enrol(match.seats)
        account = account._replace(players=match.seats)
    book.keep_account(account)
