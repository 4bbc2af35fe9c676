"""Files that carry a device's data out and in: an export, or one document that was set aside.

An export has a member for each of `PARTS`. An import joins what it can, and sets aside what it must replace.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pife_core.device.device import Device
from pife_core.device.documents import decode_file, parse_json, seal, unseal
from pife_core.device.journal import Journal
from pife_core.device.past import PastRound
from pife_core.device.people import OWNER
from pife_core.device.saves import read_tables, write_tables
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field, Json
from pife_core.friends.group.group import Group, read_group_id
from pife_core.messages.device import Inspection, KnownPerson
from pife_core.messages.groups import GroupGain, PortableGroup
from pife_core.messages.reading import read_as
from pife_core.messages.values import LONGEST_PAGE_DATA
from pife_core.scorekeeper import ScoredGame
from pife_core.table import Match, Table

# Few enough that the page hears of progress several times a second.
_ROUNDS_CHECKED_AT_ONCE = 5
_MOST_GROUPS = 1000


@dataclass
class Plan:
    """What importing a file would do. Making it changes nothing. The page has a string for each code."""

    is_export: bool
    """Otherwise the file is one document, which the player has asked to bring back."""
    steps: list[Callable[[], None]] = field(default_factory=list)
    rounds: list[KnownPerson] = field(default_factory=list)
    """Those who gain rounds, with how many."""
    added: dict[str, int] = field(default_factory=dict)
    """Worded by `import.added.<code>`."""
    replaced: dict[str, int] = field(default_factory=dict)
    """Worded by `import.replaced.<code>`."""
    other_owner: str | None = None
    """The name of the file's owner, if this device's has another."""
    to_check: list[PastRound] = field(default_factory=list)
    page: str | None = None
    groups: list[PortableGroup] = field(default_factory=list)
    group_gains: list[GroupGain] = field(default_factory=list)


class Part(NamedTuple):
    """Its name is a member of an export, and also the format of a document that holds it alone."""

    write: Callable[[Device], Json | None]
    plan: Callable[[Field, Device, Plan], None]


def _plan_journal(stored: Field, device: Device, plan: Plan) -> None:
    mine, theirs = device.journal, Journal.from_json(stored)
    joined = mine.joined(theirs)
    name = mine.people.owner.name
    if name and theirs.people.owner.name not in ("", name):
        plan.other_owner = theirs.people.owner.name
        joined.people.edit(OWNER, name, joined.people.owner.face)
    for person in joined.people.known:
        had = mine.totals.of(joined.people.ids_of(person)).total.rounds
        described = joined.describe(person)
        if described["rounds"] > had:
            plan.rounds.append({**described, "rounds": described["rounds"] - had})
    plan.added |= {
        "replays": len(joined.entries.keys() - mine.entries.keys()),
        "people": len(joined.people.known.keys() - mine.people.known.keys()),
        **mine.practice.gains(theirs.practice)._asdict(),
    }
    plan.replaced["replays"] = len(mine.entries.keys() - joined.entries.keys())
    plan.to_check = [entry.past for entry in theirs.entries.values()]
    plan.steps.append(lambda: setattr(device, "journal", joined))


def _plan_save(stored: Field, device: Device, plan: Plan) -> None:
    tables, current = read_tables(stored), write_tables(device.tables)
    if not tables or write_tables(tables) == current or (plan.is_export and _is_behind(tables, device)):
        return
    if any(table.under_way for table in device.tables):
        plan.replaced["game"] = 1
        plan.steps.append(lambda: device.storage.keep_aside("save", seal("save", current)))
    else:
        plan.added["game"] = 1
    plan.steps.append(lambda: device.restore_tables(tables))


def _is_behind(tables: list[Table], device: Device) -> bool:
    """Whether taking a file's tables would only rewind play, or drop a game for an untouched deal."""

    def progress(table: Table) -> tuple[int, int]:
        return table.standing.number, len(table.round.actions)

    here = {table.id: progress(table) for table in device.tables}
    begun = [table for table in tables if progress(table) > (1, 0)]
    if not begun:
        return tables[0].id in here or any(table.under_way for table in device.tables)
    return all(
        progress(table) <= here.get(table.id, (0, 0))
        or (isinstance(table, Match) and device.journal.has_played_past(table))
        for table in begun
    )


