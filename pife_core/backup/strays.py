"""Documents that grew apart in two tabs, because storage was full when one of them took over."""

from pife_core.device.device import Device
from pife_core.device.journal import Journal
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.messages.device import Stray


def take_in(device: Device, stray: Stray) -> None:
    """Histories are joined, and a game that play has not gone on from is set aside. Nothing else is kept."""
    key, text = stray["key"], stray["text"]
    try:
        if key == "journal":
            device.journal = device.journal.joined(Journal.from_document(text))
        elif key in ("save", "score") and not stray["continued"]:
            raise IllegalMoveError("other-tab", "another tab had played on meanwhile")
    except PifeError as error:
        device.storage.keep_aside(key, text, error)
