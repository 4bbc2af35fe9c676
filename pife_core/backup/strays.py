"""Documents that grew apart in two tabs, because storage was full when one of them took over."""

from pife_core.device.device import Device
from pife_core.device.documents import seal, unseal
from pife_core.device.journal import Journal
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.friends.group import transfer
from pife_core.friends.group.groups import Groups
from pife_core.messages.device import Stray
from pife_core.scorekeeper.book import Scorebook

_PLAYED_ON = IllegalMoveError("other-tab", "another tab had played on meanwhile")


def take_in(device: Device, stray: Stray) -> None:
    """Results are joined, and a game that play has not gone on from is set aside. The rest is dropped."""
    key, text = stray["key"], stray["text"]
    try:
        if key == "journal":
            device.journal = device.journal.joined(Journal.from_document(text))
        elif key.startswith("group:"):
            groups = device.part(Groups)
            if groups.find(key.removeprefix("group:")):
                transfer.take_in(groups, transfer.read_lone_document(groups, text), device.now)
        elif key == "score":
            book = device.part(Scorebook)
            joining = book.joined(unseal("score", text, Scorebook.read))
            book.replace(joining.contents)
            if joining.displaced:
                device.storage.keep_aside(key, seal("score", joining.displaced), _PLAYED_ON)
        elif key == "save" and not stray["continued"]:
            device.storage.keep_aside(key, text, _PLAYED_ON)
    except PifeError as error:
        device.storage.keep_aside(key, text, error)
