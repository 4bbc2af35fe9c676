"""A real Nostr relay on loopback, for `build.py serve --relay`, the tests and the benchmarks.

It runs in a process of its own, so that it can be killed as a real one dies: with no goodbye.
"""

import asyncio
import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Self

from tools.project import ROOT, BuildError

HOST = "127.0.0.1"
ONLY_LOOPBACK = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"
"""For Chromium, so that no test or benchmark can reach a public relay."""
UNLIMITED = 1_000_000
PATIENCE_SECONDS = 60
EPHEMERAL_KINDS = range(20_000, 30_000)


class LoopbackRelay:
    """Runs inside a `with` block. Port 0 picks a free one, which it keeps when started again.

    What it stores outlives a restart only in a `database`, which is a folder. With `auth` it demands NIP-42
    to read and to write. Unless it `stores`, it refuses all but ephemeral events. `cap` limits a reply.
    """

    def __init__(
        self,
        port: int = 0,
        events_a_minute: int = UNLIMITED,
        *,
        database: Path | None = None,
        auth: bool = False,
        stores: bool = True,
        cap: int = 500,
    ) -> None:
        with socket.create_server((HOST, port)) as trial:
            self.port: int = trial.getsockname()[1]
        self.url = f"ws://{HOST}:{self.port}"
        self._settings = [self.port, events_a_minute, database and str(database), auth, stores, cap]
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Returns once the relay takes connections."""
        command = [sys.executable, "-m", "tools.servers.relay", json.dumps(self._settings)]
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


async def _run(
    port: int, events_a_minute: int, database: str | None, auth: bool, stores: bool, cap: int
) -> None:
    import nostr_sdk as sdk  # type: ignore[import-untyped]

    class OnlyEphemeral(sdk.WritePolicy):  # type: ignore[misc]
        async def admit_event(self, event: Any, _: str) -> Any:
            if event.kind().as_u16() in EPHEMERAL_KINDS:
                return sdk.WritePolicyResult.ACCEPT()
            return sdk.WritePolicyResult.REJECT("this relay stores nothing")

    # Without this, a request that reaches the database or the policy hangs.
    sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    limit = sdk.RateLimit(max_reqs=100, notes_per_minute=events_a_minute)
    builder = sdk.LocalRelayBuilder().addr(HOST).port(port).rate_limit(limit).max_filter_limit(cap)
    if database:
        builder = builder.database(await sdk.NostrLmdb.open(database))
    if auth:
        builder = builder.nip42(sdk.LocalRelayBuilderNip42(mode=sdk.LocalRelayBuilderNip42Mode.BOTH))
    if not stores:
        builder = builder.write_policy(OnlyEphemeral())
    relay = builder.build()
    await relay.run()
    # The pipe closes however the parent ends, so no relay is left behind.
    await asyncio.to_thread(sys.stdin.read)
    relay.shutdown()


if __name__ == "__main__":
    try:
        asyncio.run(_run(*json.loads(sys.argv[1])))
    except KeyboardInterrupt:
        sys.exit(130)
