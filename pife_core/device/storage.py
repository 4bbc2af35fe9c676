"""Every stored document, by key. The page hands them over at the start, and stores each reply's writes."""

from pife_core.errors import PifeError


class Storage:
    def __init__(self, documents: dict[str, str] | None = None) -> None:
        self._documents = dict(documents or {})
        self._writes: dict[str, str | None] = {}

    def read(self, key: str) -> str | None:
        return self._documents.get(key)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._documents if key.startswith(prefix)]

    def write(self, key: str, text: str | None) -> None:
        """None deletes it. A text that is there already is no write."""
        if text == self._documents.get(key):
            return
        self._writes[key] = text
        if text is None:
            del self._documents[key]
        else:
            self._documents[key] = text

    def set_aside(self, key: str, cause: PifeError) -> None:
        """Moves a document that cannot be read to where the player can download it."""
        self.write(f"unreadable:{key}", self.read(key))
        self.write(key, None)

    def take_writes(self) -> dict[str, str | None]:
        writes, self._writes = self._writes, {}
        return writes
