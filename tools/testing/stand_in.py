"""Answers a page's requests to Python from this process, which spares a test the start of Pyodide."""

import threading
import traceback
from collections import defaultdict
from http import HTTPStatus
from pathlib import Path

from pife_core.api import handle
from pife_core.device.device import Device
from tools.servers.server import Handler, SiteServer


class StandInServer(SiteServer):
    """Serves `stand_in_site()`. Each worker posts to an address of its own, and has a `Device` of its own."""

    def __init__(self, directory: Path, base: str = "/", cache_control: str = "no-store") -> None:
        super().__init__(directory, base, cache_control=cache_control)
        self.RequestHandlerClass = _PythonHandler
        self._devices: defaultdict[str, Device] = defaultdict(Device)
        self._one_at_a_time = threading.Lock()  # the wheel is written for a single thread

    def answer(self, worker: str, request: str) -> str:
        with self._one_at_a_time:
            return handle(request, self._devices[worker])


class _PythonHandler(Handler):
    server: StandInServer

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        try:
            status, reply = HTTPStatus.OK, self.server.answer(self.path, request)
        except Exception:
            traceback.print_exc()
            status, reply = HTTPStatus.INTERNAL_SERVER_ERROR, traceback.format_exc()
        body = reply.encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
