"""A real Nostr relay on loopback, for `build.py serve --relay`, the tests and the benchmarks.

It runs in a process of its own, so that it can be killed as a real one dies: with no goodbye.
"""

import asyncio
import socket
import subprocess
import sys
import time
from typing import Self

from tools.project import ROOT, BuildError

HOST = "127.0.0.1"
ONLY_LOOPBACK = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"
"""For Chromium, so that no test or benchmark can reach a public relay."""
UNLIMITED = 1_000_000
PATIENCE_SECONDS = 60


class LoopbackRelay:
    """Runs inside a `with` block. Port 0 picks a free one, which it keeps when started again."""

    def __init__(self, port: int = 0, events_a_minute: int = UNLIMITED) -> None:
        with socket.create_server((HOST, port)) as trial:
            self.port: int = trial.getsockname()[1]
        self.url = f"ws://{HOST}:{self.port}"
        self._events_a_minute = events_a_minute
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Returns once the relay takes connections."""
        command = [sys.executable, "-m", "tools.servers.relay", str(self.port), str(self._events_a_minute)]
        self._process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._is_listening():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise BuildError(f"The relay did not start on port {self.port}.")
            time.sleep(0.02)

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0


async def _run(port: int, events_a_minute: int) -> None:
    from nostr_sdk import LocalRelayBuilder, RateLimit  # type: ignore[import-untyped]

    limit = RateLimit(max_reqs=100, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr(HOST).port(port).rate_limit(limit).build()
    await relay.run()
    # The pipe closes however the parent ends, so no relay is left behind.
    await asyncio.to_thread(sys.stdin.read)
    relay.shutdown()


if __name__ == "__main__":
    try:
        asyncio.run(_run(*map(int, sys.argv[1:])))
    except KeyboardInterrupt:
        sys.exit(130)
