"""Takes a room apart into what all may read and what each browser may."""

from typing import NamedTuple

from pife_core.device.past import PastRound
from pife_core.friends.fair_deal import commitment_of
from pife_core.friends.host.admission import profile_of
from pife_core.friends.host.dealer import Deal
from pife_core.friends.host.documents import write_checkpoint, write_room
from pife_core.friends.host.events import Event
from pife_core.friends.host.room import Room
from pife_core.friends.host.roster import Member
from pife_core.messages.hosting import Outgoing, Time
from pife_core.messages.ledger import MemberId, Profile
from pife_core.messages.room import (
    Admission,
    Bulletin,
    GroupNews,
    Lobby,
    OpenClaim,
    OwnPart,
    Person,
    PublicKey,
    PublicTable,
    Step,
)
from pife_core.messages.seat import TableView
from pife_core.rules import Rules
from pife_core.table.rules_view import rules_view
from pife_core.table.seats import as_players
from pife_core.table.views import view_for


class RoomAnswer(NamedTuple):
    """How things stand, with the host's own part, and anything that is to be published."""

    bulletin: Bulletin
    own: OwnPart
    outgoing: Outgoing | None


def answer(room: Room, event: Event, time: Time) -> RoomAnswer:
    next_in = room.handle(event, time)
    bulletin = _bulletin(room, next_in or 0)
    outgoing = None if next_in is None else _outgoing(room, bulletin)
    return RoomAnswer(bulletin, _part(room, bulletin, room.roster.host), outgoing)


def _outgoing(room: Room, bulletin: Bulletin) -> Outgoing:
    admissions = room.admissions
    outside: dict[PublicKey, Admission] = admissions.turned_away | {
        key: "claim-refused" if claim.refused else "claiming"
        for key, claim in admissions.claims.by_key.items()
    }
    admissions.turned_away = {}
    parts: dict[PublicKey, OwnPart] = {
        key: {"admission": admission, "id": None, "heard": 0, "asked": False, "now": {}, "before": None}
        for key, admission in outside.items()
    }
    for guest in room.roster.guests:
        parts[guest.key] = _part(room, bulletin, guest)
        if guest.key in admissions.claims.by_key:
            parts[guest.key]["admission"] = outside[guest.key]
    is_handing_over = room.term.successor is not None and not room.is_over
    handover = write_room(room) if is_handing_over else None
    return {
        "number": room.number,
        "term": room.term.number,
        "bulletin": bulletin,
        "parts": parts,
        "handover": handover,
    }


def _bulletin(room: Room, next_in: int) -> Bulletin:
    dealer, heir = room.dealer, room.heir
    is_before_owed = any(_is_result_owed(room, member) for member in room.roster.members)
    latest = dealer.ended.match if dealer.ended else None
    return {
        "nextIn": next_in,
        "closed": room.is_closed,
        "host": room.roster.host.id,
        "heir": heir.id if heir else None,
        "successor": room.term.successor,
        "people": [_person(room, member) for member in room.roster.members],
        "claims": _claims(room),
        "said": room.chat.recent(room.now),
        "wait": room.waits.current(room.now),
        "lobby": None if dealer.deal else _lobby(room),
        "now": _public(dealer.deal, dealer.run) if dealer.deal else None,
        "before": _public(dealer.ended, []) if dealer.ended and is_before_owed else None,
        "finished": dealer.uncollected,
        "commitment": dealer.shuffle.commitment,
        "deals": dealer.deals,
        "evening": {
            "lines": room.records.lines([member.id for member in room.roster.members]),
            "standings": room.records.standings(latest, room.roster.labels, all_time=False),
        },
        "group": _group(room, latest),
        "match": dealer.unfinished,
        "checkpoint": write_checkpoint(room),
    }


