"""Documents that a tab could not store before another took the game over."""

from pife_core.backup.games import is_news
from pife_core.device.device import Device
from pife_core.device.documents import seal, unseal
from pife_core.device.journal import Journal
from pife_core.device.saves import read_tables
from pife_core.device.storage import Storage
from pife_core.errors import IllegalMoveError, PifeError
from pife_core.friends.group import transfer
from pife_core.friends.group.groups import Groups
from pife_core.messages.backup import StrayWrite
from pife_core.scorekeeper.book import Scorebook

_PLAYED_ON = IllegalMoveError("other-tab", "another tab had played on meanwhile")


def open_with(device: Device, documents: dict[str, str], strays: list[StrayWrite]) -> None:
    """A stray replaces the document that it grew from. If that has changed meanwhile, the two are weighed."""
    storage, diverged = Storage(documents), []
    for stray in strays:
        key, text, stored = stray["key"], stray["text"], storage.read(stray["key"])
        if stored == stray["base"]:
            storage.write(key, text)
        elif text is not None and text != stored:
            diverged.append((key, text))
    device.open(storage.documents)
    device.storage.write_again(storage.take_writes())
    for key, text in diverged:
        _take_in(device, key, text)


def _take_in(device: Device, key: str, text: str) -> None:
    """Results are joined, and a game that play has not gone on from is set aside. The rest is dropped."""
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
        elif key == "save" and any(is_news(table, device) for table in unseal("save", text, read_tables)):
            device.storage.keep_aside(key, text, _PLAYED_ON)
    except PifeError as error:
        device.storage.keep_aside(key, text, error)
