"""The ways in which a browser comes to host a room."""

from pife_core.errors import IllegalMoveError
from pife_core.friends.fair_deal import NextShuffle
from pife_core.friends.group.group import Group
from pife_core.friends.group.labels import Labels
from pife_core.friends.host.admission import profile_of
from pife_core.friends.host.dealer import Dealer
from pife_core.friends.host.records import Records
from pife_core.friends.host.room import Room
from pife_core.friends.host.roster import Member, Roster
from pife_core.friends.host.seating import valid_setup
from pife_core.friends.host.terms import LAST_TERM, Term
from pife_core.messages.hosting import Setup
from pife_core.messages.room import PublicKey
from pife_core.rules import MAX_SEATS, MIN_SEATS


def new_room(host: Member, setup: Setup, records: Records, now: int) -> Room:
    roster = Roster(valid_setup(setup), host.key, labels=Labels.of(records.ledger))
    roster.admit(host)
    room = Room(roster, Dealer(roster), Term(1), records)
    records.welcome(profile_of(host), now)
    if records.group:
        room.term.begin_in_doubt(now)
    room.start_afresh(now)
    return room


def group_setup(group: Group) -> Setup:
    rules = str(group.ledger.rules)
    return {
        "rules": rules,
        "deal": None,
        "size": MIN_SEATS,
        "open": MAX_SEATS,
        "bots": [],
        "choseSize": False,
    }


def make_groups(room: Room, group: Group) -> None:
    """A table that has been given a name has no bot from its next match on, unless the host asked for one."""
    room.records.group = group
    for member in room.roster.members:
        room.records.meet(profile_of(member))
    if not room.roster.setup["choseSize"]:
        room.roster.least_size, room.roster.setup["open"] = MIN_SEATS, MAX_SEATS


def follow_on(room: Room, last: Room) -> None:
    """A group's new evening follows its last, and still owes people the rounds that they slept through."""
    room.term.number = min(last.term.number + 1, LAST_TERM)
    room.dealer.uncollected = last.dealer.uncollected


def take_over(room: Room, key: PublicKey, now: int) -> None:
    """Makes one of its guests the host of a room that was handed over whole, or read from a checkpoint."""
    roster, former = room.roster, room.roster.host
    heir = roster.with_key(key)
    if heir is None:
        raise IllegalMoveError("not-at-table", "only someone at the table can take it over")
    was_handed_over = room.term.successor == key
    former.away = former.stand_in = former.in_doubt = True
    former.left = was_handed_over
    heir.away = heir.left = heir.stand_in = heir.in_doubt = False
    roster.host_key = key
    for member in roster.members:
        member.heard = 0
    room.term = Term(min(room.term.number + 1, LAST_TERM), None if was_handed_over else former.key)
    room.term.begin_in_doubt(now)
    # The last host knows the old secret, and the new one gave a value for it.
    room.dealer.shuffle = NextShuffle()
    room.start_afresh(now)