def _person(room: Room, member: Member) -> Person:
    table = room.dealer.table
    is_seat_out = (
        table is not None and member.reserved is not None and not table.scores.lives[member.reserved]
    )
    return {
        **profile_of(member),
        "label": room.roster.label_of(member),
        "seat": member.seat,
        "reserved": member.reserved,
        "waitsForMatch": is_seat_out and table is not None and table.champion is None,
        "staysOut": member.stays_out,
        "away": member.away,
        "left": member.left,
        "standIn": member.stand_in and member.seat is not None,
        "reentry": member.reentry,
        "ready": member.ready,
    }


def _claims(room: Room) -> list[OpenClaim]:
    return [
        {
            "id": claim.id,
            "person": _claimed(room, claim.person),
            "confirmed": claim.confirmed,
            "needsConsent": claim.needs_consent(room.roster.with_id(claim.person)),
        }
        for claim in room.admissions.claims.open
    ]


def _claimed(room: Room, person: MemberId) -> Profile:
    if member := room.roster.with_id(person):
        return {**profile_of(member), "name": room.roster.label_of(member)}
    return room.records.ledger.members.as_entered(person)


def _lobby(room: Room) -> Lobby:
    setup = room.roster.setup
    return {
        "rules": rules_view(Rules.parse(setup["rules"])),
        "seats": as_players(room.roster.seats()),
        "open": setup["open"],
        "numbered": setup["deal"] is not None,
        "dealing": room.dealer.interrupted is not None,
    }


def _group(room: Room, latest: str | None) -> GroupNews | None:
    group = room.records.group
    if group is None:
        return None
    members = room.roster.members
    return {
        "id": group.id,
        "refused": [one.name for one in members if one.name and one.id not in group.ledger.members],
        "isFull": room.records.is_full,
        # Only a match's ending shows them, and adding up ten years must not hold up a move.
        "standings": room.records.standings(latest, room.roster.labels, all_time=True)
        if _has_champion(room.dealer.ended)
        else [],
    }


def _has_champion(deal: Deal | None) -> bool:
    return deal is not None and deal.table.champion is not None


def _public(deal: Deal, run: list[Step]) -> PublicTable:
    table, reveal = deal.table, deal.reveal
    is_over = table.due is None
    return {
        "view": view_for(table, None),
        "run": run,
        "link": PastRound.of(table).to_link() if is_over else None,
        "shuffle": {
            "numbered": table.deal is not None,
            "commitment": commitment_of(reveal) if reveal else None,
            "reveal": reveal if is_over else None,
        },
    }


def _part(room: Room, bulletin: Bulletin, member: Member) -> OwnPart:
    deal, ended, now, before = room.dealer.deal, room.dealer.ended, bulletin["now"], bulletin["before"]
    is_owed = _is_result_owed(room, member)
    return {
        "admission": "in",
        "id": member.id,
        "heard": member.heard,
        "asked": member.id in room.roll_call,
        "now": _own_fields(deal, now["view"], member.id) if deal and now else {},
        "before": _own_fields(ended, before["view"], member.id) if ended and before and is_owed else None,
    }


def _is_result_owed(room: Room, member: Member) -> bool:
    """The last result, once the table has gone on, to someone here who played it and has not dismissed it."""
    ended = room.dealer.ended
    if ended is None or ended is room.dealer.deal or member.id not in ended.players:
        return False
    return member.ready != ended.table.round_id and (not member.away or member is room.roster.host)


def _own_fields(deal: Deal, public: TableView, person: MemberId) -> dict[str, object]:
    """The table as all see it travels once. A seat's view travels as what differs from that."""
    seat = deal.seat_of(person)
    if seat is None:
        return {}
    view = view_for(deal.table, seat)
    if view["result"] and view["result"]["fate"] in ("won", "lost", "folded") and person not in deal.players:
        view["result"]["fate"] = "none"  # it was the stand-in's round
    shared: dict[str, object] = {**public}
    return {key: value for key, value in view.items() if value != shared[key]}
