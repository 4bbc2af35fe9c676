"""Whether a long session grows: the page's memory after 200 rounds beside that after 20."""

import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.bench.rig.footprint import megabytes_held
from tools.bench.rig.sites import game_site
from tools.chromium import ensure_chromium, launch_chromium
from tools.server import SiteServer

EARLY, LATE = 20, 200
# Rounds go by far faster here than people play them. The browser hands freed memory back when it is idle.
REST_SECONDS = 20


def run() -> None:
    ensure_chromium()
    with game_site() as site, SiteServer(site) as server, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        page.add_init_script(path=Path(__file__).parent / "rig" / "autoplay.js")
        page.goto(f"{server.url}?deal=7&pace=instant")
        held = []
        for rounds in (EARLY, LATE - EARLY):
            page.evaluate("(count) => playRounds(count)", rounds)
            time.sleep(REST_SECONDS)
            held.append(megabytes_held(page))
    early, late = held
    print(f"Memory after {EARLY} rounds: {early:.0f} MB; after {LATE}: {late:.0f} MB")
    print(f"Ratio: {late / early:.2f} (target: at most 1.1)")
