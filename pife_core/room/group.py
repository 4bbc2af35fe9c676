"""A group: a room that has been given a name, and whose ledger is kept for ever."""

from dataclasses import dataclass, field

from pife_core.device.documents import seal, unseal
from pife_core.errors import MalformedError
from pife_core.fields import Field
from pife_core.ledger.entries import is_id
from pife_core.ledger.ledger import Ledger
from pife_core.messages.groups import GroupId, StoredGroup
from pife_core.names import tidy_name
from pife_core.shuffle import fresh_seed

_LONGEST_LEDGER = 3_000_000


@dataclass
class Group:
    id: GroupId = field(default_factory=lambda: fresh_seed()[:8].hex())
    ledger: Ledger = field(default_factory=Ledger)
    _stored_revision: int | None = None

    @property
    def name(self) -> str:
        return tidy_name(self.ledger.settings.name) if self.ledger.settings else ""

    def document(self) -> str:
        return seal("group", {"id": self.id, "ledger": "\n".join(self.ledger.lines())})

    def stored(self) -> StoredGroup:
        self._stored_revision = self.ledger.revision
        return {"id": self.id, "name": self.name, "digest": self.ledger.digest(), "document": self.document()}

    def stored_if_changed(self) -> StoredGroup | None:
        return None if self._stored_revision == self.ledger.revision else self.stored()

    @staticmethod
    def from_document(text: str) -> "Group":
        def read(document: Field) -> Group:
            lines = document["ledger"].text(_LONGEST_LEDGER).split("\n")
            return Group(read_group_id(document["id"]), Ledger(filter(None, lines)))

        return unseal("group", text, read)


def read_group_id(field: Field) -> GroupId:
    if not is_id(field.text(16), 16):
        raise field.refusal("16 hexadecimal digits")
    return field.text(16)


def required_name(typed: str) -> str:
    if not (name := tidy_name(typed)):
        raise MalformedError("name-missing", "a name is needed")
    return name
