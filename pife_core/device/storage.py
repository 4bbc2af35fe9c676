"""Every stored document, by key. The page hands them over at the start, and stores each reply's writes."""

import time
from collections.abc import Callable, Iterable
from itertools import count
from typing import TypeVar

from pife_core.errors import PifeError

T = TypeVar("T")

SET_ASIDE = "unreadable:"
"""Then the key that a document had, a hyphen, and the time in milliseconds."""


class Storage:
    """A write always succeeds here. If the browser refuses it, the page says so and keeps trying."""

    def __init__(self, documents: dict[str, str] | None = None) -> None:
        self.documents = dict(documents or {})
        self._writes: dict[str, str | None] = {}
        self._unreadable: dict[str, PifeError] = {}

    def read(self, key: str) -> str | None:
        return self.documents.get(key)

    def load(self, key: str, read: Callable[[str], T]) -> T | None:
        """What `read` makes of a document. None if there is none, or if it is refused and so set aside."""
        try:
            return read(self.documents[key]) if key in self.documents else None
        except PifeError as error:
            self.set_aside(key, error)
            return None

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.documents if key.startswith(prefix)]

    def write(self, key: str, text: str | None) -> None:
        """None deletes it, which the page does only once the rest of the reply is safely stored."""
        if text == self.documents.get(key):
            return
        self._writes[key] = text
        if text is None:
            del self.documents[key]
        else:
            self.documents[key] = text

    def write_again(self, keys: Iterable[str]) -> None:
        """For documents that the page had only in memory."""
        self._writes |= {key: self.read(key) for key in keys}

    def set_aside(self, key: str, cause: PifeError) -> None:
        """Moves a document that cannot be read to where the player can download it, and tells them."""
        if (text := self.read(key)) is not None:
            self.keep_aside(key, text, cause)
            self.write(key, None)

    def keep_aside(self, key: str, text: str, cause: PifeError | None = None) -> None:
        """Keeps a text that has no place under `key`, for the player to bring back. A `cause` is told."""
        if cause:
            self._unreadable[key] = cause
        if all(self.documents[kept] != text for kept in self.keys(SET_ASIDE)):
            names = (f"{SET_ASIDE}{key}-{now}" for now in count(int(time.time() * 1000)))
            self.write(next(name for name in names if name not in self.documents), text)

    def take_writes(self) -> dict[str, str | None]:
        writes, self._writes = self._writes, {}
        return writes

    def take_unreadable(self) -> dict[str, PifeError]:
        unreadable, self._unreadable = self._unreadable, {}
        return unreadable
