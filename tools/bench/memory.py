"""Whether a long session grows: the page's memory after 200 rounds beside that after 20."""

import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.bench.rig.footprint import megabytes_held
from tools.bench.rig.sites import game_site
from tools.servers.server import SiteServer
from tools.testing.chromium import ensure_chromium, launch_chromium

EARLY, LATE = 20, 200
COLLECT_GARBAGE = "gc({ type: 'major', flavor: 'last-resort' })"


def run() -> None:
    ensure_chromium()
    with game_site() as site, SiteServer(site) as server, sync_playwright() as playwright:
        page = launch_chromium(playwright, "--js-flags=--expose-gc").new_page()
        page.add_init_script(path=Path(__file__).parent / "rig" / "autoplay.js")
        page.goto(f"{server.url}?deal=7&pace=instant")
        early, late = _play_and_weigh(page, EARLY), _play_and_weigh(page, LATE - EARLY)
    print(f"{'Memory (MB)':28}{EARLY:>4} rounds{LATE:>5} rounds   ratio (target: at most 1.1)")
    for name, before in early.items():
        print(f"{name:28}{before:11.0f}{late[name]:12.0f}{late[name] / before:8.2f}")


def _play_and_weigh(page: Page, rounds: int) -> dict[str, float]:
    page.evaluate("(count) => playRounds(count)", rounds)
    in_play = megabytes_held(page)
    page.evaluate(COLLECT_GARBAGE)
    for worker in page.workers:
        worker.evaluate(COLLECT_GARBAGE)
    time.sleep(2)
    return {"As play stops": in_play, "After collecting garbage": megabytes_held(page)}
