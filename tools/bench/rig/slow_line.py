"""A server at the far end of a slow connection."""

import threading
import time
from pathlib import Path

from tools.builder.budgets import ALREADY_COMPRESSED, as_sent
from tools.builder.cache import files_under
from tools.servers.server import Handler, SiteServer

PIECE_BYTES = 16_384


class SlowLine(SiteServer):
    """Like GitHub Pages (gzip, ten minutes in the HTTP cache) behind one line that all requests share.

    Slowing the server, not the browser, treats pages, workers and service workers alike.
    """

    def __init__(self, directory: Path, bits_per_second: int) -> None:
        super().__init__(directory, "/pife/", cache_control="max-age=600")
        self.sent: list[tuple[str, int]] = []
        self._bodies = {file: as_sent(file) for file in files_under(directory.resolve())}
        self._seconds_per_byte = 8 / bits_per_second
        self._line = threading.Lock()
        self._free_at = 0.0

    def send_file(self, handler: Handler, file: Path) -> None:
        body = self._bodies[file]
        self.sent.append((file.relative_to(self.directory.resolve()).as_posix(), len(body)))
        encoding = [] if file.suffix in ALREADY_COMPRESSED else [("Content-Encoding", "gzip")]
        handler.send_head(file, len(body), *encoding)
        for start in range(0, len(body), PIECE_BYTES):
            piece = body[start : start + PIECE_BYTES]
            with self._line:
                self._free_at = max(self._free_at, time.monotonic()) + len(piece) * self._seconds_per_byte
                arrives_at = self._free_at
            time.sleep(max(0, arrives_at - time.monotonic()))
            handler.wfile.write(piece)
