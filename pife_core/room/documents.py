"""A room as a `pife-hosted` document: whole, or as a checkpoint with no secret in it. See docs/formats.md."""

from typing import Annotated, Any, TypeVar

from pife_core.device.documents import parse_json, seal, unseal
from pife_core.device.saves import read_table, write_table
from pife_core.fields import Field, Json
from pife_core.ledger.entries import is_id
from pife_core.ledger.ledger import Ledger
from pife_core.messages.groups import GroupId, LedgerLine, MemberId
from pife_core.messages.hosting import Setup
from pife_core.messages.room import MOST_PRESENT, MOST_UNCOLLECTED, FinishedRound, Hex32, PublicKey, Reveal
from pife_core.messages.values import AtMost, read_as
from pife_core.names import tidy_name
from pife_core.room.credit import Hand, Stint, Tally
from pife_core.room.dealer import Deal, Dealer, without_cards
from pife_core.room.fair_deal import NextShuffle
from pife_core.room.group import Group, read_group_id
from pife_core.room.records import Records
from pife_core.room.room import Room, valid_setup
from pife_core.room.roster import Member, Roster
from pife_core.room.terms import LAST_TERM, Term
from pife_core.table.friends import FriendsTable

T = TypeVar("T")

_MOST_STINTS = 200
_MOST_REMOVED = 100


def write_room(room: Room) -> str:
    dealer = room.dealer
    secrets = {
        "deal": _write_deal(dealer.deal),
        "ended": None if dealer.ended is dealer.deal else _write_deal(dealer.ended),
        "next": dealer.shuffle.reveal(),
        "successor": room.term.successor,
        "predecessor": room.term.predecessor,
    }
    return seal("hosted", {**_public(room, dealer.interrupted), "secrets": secrets})


def write_checkpoint(room: Room) -> str:
    """What any guest may hold, and carry on from: the people, the rules and the score."""
    table = room.dealer.deal.table if room.dealer.deal else room.dealer.interrupted
    match = without_cards(table) if table and table.champion is None else None
    return seal(
        "hosted", {**_public(room, match), "setup": {**room.roster.setup, "deal": None}, "secrets": None}
    )


def read_room(text: str, groups: dict[GroupId, Group]) -> Room:
    """A room that is a group's takes that group from `groups`, or adds it there."""
    room, group_id = unseal("hosted", text, _read_room)
    if group_id:
        room.records.join_group(groups.setdefault(group_id, Group(group_id)))
    return room


def migrate_room(stored: str, key: PublicKey, now: int) -> Room:
    """From version 1, in which the page kept the people, and a document held only the table."""
    field = Field(parse_json(stored), "hosting")
    setup = Field({**field["setup"].members(), "rules": field["setup"]["rules"]["text"].value}, "setup")
    roster = Roster(_read_setup(setup), key, removed=_read_keys(field["removed"]))
    for person in field["people"].items(1, MOST_PRESENT):
        own_key = person["key"].text(64) or key
        renamed = {"id": own_key[:8], "key": own_key, "reserved": person["promised"].value}
        renamed |= {"stand_in": person["standIn"].value}
        defaults = vars(Member("", "", ""))
        roster.members.append(_read_member(Field(defaults | person.members() | renamed, person.path)))
    dealer, records = Dealer(roster), Records()
    for member in roster.members:
        records.describe({"id": member.id, "name": member.name, "face": None}, now)
    if field["document"].given:
        table = unseal("hosted", field["document"].text(len(stored)), lambda old: _read_table(old["table"]))
        holders = [roster.in_seat(seat) for seat in range(len(table.seats))]
        dealer.deal = Deal(table, [Hand(holder.id if holder else None) for holder in holders], None)
        dealer.tally = Tally([0] * len(table.seats))
    _require_sound(roster, dealer, field)
    return Room(roster, dealer, Term(1), records, field["number"].number())


def _public(room: Room, match: FriendsTable | None) -> Json:
    roster, dealer, group = room.roster, room.dealer, room.records.group
    return {
        "term": room.term.number,
        "number": room.number,
        "host": roster.host_key,
        "setup": roster.setup,
        "people": [vars(member) for member in roster.members],
        "removed": roster.removed,
        "group": group.id if group else None,
        "evening": room.records.evening_lines(),
        "uncollected": dealer.uncollected,
        "deals": dealer.deals,
        "roundsDealt": dealer.tally.rounds_dealt,
        "stints": [vars(stint) for stint in dealer.tally.stints],
        "match": write_table(match) if match else None,
    }


