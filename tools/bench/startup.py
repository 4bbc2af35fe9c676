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
from tools.builder.cache import files_under
from tools.testing.chromium import ensure_chromium, launch_profile

RUNS = int(os.environ.get("PIFE_BENCH_RUNS", "7"))
BITS_PER_SECOND = 9_000_000
NEW_GAME = "?deal=7&pace=instant"
FIRST_MOVE, LEARNER = (
    (Path(__file__).parent / "rig" / name).read_text(encoding="utf-8")
    for name in ("first-move.js", "learner.js")
)
# A browser is busy with itself just after it starts, and writes its caches a little after a page loads.
SETTLE_SECONDS = 1.5
# How long both pages stay open on a first visit. It is less than a round takes.
# Chrome keeps machine code only for what it has optimised by then, so a shorter stay slows the return.
STAY_SECONDS = 5
MACHINE_CODE = "Default/Code Cache/wasm"


class Visits(NamedTuple):
    first_ms: float
    return_ms: float
    saved_hand_ms: float
    megabytes: float
    machine_code_megabytes: float
    """What Chrome kept of the WebAssembly's compiled form, for the return visit."""
    sent: list[tuple[str, int]]
    """Each file that the first visit fetched, with its size."""


def run() -> None:
    ensure_chromium()
    with sync_playwright() as playwright, game_site() as game, baseline_site() as baseline:
        ours, bare, lessons = [], [], []
        for _ in range(RUNS):  # in turn, so that a busy spell on the machine falls on both
            bare.append(_visit_twice(playwright, baseline, is_game=False))
            ours.append(_visit_twice(playwright, game, is_game=True))
            lessons.append(_first_lesson_move(playwright, game))

    def both(field: str, baseline_field: str = "") -> tuple[list[float], list[float]]:
        return [getattr(it, field) for it in ours], [getattr(it, baseline_field or field) for it in bare]

    print(f"Medians of {RUNS}; first visits at {BITS_PER_SECOND / 1e6:g} Mbit/s with gzip")
    print(f"{'':44}{'game':>8}{'baseline':>10}{'ratio':>8}{'run by run':>16}{'target':>8}")
    _row("First visit, move accepted (ms)", *both("first_ms"), target="0.52")
    _row("First visit, guided hand's first move (ms)", lessons, both("first_ms")[1], target="0.2")
    _row("Return visit, move accepted (ms)", *both("return_ms"), target="0.28")
    _row("Return visit, saved hand on screen (ms)", *both("saved_hand_ms", "return_ms"), target="0.2")
    _row("First visit, sent (kB)", _kilobytes(ours), _kilobytes(bare))
    _row("Return visit, memory (MB)", *both("megabytes"))
    for name, runs in (("game", ours), ("baseline", bare)):
        each = (f"{it.return_ms:.0f} ({it.machine_code_megabytes:.1f})" for it in runs)
        print(f"Each return of the {name}, in ms (and MB of machine code kept): {', '.join(each)}")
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
            time.sleep(STAY_SECONDS)
        sent = list(server.sent)
        machine_code = sum(file.stat().st_size for file in files_under(Path(profile, MACHINE_CODE))) / 1e6
        with _browser(playwright, profile, is_game=is_game) as page:
            page.goto(server.url, wait_until="domcontentloaded")
            again = page.evaluate("window.timings")
            megabytes = megabytes_held(page)
    return Visits(first["move"], again["move"], again.get("hand", 0), megabytes, machine_code, sent)


def _first_lesson_move(playwright: Playwright, site: Path) -> float:
    with (
        tempfile.TemporaryDirectory() as profile,
        SlowLine(site, BITS_PER_SECOND) as server,
        _browser(playwright, profile, is_game=True) as page,
    ):
        page.add_init_script(LEARNER)
        page.goto(server.url, wait_until="domcontentloaded")
        return float(page.evaluate("window.timings")["move"])


@contextmanager
def _browser(playwright: Playwright, profile: str, *, is_game: bool) -> Iterator[Page]:
    with launch_profile(playwright, profile) as context:
        context.set_default_timeout(120_000)
        if is_game:
            context.add_init_script(FIRST_MOVE)
        time.sleep(SETTLE_SECONDS)
        yield context.pages[0]


def _kilobytes(runs: list[Visits]) -> list[float]:
    return [sum(size for _, size in visits.sent) / 1000 for visits in runs]


def _row(name: str, game: list[float], baseline: list[float], target: str = "") -> None:
    ratios = [ours / bare for ours, bare in zip(game, baseline, strict=True)]
    spread, ratio = f"{min(ratios):.2f} to {max(ratios):.2f}", median(game) / median(baseline)
    print(f"{name:44}{median(game):8.0f}{median(baseline):10.0f}{ratio:8.2f}{spread:>16}{target:>8}")
