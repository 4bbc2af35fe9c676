"""Time until the first move is accepted, beside a bare page with stock Pyodide, micropip and a wheel."""

import os
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.bench.rig.footprint import megabytes_held
from tools.bench.rig.sites import baseline_site, game_site
from tools.bench.rig.slow_line import SlowLine
from tools.chromium import ensure_chromium, launch_profile

RUNS = int(os.environ.get("PIFE_BENCH_RUNS", "7"))
BITS_PER_SECOND = 9_000_000
NEW_GAME = "?deal=7&pace=instant"
FIRST_MOVE = (Path(__file__).parent / "rig" / "first-move.js").read_text(encoding="utf-8")
# A browser is busy with itself just after it starts, and writes its caches a little after a page loads.
SETTLE_SECONDS = 1.5


class Visits(NamedTuple):
    first_ms: float
    return_ms: float
    saved_hand_ms: float
    megabytes: float
    sent: list[tuple[str, int]]
    """Each file that the first visit fetched, with its size."""


def run() -> None:
    ensure_chromium()
    with sync_playwright() as playwright, game_site() as game, baseline_site() as baseline:
        ours, bare = [], []
        for _ in range(RUNS):  # in turn, so that a busy spell on the machine falls on both
            bare.append(_visit_twice(playwright, baseline, is_game=False))
            ours.append(_visit_twice(playwright, game, is_game=True))

    def medians(field: str, baseline_field: str = "") -> tuple[float, float]:
        return (
            median(getattr(visits, field) for visits in ours),
            median(getattr(visits, baseline_field or field) for visits in bare),
        )

    print(f"Medians of {RUNS}; first visits at {BITS_PER_SECOND / 1e6:g} Mbit/s with gzip")
    print(f"{'':42}{'game':>8}{'baseline':>10}{'ratio':>8}{'target':>8}")
    _row("First visit, move accepted (ms)", *medians("first_ms"), target="0.7")
    _row("Return visit, move accepted (ms)", *medians("return_ms"), target="0.5")
    _row("Return visit, saved hand on screen (ms)", *medians("saved_hand_ms", "return_ms"), target="0.2")
    _row("First visit, sent (kB)", _kilobytes(ours), _kilobytes(bare))
    _row("Return visit, memory (MB)", *medians("megabytes"))
    counts = [Counter(name for name, _ in visits.sent) for visits in ours]
    repeated = sorted({name for count in counts for name in count if count[name] > 1})
    print(f"Fetched twice on a first visit: {', '.join(repeated) or 'nothing'}")


def _visit_twice(playwright: Playwright, site: Path, *, is_game: bool) -> Visits:
    """A first visit with an empty profile, then a return in a new browser process with the same one."""
    with tempfile.TemporaryDirectory() as profile, SlowLine(site, BITS_PER_SECOND) as server:
        with _browser(playwright, profile, is_game=is_game) as page:
            page.goto(server.url + NEW_GAME, wait_until="domcontentloaded")
            first = page.evaluate("window.timings")
            if is_game:
                page.wait_for_function("() => navigator.serviceWorker.controller")
                page.locator("[data-testid=hand] [data-card]").last.click()
                page.get_by_test_id("discard-pile").click()
                page.wait_for_selector("[data-testid=table][data-phase=draw]")
            time.sleep(SETTLE_SECONDS)
        sent = list(server.sent)
        with _browser(playwright, profile, is_game=is_game) as page:
            page.goto(server.url, wait_until="domcontentloaded")
            again = page.evaluate("window.timings")
            megabytes = megabytes_held(page)
    return Visits(first["move"], again["move"], again.get("hand", 0), megabytes, sent)


@contextmanager
def _browser(playwright: Playwright, profile: str, *, is_game: bool) -> Iterator[Page]:
    with launch_profile(playwright, profile) as context:
        context.set_default_timeout(120_000)
        if is_game:
            context.add_init_script(FIRST_MOVE)
        time.sleep(SETTLE_SECONDS)
        yield context.pages[0]


def _kilobytes(runs: list[Visits]) -> float:
    return median(sum(size for _, size in visits.sent) for visits in runs) / 1000


def _row(name: str, game: float, baseline: float, target: str = "") -> None:
    print(f"{name:42}{game:8.0f}{baseline:10.0f}{game / baseline:8.2f}{target:>8}")
