"""Operations on stored documents, links and files."""

import binascii

from pife_core.api.operations import change, question, update
from pife_core.device.backup import Incoming, export_text
from pife_core.device.device import Device
from pife_core.device.documents import unseal
from pife_core.device.journal import Journal
from pife_core.device.saves import read_tables
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.fields import Field
from pife_core.messages.device import Inspection, Problem, Unreadable
from pife_core.messages.values import PageData, RoundId


def problem(error: PifeError) -> Problem:
    return {"code": error.code, "message": str(error), "values": error.values}


@change("open")
def open_stored(
    device: Device, *, save: str | None, journal: str | None, conflictingJournals: list[str] | None
) -> Unreadable:
    """Start from what is stored. If one document cannot be read, the other still opens.

    `conflictingJournals` are journals that a tab could not store. Their rounds join the history.
    """
    unreadable: Unreadable = {}
    device.replace_tables([])
    device.room, device.groups = None, {}  # another tab may have changed them
    device.journal = Journal()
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
    for conflicting in conflictingJournals or ():
        try:
            device.journal.join(unseal("journal", conflicting, Journal.from_json))
        except PifeError as error:
            unreadable["conflictingJournals"] = problem(error)
    return unreadable


@question("link")
def link(device: Device, *, round: RoundId) -> str:
    return device.past_round(round).to_link()


@question("export")
def export_file(device: Device, *, page: PageData) -> str:
    return export_text(device.tables, device.journal, page)


@update("inspect")
def inspect_file(device: Device, *, file: str | None) -> Inspection:
    """Read a `file`, in base64, and check its first rounds. Without one, check the next."""
    incoming = _incoming(device) if file is None else Incoming(_decoded(file))
    inspection = incoming.check_more()
    device.incoming = incoming
    return inspection


@change("import")
def import_file(device: Device) -> None:
    """An export replaces everything, and a save the tables. A journal's rounds join the history."""
    incoming = _incoming(device)
    if incoming.unchecked:
        raise IllegalMoveError("wrong-phase", "the file has not been checked to its end")
    if incoming.contents == "export":
        device.journal = incoming.journal
        device.journal.unstored = True
    elif incoming.contents == "journal":
        device.journal.join(incoming.journal)
    if incoming.tables is not None:
        device.replace_tables(incoming.tables)
    device.incoming = None


def _incoming(device: Device) -> Incoming:
    if device.incoming is None:
        raise IllegalMoveError("wrong-phase", "no file is being imported")
    return device.incoming


def _decoded(file: str) -> bytes:
    try:
        return binascii.a2b_base64(file)
    except ValueError as error:
        raise Field(file, "file").refusal("base64") from error
