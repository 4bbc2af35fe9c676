"""Fixtures for the tests that drive the built site in Chromium."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import (
    Browser,
    BrowserContext,
    ConsoleMessage,
    Page,
    Playwright,
    expect,
    sync_playwright,
)

from tests.e2e.hosting import Host
from tests.e2e.table import PATIENCE_MS
from tools.servers.relay import ONLY_LOOPBACK, LoopbackRelay
from tools.servers.server import SiteServer
from tools.testing.chromium import launch_headless_shell
from tools.testing.sites import stand_in_site
from tools.testing.stand_in import StandInServer

expect.set_options(timeout=PATIENCE_MS)
# A test's page is gone before optimising Python's WebAssembly pays off, and that takes a quarter of the time.
SKIP_OPTIMISING = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
# Chromium draws its address bar's menus as web pages, which costs each context a second of processor time.
# It reads only the last of these flags, so the second line repeats what matters here of Playwright's own.
NO_BROWSER_PAGES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,"
    "PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,LensOverlay,AimEnabled,NetworkTimeServiceQuerying"
)
# With no graphics card, Chromium would otherwise emulate one.
NO_GPU = ("--disable-gpu", "--disable-software-rasterizer")
# Playwright would wait out each guard, which adds minutes to a run. test_guards.py leaves them on.
NO_GUARDS = ".fresh { animation: none !important; } .tap-shield { display: none; }"
# Painting in software takes a fifth of a test's time. A transparent page is laid out and pressed as usual.
NO_PAINTING = "html:not(.painted), html:not(.painted) dialog, ::backdrop { opacity: 0 !important; }"
# The chapters under the table are most of the page, and would add a quarter to each frame.
NO_READING = "[data-part=reading] { content-visibility: hidden; contain-intrinsic-height: 300vh; }"
ADD_STYLES = """{
    const styles = new CSSStyleSheet();
    styles.replaceSync(%r);
    document.adoptedStyleSheets.push(styles);
}"""


class PageOpener:
    """Opens pages, each in a browser context of its own, and notes what must not happen in any of them."""

    def __init__(self, browser: Browser, site: SiteServer) -> None:
        self._browser = browser
        self._site = site
        self._contexts: list[BrowserContext] = []
        self._allowed: list[str] = []
        self._problems: list[str] = []

    def __call__(
        self,
        query: str = "",
        *,
        url: str = "",
        init_script: str = "",
        allow_errors: Sequence[str] = (),
        guarded: bool = False,
        painted: bool = False,
        reading: bool = False,
        **context_options: Any,
    ) -> Page:
        """Opens `url` (default: the site) with `query`: "deal=7", "?deal=7", "#link" or "pt-BR.html?deal=7".

        Pass service_workers="allow" to let one run. See `allow` for `allow_errors`.
        With `guarded`, what has just appeared ignores presses for as long as it does for a player.
        A test that looks at pixels needs `painted`, and one that looks under the table `reading`.
        """
        url = url or self._site.url
        self.allow(*allow_errors)
        context = self._browser.new_context(
            **{"service_workers": "block", "locale": "en-US", **context_options}
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        self._watch(context, origin="/".join(url.split("/")[:3]) + "/")
        savings = {NO_GUARDS: guarded, NO_PAINTING: painted, NO_READING: reading}
        context.add_init_script(ADD_STYLES % "".join(css for css, is_real in savings.items() if not is_real))
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        page.goto(url + ("?" if re.match(r"\w+=", query) else "") + query)
        return page

    def allow(self, *patterns: str) -> None:
        """Excuses the errors that these regular expressions match, for the rest of the test."""
        self._allowed += patterns

    def problems(self) -> list[str]:
        return [
            text
            for text in dict.fromkeys(self._problems)
            if not any(re.search(it, text) for it in self._allowed)
        ]

    def close(self) -> None:
        for context in self._contexts:
            context.close()

    def _watch(self, context: BrowserContext, origin: str) -> None:
        def on_console(message: ConsoleMessage) -> None:
            if message.type == "error":
                self._problems.append(f"console error: {message.text} ({message.location.get('url')})")

        def on_request(url: str) -> None:
            if not url.removeprefix("blob:").startswith((origin, "data:")):
                self._problems.append(f"request to another origin: {url}")

        context.on("console", on_console)
        context.on("weberror", lambda error: self._problems.append(f"page error: {error.error}"))
        context.on("request", lambda request: on_request(request.url))


@pytest.fixture(scope="session")
def pyodide_site(dist: Path) -> Iterator[SiteServer]:
    with SiteServer(dist, "/pife/") as server:
        yield server


@pytest.fixture(scope="session")
def cpython_site() -> Iterator[SiteServer]:
    with StandInServer(stand_in_site(), "/pife/") as server:
        yield server


@pytest.fixture
def site(request: pytest.FixtureRequest) -> SiteServer:
    """The site under a sub-path, as on GitHub Pages. CPython answers it, unless the test says `pyodide`."""
    is_real = request.node.get_closest_marker("pyodide")
    return request.getfixturevalue("pyodide_site" if is_real else "cpython_site")


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright: Playwright) -> Iterator[Browser]:
    chromium = launch_headless_shell(playwright, SKIP_OPTIMISING, NO_BROWSER_PAGES, *NO_GPU, ONLY_LOOPBACK)
    yield chromium
    chromium.close()


@pytest.fixture
def open_page(browser: Browser, site: SiteServer) -> Iterator[PageOpener]:
    """Fails the test on any console error, page error or request to another origin that it did not allow."""
    opener = PageOpener(browser, site)
    yield opener
    problems = opener.problems()
    opener.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def host(dist: Path) -> Iterator[Host]:
    """The whole site, Pyodide too, on a server of this test's own. Open it with `open_page(url=host.url)`."""
    with Host(dist) as server:
        yield server


@pytest.fixture
def stand_in_host() -> Iterator[Host]:
    """As `host`, for a test of the page's own files, in which CPython answers."""
    with Host(stand_in_site()) as server:
        yield server


@pytest.fixture
def relay() -> Iterator[LoopbackRelay]:
    with LoopbackRelay() as running:
        yield running
