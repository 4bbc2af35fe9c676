"""Games round one device, with real cards or without, that count for a group as they are played."""

from collections.abc import Mapping, Sequence
from copy import copy

from pife_core.actions import SeatIndex
from pife_core.device.device import Device
from pife_core.device.people import OWNER
from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.friends.group.entries import Placing
from pife_core.friends.group.group import Group
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.results import Result, match_id, write_scored
from pife_core.friends.invitation import Invitation
from pife_core.messages.people import Candidate, GroupChoice
from pife_core.rules import Rules
from pife_core.scorekeeper.accounts import Account
from pife_core.scorekeeper.book import Contents, Scorebook
from pife_core.scorekeeper.roster import DevicePeople, described
from pife_core.table.seats import Seat, group_of, people, recognised


class GroupMembers:
    """A group as a `Roster`."""

    def __init__(self, device: Device, group: Group) -> None:
        self.group: str | None = group.id
        self.name = group.name
        self._device, self._group, self._members = device, group, group.ledger.members

    def offered(self) -> list[str]:
        return [profile["id"] for profile in self._members.profiles()]

    def describe(self, person: str) -> Candidate | None:
        return {**self._members.profile(person), "seat": None} if person in self._members else None

    def seat(self, person: str) -> Seat:
        profile = self._members.profile(self._members.require(person))
        owner = OWNER if profile["id"] == self._group.me else None
        return Seat(profile["name"], None, profile["face"], owner, self.group, profile["id"])

    def who(self, seat: Seat) -> str:
        return self._members.resolve(seat.member or "")

    def recognise(self, seats: Sequence[Seat]) -> dict[SeatIndex, str]:
        tapped = [self.who(seat) if seat.group == self.group else None for seat in seats]
        return recognised(
            seats, tapped, {one["id"]: one["name"] for one in self._members.profiles(hidden=True)}
        )

    def enrol(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        found = self.recognise(seats)
        newcomers = [index for index in people(seats) if index not in found]
        if not all(seats[index].name for index in newcomers):
            raise MalformedError("nameless-member", "everyone in a group's match needs a name")
        self._members.require_room([seats[index].name for index in newcomers])
        for index in found.keys() - {at for at, seat in enumerate(seats) if seat.member}:
            self._members.hide(
                found[index], False, self._device.now
            )  # their name was typed, so they are back
        found |= {index: self._members.add(seats[index].name, seats[index].face) for index in newcomers}
        seated = tuple(self.seat(found[at]) if at in found else seat for at, seat in enumerate(seats))
        device_people = self._device.journal.people
        for seat in seated:
            if seat.person == OWNER and not device_people.owner.name:
                device_people.name_owner(seat.name, seat.face)
        return seated

    def count(self, account: Account) -> None:
        results = []
        for played in account.days:
            placings = [
                Placing(person, *finish) for person, finish in account.finishes(_member, [played]).items()
            ]
            finishers = len(placings) if account.places else None
            results.append(Result(played.day, account.started * 1000, played.rounds, placings, finishers))
        rules, group = Rules.parse(account.rules), self._group
        write_scored(group.ledger, account.id, account.revision, account.venue, rules, results, group.writer)

    def is_outrun(self, game: str, revision: int) -> bool:
        if (held := self._group.ledger.account(match_id(game))) is None:
            return False
        # A scored match can be undone after its end. One that the engine played cannot.
        return held.version > revision or (
            held.venue == "device" and held.is_over and held.version < revision
        )


def members_of(device: Device, group_id: str) -> GroupMembers | None:
    group = device.part(Groups).find(group_id)
    return GroupMembers(device, group) if group else None


def choices(device: Device) -> list[GroupChoice]:
    named = (group for group in device.part(Groups).all() if group.name)
    return [{"id": group.id, "name": group.name, "rules": str(group.ledger.rules)} for group in named]


def rename_me(device: Device, name: str, face: int | None) -> None:
    for group in device.part(Groups).all():
        if me := group.me:
            kept = group.ledger.members.profile(me)["face"]
            group.ledger.members.describe(me, name, kept if face is None else face, device.now)


def recount(device: Device) -> None:
    """After an import, which may have brought another copy of a game that a group counts."""
    contents = device.part(Scorebook).contents
    for account in filter(None, map(contents.accounts.get, contents.games)):
        if members := members_of(device, account.group or ""):
            members.count(account)


def found_from_tally(device: Device, name: str, names: Mapping[str, str], relays: tuple[str, ...]) -> str:
    """The tally's matches move to a new group, and those that can still change go on counting there."""
    book, local = device.part(Scorebook), DevicePeople(device)
    if not (tally := book.tally):
        raise IllegalMoveError("empty-tally", "no match has been kept on this device")
    games = [game for game in book.contents.games.values() if group_of(game.players) is None]
    match = device.shared_match
    shared = match if match and any(account.id == match.id for account in tally) else None
    tables = [account.players for account in tally] + [game.players for game in games]
    everyone = {local.who(seat): described(local, seat) for seats in tables for seat in seats if not seat.bot}

    group = Group(link=Invitation.fresh(relays))
    group.ledger.rename(name, device.now)
    group.ledger.choose_rules(Rules.parse(tally[-1].rules), device.now)
    roster, known = GroupMembers(device, group), device.journal.people.known
    called = {person: one["name"] or names.get(person, "") for person, one in everyone.items()}
    played = {local.who(seat) for account in tally for seat in account.players if not seat.bot}
    if not all(called[person] for person in played):
        raise MalformedError("nameless-member", "everyone in a group's match needs a name")
    ids = {
        person: group.ledger.members.add(one, everyone[person]["face"])
        for person, one in called.items()
        if one
    }
    group.me = ids.get(OWNER)

    def moved(seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(
            seat if seat.bot else seat._replace(group=group.id, member=ids[local.who(seat)]) for seat in seats
        )

    accounts = {account.id: account._replace(players=moved(account.players)) for account in tally}
    for account in accounts.values():
        roster.count(account)
    # Nothing below can be refused.
    for person in ids.keys() & known.keys():
        device.journal.people.edit(person, called[person], known[person].face)
        group.ledger.members.hide(ids[person], known[person].hidden, device.now)
    kept = dict(book.contents.games)
    for game in games:
        if all(local.who(seat) in ids for seat in game.players):
            kept[game.id] = copy(game)
            kept[game.id].rewrite(game.log, moved(game.players))
            if game.id in accounts:
                accounts[game.id] = book.account_of(kept[game.id])
    book.replace(Contents(kept, book.contents.accounts | accounts, book.contents.named.union(accounts)))
    if shared:
        shared.seats = moved(shared.seats)
    device.identify_players()
    return str(device.part(Groups).add(group).link)


def _member(seat: Seat) -> str:
    """As they were entered, so that a merge can be split again."""
    return seat.member or ""