def _plan_score(stored: Field, device: Device, plan: Plan) -> None:
    mine, theirs = device.scored, ScoredGame.from_json(stored)
    if mine and (mine.id, mine.log) == (theirs.id, theirs.log):
        return
    if mine and plan.is_export and (mine.changed, mine.revision) >= (theirs.changed, theirs.revision):
        if mine.id != theirs.id and theirs.log:
            plan.added["older-score"] = 1
            plan.steps.append(lambda: device.storage.keep_aside("score", seal("score", theirs.to_json())))
        return
    if mine and mine.log:
        plan.replaced["score"] = 1
        plan.steps.append(lambda: device.storage.keep_aside("score", seal("score", mine.to_json())))
    else:
        plan.added["score"] = 1
    plan.steps.append(lambda: device.keep_score(theirs))


def _plan_group(theirs: PortableGroup, own: dict[str, PortableGroup], plan: Plan) -> None:
    mine = own.get(theirs["id"])
    group, incoming = _opened(mine) if mine else Group(theirs["id"]), _opened(theirs)
    matches, digest = len(group.ledger.matches), group.ledger.digest()
    group.ledger.join(incoming.ledger.lines())
    if mine is None or group.ledger.digest() != digest:
        gained, link = len(group.ledger.matches) - matches, None if mine else theirs["link"]
        plan.groups.append(theirs)
        plan.group_gains.append({"name": group.name, "matches": gained, "link": link})


def _opened(portable: PortableGroup) -> Group:
    group_id = read_group_id(Field(portable["id"], "group"))
    group = Group.from_document(portable["document"]) if portable["document"] else Group(group_id)
    Field(group.id, "group").one_of([group_id])
    return group


PARTS = {
    # The journal goes first, because the games refer to its people.
    "journal": Part(lambda device: device.journal.to_json(), _plan_journal),
    "save": Part(lambda device: write_tables(device.tables), _plan_save),
    "score": Part(lambda device: device.scored.to_json() if device.scored else None, _plan_score),
}
_ALWAYS_EXPORTED = ("journal", "save")


def export_text(device: Device, page: str, groups: list[PortableGroup]) -> str:
    parts = {name: part.write(device) for name, part in PARTS.items()}
    return seal("export", {**parts, "page": page, "groups": groups})


class Incoming:
    """A file that has been read. Its rounds are replayed a few at a time, before anything changes."""

    def __init__(self, data: bytes, device: Device, groups: list[PortableGroup]) -> None:
        self._text = decode_file(data)
        self._own_groups = {group["id"]: group for group in groups}
        self._shown = self._plan(device)
        self._checked = 0

    @property
    def is_checked(self) -> bool:
        return self._checked == len(self._shown.to_check)

    def check_more(self) -> Inspection:
        plan = self._shown
        for past in plan.to_check[self._checked : self._checked + _ROUNDS_CHECKED_AT_ONCE]:
            past.verified()
            self._checked += 1
        return {
            "rounds": plan.rounds,
            "added": {code: count for code, count in plan.added.items() if count},
            "replaced": {code: count for code, count in plan.replaced.items() if count},
            "groups": plan.group_gains,
            "otherOwner": plan.other_owner,
            "replays": len(plan.to_check),
            "checked": self._checked,
            "page": plan.page,
        }

    def apply(self, device: Device) -> list[PortableGroup]:
        # Planned afresh, because a round may have ended or been judged while the player read the question.
        plan = self._plan(device)
        for step in plan.steps:
            step()
        device.identify_players()
        return plan.groups

    def _plan(self, device: Device) -> Plan:
        def read_export(document: Field) -> None:
            for name, part in PARTS.items():
                if name in _ALWAYS_EXPORTED or document[name].given:
                    part.plan(document[name], device, plan)
            plan.page = document["page"].text(LONGEST_PAGE_DATA)
            for item in document["groups"].items(0, _MOST_GROUPS) if document["groups"].given else ():
                _plan_group(read_as(item, PortableGroup), self._own_groups, plan)

        match parse_json(self._text):
            case {"format": str(form)} if (name := form.removeprefix("pife-")) in PARTS:
                plan = Plan(is_export=False)
                unseal(name, self._text, lambda document: PARTS[name].plan(document, device, plan))
            case {"format": "pife-group"}:
                mine = self._own_groups.get(Group.from_document(self._text).id)
                if mine is None:
                    raise IllegalMoveError("not-a-member", "open that group's link first")
                plan = Plan(is_export=False)
                _plan_group({**mine, "document": self._text}, self._own_groups, plan)
            case {"version": int(), "settings": dict()}:  # the page's own data has no envelope
                plan = Plan(is_export=False, page=Field(self._text, "page").text(LONGEST_PAGE_DATA))
            case _:
                plan = Plan(is_export=True)
                unseal("export", self._text, read_export)
        return plan
