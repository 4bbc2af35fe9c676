"""A room as a `pife-hosted` document: whole, or as a checkpoint with no secret in it. See docs/formats.md."""

from typing import Annotated, Any, TypeVar

from pife_core.device.documents import seal, unseal
from pife_core.device.saves import read_table, write_table
from pife_core.fields import Field, Json
from pife_core.friends.fair_deal import NextShuffle, is_well_formed
from pife_core.friends.group.entries import is_id
from pife_core.friends.group.labels import MOST_LABELS, Label, Labels
from pife_core.friends.host.credit import Hand, Stint, Tally
from pife_core.friends.host.dealer import Deal, Dealer, next_round_of
from pife_core.friends.host.records import MOST_IN_AN_EVENING, Records
from pife_core.friends.host.room import Room
from pife_core.friends.host.roster import Member, Roster
from pife_core.friends.host.seating import valid_setup
from pife_core.friends.host.terms import LAST_TERM, Term
from pife_core.messages.hosting import Setup
from pife_core.messages.ledger import LedgerLine, MatchId, MemberId
from pife_core.messages.reading import read_as
from pife_core.messages.room import MOST_PRESENT, MOST_UNCOLLECTED, FinishedRound, Hex32, PublicKey, Reveal
from pife_core.messages.values import AtMost
from pife_core.record import Record
from pife_core.rules import MAX_SEATS, MIN_SEATS
from pife_core.shuffle import SEED_BYTES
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
        "successor": None if room.is_replaced else room.term.successor,
        "passingOn": room.term.is_ending,
        "predecessor": room.term.predecessor,
    }
    return seal("hosted", {**_public(room, dealer.interrupted), "secrets": secrets})


def write_checkpoint(room: Room) -> str:
    """What any guest may hold, and carry on from: the people, the rules and the score."""
    table = room.dealer.table
    match = table if table and table.champion is None else None
    setup = {**room.roster.setup, "deal": None}
    return seal("hosted", {**_public(room, match), "setup": setup, "secrets": None})


def read_room(text: str, records: Records) -> Room:
    """The ledger is no part of the document, since every phone at the table keeps it."""
    return unseal("hosted", text, lambda field: _read_room(field, records))


def _public(room: Room, match: FriendsTable | None) -> Json:
    roster, dealer = room.roster, room.dealer
    return {
        "term": room.term.number,
        "number": room.number,
        "host": roster.host_key,
        "setup": roster.setup,
        "leastSize": roster.least_size,
        "people": [vars(member) for member in roster.members],
        "removed": roster.removed,
        "labels": roster.labels.given,
        "matches": room.records.matches,
        "uncollected": dealer.uncollected,
        "deals": dealer.deals,
        "matchId": dealer.tally.match,
        "roundsDealt": dealer.tally.rounds_dealt,
        "stints": [vars(stint) for stint in dealer.tally.stints],
        "day": dealer.tally.day,
        "roundsBefore": dealer.tally.rounds_before,
        "match": _write_score(match) if match else None,
    }


def _write_score(table: FriendsTable) -> Json:
    """The match at its latest score, with nothing from which a card could be worked out."""
    table = next_round_of(table) if table.round.outcome else table
    record = Record(table.round.rules, table.standing, bytes(SEED_BYTES), ())
    return {**write_table(table), "deal": None, "botSeed": 0, "record": record.to_json()}


def _write_deal(deal: Deal | None) -> Json | None:
    if deal is None:
        return None
    hands = [vars(hand) for hand in deal.hands]
    return {**vars(deal), "table": write_table(deal.table), "hands": hands}


