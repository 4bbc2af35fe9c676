"""Operations on stored documents, links and files. What start-up can do without is imported late."""

import binascii
from typing import TYPE_CHECKING

from pife_core.api.operations import change, question, update
from pife_core.device.device import Device
from pife_core.device.documents import unseal
from pife_core.device.journal import Journal
from pife_core.device.saves import read_tables
from pife_core.device.storage import Storage
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.fields import Field
from pife_core.messages.device import Inspection, Problem, Unreadable
from pife_core.messages.groups import PortableGroup
from pife_core.messages.values import PageData, RoundId

if TYPE_CHECKING:
    from pife_core.backup.files import Incoming


class _Import:
    def __init__(self, device: Device) -> None:
        self.incoming: Incoming | None = None

    def store(self) -> None:
        pass


def problem(error: PifeError) -> Problem:
    return {"code": error.code, "message": str(error), "values": error.values}


@change("open")
def open_stored(
    device: Device,
    *,
    save: str | None,
    journal: str | None,
    score: str | None,
    conflictingJournals: list[str] | None,
    documents: dict[str, str] | None,
) -> Unreadable:
    """Start from what is stored. If one document cannot be read, the others still open.

    `conflictingJournals` are journals that a tab could not store. Their rounds join the history.
    """
    unreadable: Unreadable = {}
    device.replace_tables([])
    device.storage, device.parts = Storage(documents), {}  # another tab may have changed them
    device.journal, device.scored = Journal(), None
    try:
        if save is not None:
            device.replace_tables(unseal("save", save, read_tables))
    except PifeError as error:
        unreadable["save"] = problem(error)
    try:
        if journal is not None:
            device.journal = unseal("journal", journal, Journal.from_json)
    except PifeError as error:
        unreadable["journal"] = problem(error)
    device.journal.on_tables = [table.round_id for table in device.tables]
    for conflicting in conflictingJournals or ():
        try:
            device.journal = device.journal.joined(unseal("journal", conflicting, Journal.from_json))
        except PifeError as error:
            unreadable["conflictingJournals"] = problem(error)
    try:
        if score is not None:
            from pife_core.scorekeeper import ScoredGame

            device.scored = unseal("score", score, ScoredGame.from_json)
    except PifeError as error:
        unreadable["score"] = problem(error)
    device.identify_players()
    return unreadable


@question("link")
def link(device: Device, *, round: RoundId) -> str:
    return device.past_round(round).to_link()


@question("export")
def export_file(device: Device, *, page: PageData, groups: list[PortableGroup] | None) -> str:
    from pife_core.backup.files import export_text

    return export_text(device, page, groups or [])


@update("inspect")
def inspect_file(device: Device, *, file: str | None, groups: list[PortableGroup] | None) -> Inspection:
    """Read a `file`, in base64, and check its first rounds. Without one, check the next.

    `groups` are this device's, which the page stores.
    """
    from pife_core.backup.files import Incoming

    incoming = _incoming(device) if file is None else Incoming(_decoded(file), device, groups or [])
    inspection = incoming.check_more()
    device.part(_Import).incoming = incoming
    return inspection


@change("import")
def import_file(device: Device) -> list[PortableGroup]:
    """Do what the inspection said. Returns the groups for the page to join to its own."""
    incoming = _incoming(device)
    if not incoming.is_checked:
        raise IllegalMoveError("wrong-phase", "the file has not been checked to its end")
    groups = incoming.apply(device)
    device.part(_Import).incoming = None
    return groups


def _incoming(device: Device) -> "Incoming":
    if (incoming := device.part(_Import).incoming) is None:
        raise IllegalMoveError("wrong-phase", "no file is being imported")
    return incoming


def _decoded(file: str) -> bytes:
    try:
        return binascii.a2b_base64(file)
    except ValueError as error:
        raise Field(file, "file").refusal("base64") from error