def _write_deal(deal: Deal | None) -> Json | None:
    if deal is None:
        return None
    hands = [vars(hand) for hand in deal.hands]
    return {"table": write_table(deal.table), "hands": hands, "reveal": deal.reveal, "players": deal.players}


def _read_room(field: Field) -> tuple[Room, GroupId | None]:
    members = [_read_member(item) for item in field["people"].items(1, MOST_PRESENT)]
    roster = Roster(
        _read_setup(field["setup"]), _read_key(field["host"]), members, _read_keys(field["removed"])
    )
    dealer = Dealer(
        roster,
        interrupted=_read_table(field["match"]) if field["match"].given else None,
        tally=Tally(
            [item.number() for item in field["roundsDealt"].items(0, 8)],
            [_read_record(item, Stint) for item in field["stints"].items(0, _MOST_STINTS)],
        ),
        deals=field["deals"].number(),
        uncollected=_read(field["uncollected"], Annotated[list[FinishedRound], AtMost(MOST_UNCOLLECTED)]),
    )
    term = Term(field["term"].number(1, LAST_TERM))
    if (secrets := field["secrets"]).given:
        dealer.deal, dealer.ended = _read_deal(secrets["deal"]), _read_deal(secrets["ended"])
        if dealer.deal and dealer.deal.table.due is None:
            dealer.ended = dealer.deal
        gathered: Reveal = _read(secrets["next"], Reveal)
        values = {each["person"]: each["value"] for each in gathered["contributions"]}
        dealer.shuffle = NextShuffle(gathered["secret"], values)
        term.successor = _read(secrets["successor"], Hex32 | None)
        term.predecessor = _read(secrets["predecessor"], Hex32 | None)
    _require_sound(roster, dealer, field)
    records = Records(Ledger(_read(field["evening"], Annotated[list[LedgerLine], AtMost(400)])))
    group_id = read_group_id(field["group"]) if field["group"].given else None
    return Room(roster, dealer, term, records, field["number"].number()), group_id


def _require_sound(roster: Roster, dealer: Dealer, field: Field) -> None:
    """A checkpoint comes from another browser, so its parts may not agree with each other."""
    members, size = roster.members, roster.setup["size"]
    seats = [member.seat for member in members if member.seat is not None]
    reserved = [member.reserved for member in members if member.reserved is not None]
    unique: list[list[Any]] = [seats, reserved, [one.id for one in members], [one.key for one in members]]
    if any(len(set(items)) < len(items) for items in unique) or max([0, *seats, *reserved]) >= size:
        raise field["people"].refusal("different people in different seats")
    if roster.with_key(roster.host_key) is None:
        raise field["host"].refusal("one of the people")
    table = dealer.deal.table if dealer.deal else dealer.interrupted
    if table and not (len(table.seats) == len(dealer.tally.rounds_dealt) == size and is_id(table.id, 16)):
        raise field["setup"].refusal("that of the match")
    if any(
        stint.seat >= len(dealer.tally.rounds_dealt) or not is_id(stint.person)
        for stint in dealer.tally.stints
    ):
        raise field["stints"].refusal("of people at this table")


def _read_deal(field: Field) -> Deal | None:
    if not field.given:
        return None
    table = _read_table(field["table"])
    hands = [_read_record(item, Hand) for item in field["hands"].items(len(table.seats), len(table.seats))]
    players = _read(field["players"], Annotated[list[MemberId], AtMost(MOST_PRESENT)])
    return Deal(table, hands, _read(field["reveal"], Reveal | None), players)


def _read_member(field: Field) -> Member:
    member = _read_record(field, Member)
    member.name = tidy_name(member.name) or "?"
    if not is_id(member.id):
        raise field["id"].refusal("8 hexadecimal digits")
    _read_key(field["key"])
    return member


def _read_keys(field: Field) -> list[PublicKey]:
    return [_read_key(item) for item in field.items(0, _MOST_REMOVED)]


def _read_key(field: Field) -> PublicKey:
    if not is_id(field.text(64), 64):
        raise field.refusal("64 hexadecimal digits")
    return field.text(64)


def _read_setup(field: Field) -> Setup:
    return valid_setup(_read(field, Setup))


def _read_table(field: Field) -> FriendsTable:
    return read_table(field, {FriendsTable.mode: FriendsTable})


def _read_record(field: Field, record: type[T]) -> T:
    return record(**_read(field, record))


def _read(field: Field, wanted: object) -> Any:
    return read_as(field, wanted)
