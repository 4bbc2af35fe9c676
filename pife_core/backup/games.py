"""Importing the games in play. Two cannot be joined, so one stands and the other is set aside."""

from functools import partial

from pife_core.backup.plan import Plan
from pife_core.device.device import Device
from pife_core.device.documents import seal
from pife_core.device.left_tables import progress
from pife_core.device.saves import write_table, write_tables
from pife_core.scorekeeper.book import Contents, Scorebook
from pife_core.table import Match, Table


def plan_tables(theirs: list[Table], device: Device, plan: Plan) -> None:
    """From an export, each table is weighed by itself. A save that is brought back takes the place of all."""
    taken = [table for table in theirs if not plan.is_export or is_news(table, device)]
    seated = {table.id for table in (*taken, *device.tables)}
    # One that is passed over now must not replace a later game, if the file is imported again.
    plan.steps += [partial(_pass_over, table, device) for table in theirs if table.id not in seated]
    if not taken or write_tables(taken) == write_tables(device.tables):
        return
    plan.modes = [table.mode for table in taken]
    kept = [table for table in device.tables if plan.is_export and table.mode not in plan.modes]
    same = [write_table(table) for table in taken]
    dropped = [table for table in device.tables if table not in kept and write_table(table) not in same]
    if any(table.under_way for table in dropped):
        plan.replaced["game"] = 1
        aside = seal("save", write_tables(device.tables))
        plan.steps.append(lambda: device.storage.keep_aside("save", aside))
    else:
        plan.added["game"] = 1
    pile = sorted([*kept, *taken], key=lambda table: not isinstance(table, Match))
    plan.steps.append(lambda: device.restore_tables(pile))


def plan_score(theirs: Contents, device: Device, plan: Plan) -> None:
    book = device.part(Scorebook)
    with plan.within_limits("score"):
        joining = book.joined(theirs, insist=not plan.is_export)
        plan.added["score"] = joining.gained
        if joining.displaced:
            plan.replaced["score"] = 1
            aside = seal("score", joining.displaced)
            plan.steps.append(lambda: device.storage.keep_aside("score", aside))
        plan.steps.append(lambda: book.replace(joining.contents))


def _pass_over(table: Table, device: Device) -> None:
    device.journal.note_leaving(table)


def is_news(table: Table, device: Device) -> bool:
    """It must not rewind play, bring back a game that was left, or drop one for an idle table."""
    mine = device.table_of(type(table))
    reached = progress(mine) if mine and mine.id == table.id else device.journal.left.reached(table.id)
    if progress(table) <= reached or (isinstance(table, Match) and device.journal.has_played_past(table)):
        return False
    return table.under_way or not (mine and mine.under_way and mine.id != table.id)
