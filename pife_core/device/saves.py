"""A device's tables as a save holds them. It has their seeds, so it never leaves the device."""

from collections.abc import Sequence
from typing import TypeVar

from pife_core.fields import Field, Json
from pife_core.messages.reading import read_as
from pife_core.messages.values import TableId
from pife_core.record import Record
from pife_core.table import Lesson, Match, SharedDeal, Table
from pife_core.table.daily import Daily
from pife_core.table.seats import read_seats, write_seats

T = TypeVar("T", bound=Table)

_OWN: dict[str, type[Table]] = {Match.mode: Match}
_BESIDE: dict[str, type[Table]] = {mode.mode: mode for mode in (Lesson, SharedDeal, Daily)}


def write_tables(tables: Sequence[Table]) -> Json:
    """`game` is the player's own, `aside` the table shown in its place, and any between are `waiting`."""
    own = [write_table(table) for table in tables if table.mode in _OWN]
    others = [write_table(table) for table in tables if table.mode not in _OWN]
    aside = others.pop() if others else None
    return {"game": own[0] if own else None, "aside": aside, "waiting": others}


def read_tables(field: Field) -> list[Table]:
    """The shown one comes last. Version 1 has no `waiting`."""
    waiting = field["waiting"].items(0, len(_BESIDE)) if field["waiting"].given else []
    aside = [field["aside"]] if field["aside"].given else []
    own = [read_table(field["game"], _OWN)] if field["game"].given else []
    tables = own + [read_table(item, _BESIDE) for item in waiting + aside]
    if len({table.mode for table in tables}) < len(tables):
        raise field["waiting"].refusal("tables of different kinds")
    return tables


def write_table(table: Table) -> Json:
    return {
        "id": table.id,
        "kind": table.mode,
        "seats": write_seats(table.seats),
        "deal": table.deal,
        "botSeed": table.bot_seed,
        "wentOut": list(table.went_out),
        "record": table.record.to_json(),
    }


def read_table(field: Field, modes: dict[str, type[T]]) -> T:
    seats = read_seats(field["seats"])
    record = Record.from_json(field["record"], len(seats))
    deal = field["deal"].number() if field["deal"].given else None
    table = modes[field["kind"].one_of(modes)](seats, record, deal)
    table.id = str(read_as(field["id"], TableId))
    table.bot_seed = field["botSeed"].number()
    if field["wentOut"].given:  # version 1 did not keep it
        rounds = field["wentOut"].items(len(seats), len(seats))
        table.went_out = tuple(item.number(0, record.standing.number - 1) for item in rounds)
    return table
