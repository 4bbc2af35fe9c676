"""A hosted table of version 1, in which the page kept the people and a document held only the table."""

from pife_core.device.documents import LARGEST_FILE, parse_json, unseal
from pife_core.device.past import PastRound
from pife_core.fields import Field
from pife_core.friends.host.credit import Hand, Stint, Tally
from pife_core.friends.host.dealer import Deal, Dealer
from pife_core.friends.host.documents import (
    read_friends_table,
    read_keys,
    read_member,
    read_setup,
    require_sound,
)
from pife_core.friends.host.records import Records
from pife_core.friends.host.room import Room
from pife_core.friends.host.roster import Member, Roster
from pife_core.friends.host.terms import Term
from pife_core.messages.ledger import MemberId
from pife_core.messages.room import MOST_PRESENT, PublicKey
from pife_core.messages.values import LARGEST_LINK
from pife_core.table.friends import FriendsTable


def migrate_room(stored: str, key: PublicKey) -> Room:
    field = Field(parse_json(stored), "hosting")
    setup = Field({**field["setup"].members(), "rules": field["setup"]["rules"]["text"].value}, "setup")
    people = {str(item["id"].value): _member(item, key) for item in field["people"].items(1, MOST_PRESENT)}
    roster = Roster(read_setup(setup), key, list(people.values()), read_keys(field["removed"]))
    dealer = Dealer(roster)
    if field["document"].given:
        document = field["document"].text(LARGEST_FILE)
        _resume(dealer, unseal("hosted", document, lambda old: read_friends_table(old["table"])))
    require_sound(roster, dealer, field)
    if field["ended"].given:
        _keep_result(dealer, field["ended"], {old_id: member.id for old_id, member in people.items()})
    return Room(roster, dealer, Term(1), Records(), field["number"].number())


def _member(person: Field, host_key: PublicKey) -> Member:
    key = person["key"].text(64) or host_key
    renamed = {"reserved": person["promised"].value, "stand_in": person["standIn"].value}
    members = person.members() | renamed | {"id": key[:8], "key": key}
    return read_member(Field(members, person.path))


def _resume(dealer: Dealer, table: FriendsTable) -> None:
    """Nothing says who played the rounds so far, so they go to whoever has each seat."""
    holders = [dealer.roster.in_seat(seat) for seat in range(len(table.seats))]
    dealer.deal = Deal(table.id, table, [Hand(holder.id if holder else None) for holder in holders], None)
    rounds = [out or table.scores.number - 1 for out in table.went_out]
    stints = [
        Stint(holder.id, seat, rounds[seat], table.scores.wins[seat])
        for seat, holder in enumerate(holders)
        if holder and rounds[seat]
    ]
    dealer.tally = Tally(table.id, rounds, stints)


def _keep_result(dealer: Dealer, ended: Field, ids: dict[str, MemberId]) -> None:
    """The last result was kept as views. Its link has the round, and each person's part their seat."""
    past = PastRound.from_link(ended["table"]["link"].text(LARGEST_LINK))
    table = FriendsTable(past.seats, past.record)
    table.id = ended["table"]["view"]["at"]["table"].text(16)
    if dealer.deal and dealer.deal.table.round_id == table.round_id:
        deal = dealer.deal
    else:
        seats = {
            ended["parts"][old_id]["me"].seat(len(past.seats)): old_id for old_id in ended["parts"].members()
        }
        hands = [Hand(ids.get(seats.get(seat, ""))) for seat in range(len(past.seats))]
        deal = Deal(table.id, table, hands, None)
    deal.players = [person for seat in past.record.dealt_in if (person := deal.hands[seat].person)]
    dealer.ended = deal
    dealer.keep_for_players(deal)
