"""Puts a delay between each browser and a relay on this machine."""

import contextlib
import queue
import socket
import socketserver
import threading
import time
from typing import Self

from tools.servers.relay import HOST, LoopbackRelay


class FarRelay(socketserver.ThreadingTCPServer):
    """Passes every byte on `seconds` late, in each direction, inside a `with` block."""

    daemon_threads = True

    def __init__(self, relay: LoopbackRelay, seconds: float) -> None:
        super().__init__((HOST, 0), socketserver.BaseRequestHandler)
        self.url = f"ws://{HOST}:{self.server_address[1]}"
        self._relay = relay
        self._seconds = seconds

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def finish_request(self, request: socket.socket | tuple[bytes, socket.socket], _: object) -> None:
        assert isinstance(request, socket.socket)
        with socket.create_connection((HOST, self._relay.port)) as relay:
            threading.Thread(target=self._carry, args=(relay, request), daemon=True).start()
            self._carry(request, relay)

    def _carry(self, source: socket.socket, target: socket.socket) -> None:
        in_flight: queue.Queue[tuple[float, bytes]] = queue.Queue()

        def deliver() -> None:
            with contextlib.suppress(OSError):
                for arrives_at, data in iter(in_flight.get, (0, b"")):
                    time.sleep(max(0, arrives_at - time.monotonic()))
                    target.sendall(data)

        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        delivering = threading.Thread(target=deliver, daemon=True)
        delivering.start()
        with contextlib.suppress(OSError):
            while data := source.recv(65_536):
                in_flight.put((time.monotonic() + self._seconds, data))
        in_flight.put((0, b""))
        delivering.join()
