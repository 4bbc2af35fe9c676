"""A server of one test's own, which can be stopped, redeployed or made to misbehave."""

import threading
import zlib
from fnmatch import fnmatch
from http import HTTPStatus
from pathlib import Path

from tools.servers.server import Handler
from tools.testing.stand_in import StandInServer

# What Chromium prints when a request fails.
FAILED_REQUEST = "Failed to load resource|fetching the script"


class Host(StandInServer):
    def __init__(self, directory: Path, base: str = "/games/pife/", cache_control: str = "no-store") -> None:
        super().__init__(directory, base, cache_control=cache_control)
        self.requested: list[str] = []
        self.faults: dict[str, str] = {}
        """By pattern of file name: "missing", or "cut", "garbled" or "held" after `share_sent` of it."""
        self.share_sent = 0.5
        self.labels_gzip = False
        """Whether a ".gz" goes out with Content-Encoding, as some servers send it."""
        self.holding = threading.Event()
        self.released = threading.Event()

    def stop(self) -> None:
        self.released.set()
        super().stop()

    def send_file(self, handler: Handler, file: Path) -> None:
        self.requested.append(file.name)
        fault = next((fault for pattern, fault in self.faults.items() if fnmatch(file.name, pattern)), None)
        if fault == "missing":
            handler.send_error(HTTPStatus.NOT_FOUND)
            return
        body = file.read_bytes()
        tag = f'"{zlib.crc32(body)}"'
        if handler.headers["If-None-Match"] == tag:
            handler.send_response(HTTPStatus.NOT_MODIFIED)
            handler.end_headers()
            return
        sent = int(len(body) * self.share_sent)
        encoding = [("Content-Encoding", "gzip")] if self.labels_gzip and file.suffix == ".gz" else []
        handler.send_head(file, len(body), ("ETag", tag), *encoding)
        handler.wfile.write(body[:sent])
        if fault == "held":
            self.holding.set()
            self.released.wait()
        if fault == "cut":
            handler.close_connection = True
        else:
            handler.wfile.write(body[sent:][::-1] if fault == "garbled" else body[sent:])
