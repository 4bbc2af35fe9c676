"""Whether a long game gets slower or bigger: round 1,000 against round 100, through the page's protocol."""

import gc
import json
import statistics
import time
import tracemalloc
from typing import Any

from pife_core.api import handle
from pife_core.device.device import Device

CHECKPOINTS = (100, 1000)
ROUNDS_TIMED = 60
LOADS_TIMED = 40


class Player:
    """Sends a person's moves and keeps what the page would store."""

    def __init__(self, stored: dict[str, str]) -> None:
        self.device = Device()
        self.stored = dict(stored)
        self.view: Any = None
        self.ask("open", documents=stored)

    def ask(self, op: str, **args: object) -> None:
        request = {"id": 1, "op": op, "args": args}
        reply = json.loads(handle(json.dumps(request), self.device))
        self.view = (reply["state"]["shown"] or {}).get("view")
        self.stored |= reply.get("writes", {})

    def play_round(self) -> int:
        """Plays a round out and deals the next. Returns the number of requests."""
        requests = 1
        while self.view["phase"] != "over":
            if self.view["legal"]:
                self.ask("act", at=self.view["at"], seat=0, move=self.view["legal"][0])
            else:
                self.ask("step", at=self.view["at"])
            requests += 1
        self.ask("next", at=self.view["at"])
        return requests


def run() -> None:
    player = Player({})
    player.ask(
        "new", rules="base", deal=1, seats=[{"name": "", "bot": bot} for bot in (None, *["normal"] * 3)]
    )
    stored, memory = [], []
    for checkpoint in CHECKPOINTS:
        while player.view["at"]["round"] <= checkpoint:
            player.play_round()
        stored.append(dict(player.stored))
        memory.append(_session_bytes(player.stored))

    # The two are timed turn about, so that a busy machine slows both alike.
    players = [Player(documents) for documents in stored]
    seconds, requests = [0.0, 0.0], [0, 0]
    loads: list[list[float]] = [[], []]
    for repeat in range(ROUNDS_TIMED):
        for at in range(len(CHECKPOINTS)):
            start = time.process_time()
            requests[at] += players[at].play_round()
            seconds[at] += time.process_time() - start
            if repeat < LOADS_TIMED:
                start = time.process_time()
                Player(stored[at])
                loads[at].append(time.process_time() - start)

    figures = {
        "A move with its save (ms)": [
            1000 * total / count for total, count in zip(seconds, requests, strict=True)
        ],
        "Loading (ms)": [1000 * statistics.median(times) for times in loads],
        "Memory held by the device (kB)": [size / 1000 for size in memory],
        "Stored (kB)": [sum(map(len, documents.values())) / 1000 for documents in stored],
    }
    print(f"{'':34}{'round 100':>12}{'round 1,000':>13}{'ratio':>8}   (target: at most 1.2)")
    for name, (early, late) in figures.items():
        print(f"{name:34}{early:12.2f}{late:13.2f}{late / early:8.2f}")


def _session_bytes(stored: dict[str, str]) -> int:
    """What dropping a loaded device gives back. The search's bounded caches are not part of it."""
    tracemalloc.start()
    device = Player(stored).device
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    del device
    gc.collect()
    released = held - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return released