def _read_room(field: Field, records: Records) -> Room:
    members = [read_member(item) for item in field["people"].items(1, MOST_PRESENT)]
    roster = Roster(
        read_setup(field["setup"]),
        read_key(field["host"]),
        members,
        read_keys(field["removed"]),
        field["leastSize"].number(MIN_SEATS, MAX_SEATS),
        Labels(_read(field["labels"], Annotated[list[Label], AtMost(MOST_LABELS)] | None) or []),
    )
    dealer = Dealer(
        roster,
        interrupted=read_friends_table(field["match"]) if field["match"].given else None,
        tally=Tally(
            field["matchId"].text(16),
            [item.number() for item in field["roundsDealt"].items(0, 8)],
            [_read_record(item, Stint) for item in field["stints"].items(0, _MOST_STINTS)],
            _read(field["day"], int | None),
            _read(field["roundsBefore"], int | None) or 0,
        ),
        deals=field["deals"].number(),
        uncollected=_read(field["uncollected"], Annotated[list[FinishedRound], AtMost(MOST_UNCOLLECTED)]),
    )
    term = Term(field["term"].number(1, LAST_TERM))
    if (secrets := field["secrets"]).given:
        dealer.deal, dealer.ended = _read_deal(secrets["deal"]), _read_deal(secrets["ended"])
        if dealer.deal and dealer.deal.table.due is None:
            dealer.ended = dealer.deal
        gathered = _read_reveal(secrets["next"])
        values = {each["person"]: each["value"] for each in gathered["contributions"]}
        dealer.shuffle = NextShuffle(gathered["secret"], values)
        term.successor = _read(secrets["successor"], Hex32 | None)
        term.is_ending = secrets["passingOn"].flag()
        term.predecessor = _read(secrets["predecessor"], Hex32 | None)
    require_sound(roster, dealer, field)
    # Version 2 had the evening's lines in the document.
    lines = _read(field["evening"], Annotated[list[LedgerLine], AtMost(400)] | None) or []
    matches = _read(field["matches"], Annotated[list[MatchId], AtMost(MOST_IN_AN_EVENING)] | None)
    records.ledger.join(lines)
    records.matches = matches or [line.split(" ")[1] for line in lines if line.startswith("m ")]
    return Room(roster, dealer, term, records, field["number"].number())


def require_sound(roster: Roster, dealer: Dealer, field: Field) -> None:
    """A checkpoint comes from another browser, so its parts may not agree with each other."""
    members, size = roster.members, roster.setup["size"]
    seats = [member.seat for member in members if member.seat is not None]
    reserved = [member.reserved for member in members if member.reserved is not None]
    unique: list[list[Any]] = [seats, reserved, [one.id for one in members], [one.key for one in members]]
    if any(len(set(items)) < len(items) for items in unique) or max([0, *seats, *reserved]) >= size:
        raise field["people"].refusal("different people in different seats")
    if roster.with_key(roster.host_key) is None:
        raise field["host"].refusal("one of the people")
    table, tally = dealer.table, dealer.tally
    if table and not (len(table.seats) == len(tally.rounds_dealt) == size and is_id(tally.match, 16)):
        raise field["setup"].refusal("that of the match")
    if any(stint.seat >= len(tally.rounds_dealt) or not is_id(stint.person) for stint in tally.stints):
        raise field["stints"].refusal("of people at this table")


def _read_deal(field: Field) -> Deal | None:
    if not field.given:
        return None
    table = read_friends_table(field["table"])
    hands = [_read_record(item, Hand) for item in field["hands"].items(len(table.seats), len(table.seats))]
    players = _read(field["players"], Annotated[list[MemberId], AtMost(MOST_PRESENT)])
    reveal = _read_reveal(field["reveal"]) if field["reveal"].given else None
    return Deal(field["match"].text(16), table, hands, reveal, players)


def _read_reveal(field: Field) -> Reveal:
    reveal: Reveal = _read(field, Reveal)
    if not is_well_formed(reveal):
        raise field.refusal("made of 64 hexadecimal digits, once for each person")
    return reveal


def read_member(field: Field) -> Member:
    """What an earlier version did not keep has its default."""
    member = _read_record(Field(vars(Member("", "", "")) | field.members(), field.path), Member)
    if not is_id(member.id):
        raise field["id"].refusal("8 hexadecimal digits")
    read_key(field["key"])
    return member


def read_keys(field: Field) -> list[PublicKey]:
    return [read_key(item) for item in field.items(0, _MOST_REMOVED)]


def read_key(field: Field) -> PublicKey:
    if not is_id(field.text(64), 64):
        raise field.refusal("64 hexadecimal digits")
    return field.text(64)


def read_setup(field: Field) -> Setup:
    return valid_setup(_read(field, Setup))


def read_friends_table(field: Field) -> FriendsTable:
    return read_table(field, {FriendsTable.mode: FriendsTable})


def _read_record(field: Field, record: type[T]) -> T:
    return record(**_read(field, record))


def _read(field: Field, wanted: object) -> Any:
    """Typed as what was asked for."""
    return read_as(field, wanted)
