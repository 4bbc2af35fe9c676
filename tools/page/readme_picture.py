"""Takes the README's picture from today's site: `.venv/bin/python -m tools.page.readme_picture`."""

from base64 import b64decode, b64encode
from collections.abc import Callable

from playwright.sync_api import Browser, Page, sync_playwright

from tools.project import ROOT
from tools.testing.chromium import launch_chromium
from tools.testing.sites import stand_in_site
from tools.testing.stand_in import StandInServer

TARGET = ROOT / "docs" / "table.webp"
DESKTOP = (1280, 800)
PHONE = (390, 800)
GAP = 24


def _draw(page: Page) -> None:
    page.locator("[data-phase=draw]").wait_for()
    page.get_by_test_id("stock").click()
    page.locator("[data-phase=discard]").wait_for()


def _play_and_draw(page: Page) -> None:
    page.get_by_test_id("play").click()
    _draw(page)


def _end_the_match(page: Page) -> None:
    """By throwing away every card drawn, which leaves the match to the bots."""
    table = page.get_by_test_id("table")
    while True:
        page.locator("[data-phase=draw], [data-phase=over]").wait_for()
        if table.get_attribute("data-phase") == "over":
            break
        _draw(page)
        page.locator(".held.drawn").click()
        page.get_by_test_id("discard-pile").click()
    page.get_by_test_id("share-ending").wait_for()


SHOTS = [
    (DESKTOP, "?deal=31&lang=en&bots=easy,normal,expert", _draw),
    (PHONE, "?deal=5&lang=pt&rules=cacheta&seats=5", _play_and_draw),
    (PHONE, "?deal=6&lang=pt&rules=cacheta,lives=1", _end_the_match),
]


def _screenshot(browser: Browser, size: tuple[int, int], url: str, play: Callable[[Page], None]) -> bytes:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce", service_workers="block"
    )
    page.goto(f"{url}&pace=instant")
    play(page)
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    return page.screenshot()


def _side_by_side(browser: Browser, pictures: list[bytes]) -> bytes:
    width = sum(size[0] + GAP for size, _, _ in SHOTS) + GAP
    page = browser.new_page(viewport={"width": width, "height": DESKTOP[1] + 2 * GAP})
    images = "".join(
        f'<img style="border-radius: 16px" src="data:image/png;base64,{b64encode(picture).decode()}">'
        for picture in pictures
    )
    page.set_content(
        f'<body style="display: flex; gap: {GAP}px; margin: {GAP}px; background: #e9e2d0">{images}'
    )
    # Playwright itself writes only PNG and JPEG.
    session = page.context.new_cdp_session(page)
    return b64decode(session.send("Page.captureScreenshot", {"format": "webp", "quality": 85})["data"])


def main() -> None:
    with StandInServer(stand_in_site()) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        pictures = [_screenshot(browser, size, server.url + query, play) for size, query, play in SHOTS]
        TARGET.write_bytes(_side_by_side(browser, pictures))
    print(f"Wrote {TARGET.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
