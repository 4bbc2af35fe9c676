"""Operations on the table that this device hosts for friends.

It is no part of the save, so the player's own game is untouched. The page stores each answer's `document`.
"""

from pife_core.actions import parse_action
from pife_core.api.operations import update
from pife_core.device.device import Device
from pife_core.device.documents import seal, unseal
from pife_core.device.past import PastRound
from pife_core.device.saves import read_table, write_table
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field
from pife_core.messages.hosting import LONGEST_RUN, Hosted, RoundLink, Step
from pife_core.messages.seat import Moment, Player
from pife_core.messages.values import Move, RoundId, RulesText, SeatNumber
from pife_core.rules import Rules
from pife_core.table.friends import FriendsTable
from pife_core.table.seats import as_seats, people
from pife_core.table.views import view_for


@update("host-start")
def start(device: Device, *, rules: RulesText, seats: list[Player], deal: int | None) -> Hosted:
    device.hosted = FriendsTable.start(Rules.parse(rules), as_seats(seats), deal)
    return _hosted(device.hosted)


@update("host-open")
def open_stored(device: Device, *, document: str) -> Hosted:
    device.hosted = unseal(
        "hosted", document, lambda field: read_table(field["table"], {FriendsTable.mode: FriendsTable})
    )
    return _hosted(device.hosted)


@update("host-seats")
def reseat(device: Device, *, at: Moment, seats: list[Player]) -> Hosted:
    table = _table_at(device, at)
    table.reseat(as_seats(seats))
    return _hosted(table)


@update("host-act")
def act(device: Device, *, at: Moment, seat: SeatNumber, move: Move) -> Hosted:
    table = _table_at(device, at)
    table.act(seat, parse_action(move))
    return _hosted(table)


@update("host-bots")
def play_bots(device: Device, *, at: Moment, standIns: list[SeatNumber]) -> Hosted:
    """Play on until a person is due. Bots also play for the people in `standIns`."""
    table = _table_at(device, at)
    awaited = {None, *people(table.seats)} - set(standIns)
    run: list[Step] = []
    while table.due not in awaited and len(run) < LONGEST_RUN:
        table.stand_in()
        view = view_for(table, None)
        run.append({"view": {**view, "log": []}, "logged": len(view["log"])})
    return {**_hosted(table), "run": run}


@update("host-next")
def next_round(device: Device, *, at: Moment, seats: list[Player]) -> Hosted:
    table, sitting = _table_at(device, at), as_seats(seats)
    Field(seats, "seats").items(len(table.seats), len(table.seats))
    table.next_round()
    table.reseat(sitting)
    return _hosted(table)


@update("keep-round")
def keep_round(device: Device, *, round: RoundId, link: RoundLink, seat: SeatNumber) -> None:
    """Enter a round that was played from `seat` at anyone's table. It is replayed first, as any link is."""
    past = PastRound.from_link(link)
    if seat not in people(past.seats):
        raise Field(seat, "seat").refusal("a person's seat")
    device.journal.note(round, past._replace(own=seat), "friends")


def _table_at(device: Device, moment: Moment) -> FriendsTable:
    table = device.hosted
    if table is None or table.id != moment["table"]:
        raise IllegalMoveError("no-game", "that table is not on this device")
    if table.moment != moment:
        raise IllegalMoveError("stale", "the table has changed since this request was made")
    return table


def _hosted(table: FriendsTable) -> Hosted:
    return {
        "view": view_for(table, None),
        "run": [],
        "link": PastRound.of(table).to_link() if table.round.outcome else None,
        "views": [None if seat.bot else view_for(table, index) for index, seat in enumerate(table.seats)],
        "due": table.due,
        "document": seal("hosted", {"table": write_table(table)}),
    }
