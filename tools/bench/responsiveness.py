"""How soon a tap shows, and whether anything blocks the page, over whole rounds on a phone-sized screen."""

import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tools.bench.rig.sites import game_site
from tools.servers.server import SiteServer
from tools.testing.chromium import ensure_chromium, launch_chromium

ROUNDS = 2
SECONDS_BETWEEN_TAPS = 0.4
YOUR_MOVE = (
    """() => ["draw", "discard", "over"].find((phase) => document.querySelector(`[data-phase=${phase}]`))"""
)
CENTRE = """(selector) => {
    const { x, y, width, height } = [...document.querySelectorAll(selector)].at(-1).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def run() -> None:
    ensure_chromium()
    with game_site() as site, SiteServer(site) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
        page.add_init_script(path=Path(__file__).parent / "rig" / "taps.js")
        page.goto(f"{server.url}?deal=7&pace=quick&bots=expert")
        page.wait_for_function(YOUR_MOVE)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.evaluate("() => watchTaps()")
        for _ in range(ROUNDS):
            _play_round(page)
        page.wait_for_function(YOUR_MOVE)
        seen = page.evaluate("() => seen")
    answered, painted, long_tasks = seen["answered"], seen["paintedAfter"], seen["longTasks"]
    print(f"Taps answered in the next frame: {sum(answered)} of {len(answered)}, in {ROUNDS} rounds")
    print(f"From tap to painted frame: median {median(painted):.0f} ms, longest {max(painted):.0f} ms")
    print(f"Main-thread tasks over 50 ms: {', '.join(f'{task:.0f} ms' for task in long_tasks) or 'none'}")


def _play_round(page: Page) -> None:
    while (phase := page.wait_for_function(YOUR_MOVE).json_value()) != "over":
        if phase == "draw":
            _tap(page, "[data-testid=stock]")
        else:
            _tap(page, "[data-testid=hand] [data-card]")
            _tap(page, "[data-testid=discard-pile]")
    # A result ignores taps while it appears, so that one meant for the hand cannot dismiss it.
    page.wait_for_function("() => document.getAnimations().length === 0")
    _tap(page, "[data-testid=next-round]")


def _tap(page: Page, selector: str) -> None:
    """By position, because Playwright's locators would do their own work on the thread being watched."""
    time.sleep(SECONDS_BETWEEN_TAPS)
    page.touchscreen.tap(*page.evaluate(CENTRE, selector))
    page.evaluate("() => new Promise(requestAnimationFrame)")
