"""A static server on loopback, for `build.py serve`, the browser tests and the benchmarks."""

import contextlib
import socket
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

# Listed here because the machine's own table varies.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteServer(ThreadingHTTPServer):
    """Serves `directory` under the path `base`, in the background, inside a `with` block."""

    request_queue_size = 64

    def __init__(self, directory: Path, base: str = "/", port: int = 0, cache_control: str = "no-store"):
        super().__init__(("127.0.0.1", port), Handler)
        self.directory = directory
        self.base = base
        self.cache_control = cache_control
        self.url = f"http://127.0.0.1:{self.server_port}{base}"
        self.connections: set[socket.socket] = set()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Also cuts the connections a browser holds open, so that nothing more can reach it."""
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def send_file(self, handler: "Handler", file: Path) -> None:
        body = file.read_bytes()
        handler.send_head(file, len(body))
        handler.wfile.write(body)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up whenever it loses interest.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def do_GET(self) -> None:
        file = self._requested_file()
        if file:
            self.server.send_file(self, file)
        elif (not_found := self.server.directory / "404.html").is_file():  # as GitHub Pages does
            self.send_head(not_found, not_found.stat().st_size, status=HTTPStatus.NOT_FOUND)
            self.wfile.write(not_found.read_bytes())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        file = self._requested_file()
        if file:
            self.send_head(file, file.stat().st_size)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def send_head(
        self, file: Path, length: int, *extra: tuple[str, str], status: int = HTTPStatus.OK
    ) -> None:
        self.send_response(status)
        self.send_header("Content-Type", MEDIA_TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(length))
        self.send_header("Cache-Control", self.server.cache_control)
        for name, value in extra:
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps the terminal for the address."""

    def _requested_file(self) -> Path | None:
        path = unquote(urlsplit(self.path).path)
        if not path.startswith(self.server.base) or "\0" in path:
            return None
        directory = self.server.directory.resolve()
        file = (directory / (path.removeprefix(self.server.base) or "index.html")).resolve()
        return file if file.is_relative_to(directory) and file.is_file() else None
