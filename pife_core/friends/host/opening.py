"""The ways in which a browser comes to host a room."""

from pife_core.errors import IllegalMoveError
from pife_core.friends.group.group import Group, required_name
from pife_core.friends.host.admission import profile_of
from pife_core.friends.host.dealer import Dealer
from pife_core.friends.host.fair_deal import NextShuffle
from pife_core.friends.host.room import Room, valid_setup
from pife_core.friends.host.roster import Member, Roster
from pife_core.friends.host.terms import LAST_TERM, Term
from pife_core.messages.groups import MemberId
from pife_core.messages.hosting import Setup
from pife_core.messages.room import PublicKey
from pife_core.rules import MAX_SEATS


def new_room(
    key: PublicKey,
    person: MemberId | None,
    name: str,
    face: int | None,
    setup: Setup,
    group: Group | None,
    now: int,
) -> Room:
    roster = Roster(valid_setup(setup), key)
    room = Room(roster, Dealer(roster), Term(1))
    if group:
        room.records.join_group(group)
        room.term.begin_in_doubt(now)
    host = room.admissions.newcomer(key, person, name, face) or Member(key[:8], key, required_name(name))
    roster.admit(host)
    room.records.describe(profile_of(host), now)
    host.edited = min(room.records.evening.people[host.id].version, now - 1)
    room.now = now
    room.remember_setup()
    return room


def group_setup(group: Group) -> Setup:
    """The table that the group last played at."""
    settings = group.ledger.settings
    rules, size = (settings.rules, settings.seats) if settings else ("base", 4)
    return {"rules": rules, "deal": None, "size": size, "open": MAX_SEATS, "bots": ["normal"]}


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
