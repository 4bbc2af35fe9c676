"""Operations on stored documents, links and files. What start-up can do without is imported late."""

import binascii
from typing import TYPE_CHECKING

from pife_core.api.operations import change, question, update
from pife_core.device.device import Device
from pife_core.device.storage import SET_ASIDE
from pife_core.errors import IllegalMoveError
from pife_core.fields import Field
from pife_core.messages.backup import Inspection, PagePreferences, StrayWrite
from pife_core.messages.values import PageData, RoundId

if TYPE_CHECKING:
    from pife_core.backup.files import Incoming


class _Import:
    """The file that is on its way in. It is a part of the device, which never stores it."""

    def __init__(self, device: Device) -> None:
        self.incoming: Incoming | None = None

    def store(self) -> None:
        pass


@change("open")
def open_stored(device: Device, *, documents: dict[str, str] | None, strays: list[StrayWrite] | None) -> None:
    if strays:
        from pife_core.backup.strays import open_with

        open_with(device, documents or {}, strays)
    else:
        device.open(documents or {})
    if device.storage.read("visits") or device.storage.read("hosting"):
        from pife_core.friends.session.visits import Visits

        device.part(Visits)  # it migrates them, so that the first screen can lead back to a table
    device.identify_players()


@update("delete-set-aside")
def delete_set_aside(device: Device, *, key: str) -> None:
    if key in device.storage.keys(SET_ASIDE):
        device.storage.write(key, None)


@question("link")
def link(device: Device, *, round: RoundId) -> str:
    return device.past_round(round).to_link()


@question("export")
def export_file(device: Device, *, page: PageData) -> str:
    from pife_core.backup.files import export_text

    return export_text(device, page)


@update("inspect")
def inspect_file(device: Device, *, file: str | None, page: PagePreferences) -> Inspection:
    """Read a `file`, in base64, and check its first pieces. Without one, check the next."""
    from pife_core.backup.files import Incoming

    incoming = _incoming(device) if file is None else Incoming.read(_decoded(file))
    inspection = incoming.check_more(device, page)
    device.part(_Import).incoming = incoming
    return inspection


@change("import")
def import_file(device: Device, *, page: PagePreferences, setAside: str | None) -> None:
    """Do what the inspection said. A file that was `setAside` under that key is no longer, if all went in."""
    incoming = _incoming(device)
    if not incoming.is_checked:
        raise IllegalMoveError("wrong-phase", "the file has not been checked to its end")
    is_whole = incoming.apply(device, page)
    device.part(_Import).incoming = None
    if setAside and is_whole:
        delete_set_aside(device, key=setAside)


def _incoming(device: Device) -> "Incoming":
    if (incoming := device.part(_Import).incoming) is None:
        raise IllegalMoveError("wrong-phase", "no file is being imported")
    return incoming


def _decoded(file: str) -> bytes:
    try:
        return binascii.a2b_base64(file)
    except ValueError as error:
        raise Field(file, "file").refusal("base64") from error
