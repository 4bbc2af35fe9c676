"""Files that carry a device's data out and in: an export, or one document that was set aside."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from pife_core.backup.games import plan_score, plan_tables
from pife_core.backup.history import plan_journal
from pife_core.backup.plan import Plan
from pife_core.backup.preferences import Preferences, plan_preferences
from pife_core.device.device import Device
from pife_core.device.documents import (
    LARGEST_EXPORT,
    LARGEST_FILE,
    decode_file,
    parse_json,
    require_size,
    seal,
    unseal,
)
from pife_core.device.journal import Journal
from pife_core.device.past import PastRound
from pife_core.device.saves import read_tables, write_tables
from pife_core.errors import IllegalMoveError, MalformedError
from pife_core.fields import Field
from pife_core.friends.group import transfer
from pife_core.friends.group.groups import Groups
from pife_core.friends.scoring import recount
from pife_core.messages.backup import Inspection, PagePreferences
from pife_core.messages.ledger import GroupImport
from pife_core.messages.reading import read_as
from pife_core.messages.values import LONGEST_PAGE_DATA
from pife_core.scorekeeper.book import Contents, Scorebook
from pife_core.table import Table

# Few enough that the page hears of progress several times a second.
_ROUNDS_CHECKED_AT_ONCE = 5
_MOST_GROUPS = 1000


def export_text(device: Device, page: str) -> str:
    parts = {
        "journal": device.journal.to_json(),
        "save": write_tables(device.tables),
        "score": device.part(Scorebook).to_json(),
        "groups": [transfer.export_group(group) for group in device.part(Groups).all()],
        "page": page,
    }
    text = seal("export", parts)
    require_size(len(text), LARGEST_EXPORT)  # no file is made that could not be imported
    return text


@dataclass
class Incoming:
    """A file that has been read. Its rounds and groups take long to check, so they go a few to a request."""

    is_export: bool = False
    journal: Journal | None = None
    tables: list[Table] = field(default_factory=list)
    score: Contents | None = None
    preferences: Preferences | None = None
    groups: list[transfer.Incoming] = field(default_factory=list)
    _group_gains: list[GroupImport] = field(default_factory=list)
    _unchecked_rounds: list[PastRound] = field(default_factory=list)
    _unread_groups: list[Field] = field(default_factory=list)
    _pieces: int = 0

    @staticmethod
    def read(data: bytes) -> "Incoming":
        text = decode_file(data)
        require_size(len(text), LARGEST_EXPORT if "pife-export" in text else LARGEST_FILE)
        try:
            return Incoming._parse(text)
        except MalformedError:
            if (found := _document_in(text)) == text:
                raise
            return Incoming._parse(found)

    @staticmethod
    def _parse(text: str) -> "Incoming":
        incoming = Incoming()
        match parse_json(text):
            case {"format": "pife-journal"}:
                incoming.journal = Journal.from_document(text)
            case {"format": "pife-save"}:
                incoming.tables = unseal("save", text, read_tables)
            case {"format": "pife-score"}:
                incoming.score = unseal("score", text, Scorebook.read)
            case {"format": "pife-group"}:
                incoming._unread_groups = [unseal("group", text, lambda _: Field(text, "group"))]
            case {"version": int(), "settings": dict()}:  # the page's own data has no envelope
                incoming.preferences = _read_preferences(Field(text, "page"))
            case _:
                unseal("export", text, incoming._read_export)
        if incoming.journal:
            incoming._unchecked_rounds = [entry.past for entry in incoming.journal.entries.values()]
        incoming._pieces = incoming._remaining
        return incoming

    @property
    def is_checked(self) -> bool:
        return not self._remaining

    def check_more(self, device: Device, page: PagePreferences) -> Inspection:
        """What it would change is said only once all is checked."""
        if self._unchecked_rounds:
            for past in self._unchecked_rounds[:_ROUNDS_CHECKED_AT_ONCE]:
                past.verified()
            del self._unchecked_rounds[:_ROUNDS_CHECKED_AT_ONCE]
        elif self._unread_groups:
            self._check_group(self._unread_groups[0], device)
            del self._unread_groups[0]
        plan = self._plan(device, page) if self.is_checked else Plan(self.is_export)
        return {
            "rounds": plan.rounds,
            "added": {code: count for code, count in plan.added.items() if count},
            "replaced": {code: count for code, count in plan.replaced.items() if count},
            "groups": self._group_gains,
            "leftOut": plan.left_out,
            "otherOwner": plan.other_owner,
            "pieces": self._pieces,
            "checked": self._pieces - self._remaining,
        }

    def apply(self, device: Device, page: PagePreferences) -> bool:
        """Returns whether no part was left out."""
        # Planned afresh, because a round may have ended or been judged while the player read the question.
        plan = self._plan(device, page)
        for step in plan.steps:
            step()
        for group in self.groups:
            transfer.take_in(device.part(Groups), group, device.now)
        with suppress(IllegalMoveError):  # a full group, which the question has named
            recount(device)
        device.identify_players()
        overflows = any(gain["refusedPeople"] or gain["refusedMatches"] for gain in self._group_gains)
        return not (plan.left_out or overflows)

    @property
    def _remaining(self) -> int:
        return len(self._unchecked_rounds) + len(self._unread_groups)

    def _read_export(self, document: Field) -> None:
        """Versions 1 and 2 have no score and no groups."""
        self.is_export = True
        self.journal, self.tables = Journal.from_json(document["journal"]), read_tables(document["save"])
        self.score = Scorebook.read(document["score"]) if document["score"].given else None
        self.preferences = _read_preferences(document["page"])
        self._unread_groups = document["groups"].items(0, _MOST_GROUPS) if document["groups"].given else []

    def _check_group(self, stored: Field, device: Device) -> None:
        groups = device.part(Groups)
        if self.is_export:
            group = transfer.read_exported(read_as(stored, transfer.ExportedGroup))
        else:
            group = transfer.read_lone_document(groups, stored.text(LARGEST_FILE))
        if gain := transfer.gain_from(groups, group, device.now):
            self.groups.append(group)
            self._group_gains.append(gain)

    def _plan(self, device: Device, page: PagePreferences) -> Plan:
        plan = Plan(self.is_export)
        # The journal goes first, because the games refer to its people.
        if self.journal:
            plan_journal(self.journal, device, plan)
        plan_tables(self.tables, device, plan)
        if self.score:
            plan_score(self.score, device, plan)
        if self.preferences:
            plan_preferences(self.preferences, page, device, plan)
        return plan


def _read_preferences(text: Field) -> Preferences:
    return Preferences.parse(text.text(LONGEST_PAGE_DATA))


def _document_in(text: str) -> str:
    """Chat programs and editors put words around a document, wrap its lines and curl its quotes.

    What Python writes is one line of ASCII, so none of that can be its own.
    """
    start, end = max(text.find("{"), 0), text.rfind("}")
    text = re.sub("[\u201c-\u201e]", '"', text[start : end + 1 if end > start else None])
    text = re.sub("[\r\n\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]", "", text)
    return text.replace("\u00a0", " ")
