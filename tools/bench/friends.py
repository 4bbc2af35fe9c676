"""Play between devices, through a real relay on this machine: moves, traffic and changes of host."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from tools.bench.rig.far_relay import FarRelay
from tools.bench.rig.sites import baseline_site, game_site
from tools.bench.rig.slow_line import SlowLine
from tools.bench.startup import BITS_PER_SECOND, SETTLE_SECONDS, STAY_SECONDS
from tools.servers.relay import ONLY_LOOPBACK, LoopbackRelay
from tools.servers.server import SiteServer
from tools.testing.chromium import ensure_chromium, launch_chromium, launch_profile

RUNS = int(os.environ.get("PIFE_BENCH_RUNS", "3"))
DELAY_SECONDS = 0.1
PLAYING_SECONDS = 70
IDLE_SECONDS = 125
MINUTE_MS = 60_000
FRIEND = (Path(__file__).parent / "rig" / "friend.js").read_text(encoding="utf-8")
ROUND_TRIP = """(url) => new Promise((resolve) => {
    const socket = new WebSocket(url);
    socket.onopen = () => {
        const sent = performance.now();
        socket.onmessage = () => resolve(performance.now() - sent, socket.close());
        socket.send('["REQ", "trial", {"kinds": [1]}]');
    };
})"""


def run() -> None:
    ensure_chromium()
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        game, baseline = stack.enter_context(game_site()), stack.enter_context(baseline_site())
        relay = stack.enter_context(FarRelay(stack.enter_context(LoopbackRelay()), DELAY_SECONDS))
        site = stack.enter_context(SiteServer(game, "/pife/"))
        browser = stack.enter_context(launch_chromium(playwright, ONLY_LOOPBACK))
        print(f"{DELAY_SECONDS * 1000:g} ms are added each way between every browser and the relay")
        print(f"{'':52}{'game':>8}{'baseline':>10}{'ratio':>8}{'target':>10}")
        with (
            _table(browser, site, relay, friends=7, seated=0) as (host,),
            _table(browser, site, relay, friends=7, seated=0) as (other_host,),
        ):
            _joining(playwright, game, baseline, _invitation(host), _invitation(other_host))
        with _table(browser, site, relay, friends=2, seated=2) as pages:
            print("Three people")
            _journeys(_play(pages, idle_seconds=3), pages[0], relay, target="1.2×")
        with _table(browser, site, relay, friends=7, seated=7) as pages:
            print("Eight people, whose browsers share this machine")
            notes = _play(pages, IDLE_SECONDS)
            _journeys(notes, pages[0], relay, target="")
            _traffic(notes)
        print("Three people, and the host goes")
        for lose_host in (_hand_over, _vanish):
            with _table(browser, site, relay, friends=2, seated=2) as pages:
                _change_of_host(pages, lose_host)


def _joining(playwright: Playwright, game: Path, baseline: Path, invitation: str, another: str) -> None:
    """A first visit over the line that `bench startup` uses, then returns, each in a new browser process."""
    bare, ours = [], []
    for _ in range(RUNS):  # in turn, so that a busy spell on the machine falls on both
        bare.append(_visits(playwright, baseline, ["", ""], "() => window.timings"))
        is_seated = "() => window.friend.notes.seated && window.friend.notes"
        ours.append(_visits(playwright, game, [invitation, invitation, another], is_seated))
    first, again = (median(visits[at]["move"] for visits in bare) for at in (0, 1))
    for name, at, moment, beside, target in (
        ("First visit, the form can be typed in", 0, "form", first, "0.15×"),
        ("First visit, seated", 0, "seated", first, "0.7×"),
        ("Return to the same table, seated", 1, "seated", again, "0.6×"),
        ("Return, to a new table, seated", 2, "seated", again, "0.6×"),
    ):
        _row(f"{name} (ms)", median(visits[at][moment] for visits in ours), beside, target)


def _visits(playwright: Playwright, site: Path, addresses: Sequence[str], timings: str) -> list[Any]:
    seen = []
    with tempfile.TemporaryDirectory() as profile, SlowLine(site, BITS_PER_SECOND) as server:
        for address in addresses:
            with launch_profile(playwright, profile, ONLY_LOOPBACK) as context:
                context.set_default_timeout(120_000)
                if address:
                    context.add_init_script(FRIEND)
                time.sleep(SETTLE_SECONDS)
                page = context.pages[0]
                page.goto(server.url + address, wait_until="domcontentloaded")
                seen.append(page.wait_for_function(timings, polling=200).json_value())
                if address:
                    page.wait_for_function("() => navigator.serviceWorker.controller")
                time.sleep(STAY_SECONDS if len(seen) == 1 else 0)
    return seen


def _change_of_host(pages: Sequence[Page], lose_host: Callable[[Sequence[Page]], float]) -> None:
    """The next move is by the bot in the host's seat or, after a new deal, by a guest, at once."""
    host, *guests = pages
    host.get_by_test_id("start-table").click()
    host.locator("[data-phase=draw]").wait_for()
    for guest in guests:
        guest.evaluate("Object.assign(window.friend, { isPlaying: true, thinkingMs: 0 })")
    pressed = lose_host(pages)
    seen = "(since) => window.friend.notes.changed.find((at) => at > since)"
    took = max(guest.wait_for_function(seen, arg=pressed).json_value() for guest in guests) - pressed
    _row("From the press until both see the next move (ms)", took, None, "5000")


def _hand_over(pages: Sequence[Page]) -> float:
    for hook in ("open-people", "leave-table"):
        pages[0].get_by_test_id(hook).click()
    print("  The host passes the table on")
    return _press(pages[0], "yes")


def _vanish(pages: Sequence[Page]) -> float:
    gone = time.monotonic()
    pages[0].close()
    pages[1].get_by_test_id("take-over").wait_for()
    _row("  The host vanishes: carrying on is offered (s)", time.monotonic() - gone, None, "60")
    return _press(pages[1], "take-over")


def _press(page: Page, hook: str) -> float:
    return float(page.get_by_test_id(hook).evaluate("(button) => [Date.now(), button.click()][0]"))


def _set_playing(pages: Sequence[Page], is_playing: bool) -> None:
    for page in pages:
        page.evaluate("(isPlaying) => { window.friend.isPlaying = isPlaying; }", is_playing)


def _play(pages: Sequence[Page], idle_seconds: int) -> list[Any]:
    """Each takes two seconds over a draw and two over a discard, and then all stop. Returns their notes."""
    host = pages[0]
    host.get_by_test_id("start-table").click()
    for is_playing, seconds in ((True, PLAYING_SECONDS), (False, idle_seconds)):
        _set_playing(pages, is_playing)
        host.wait_for_timeout(seconds * 1000)
    return [page.evaluate("window.friend.notes") for page in pages]


def _journeys(notes: Sequence[Any], host: Page, relay: FarRelay, target: str) -> None:
    """From a tap until the last of the other pages has changed, beside the time that the wire alone takes."""
    journeys = [
        [
            max(_arrival(other, moved) for other in notes if other is not mover) - moved
            for moved in mover["moved"]
        ]
        for mover in notes
    ]
    by_guests = [took for journey in journeys[1:] for took in journey]
    wire = 2 * median(host.evaluate(ROUND_TRIP, relay.url) for _ in range(5))
    _row("A guest's move reaches all others, median (ms)", median(by_guests), wire, target)
    _row("The host's move reaches all others, median (ms)", median(journeys[0]), wire / 2, "")
    _row("Slowest of all those (ms)", max(*by_guests, *journeys[0]), None, "")


def _arrival(notes: Any, moved: float) -> float:
    return float(min(at for at in notes["changed"] if at >= moved))


def _traffic(notes: Sequence[Any]) -> None:
    published = [[at for at, _ in each["published"]] for each in notes]
    settled = max(at for each in notes for at in each["changed"])
    idle = sorted(at for times in published for at in times if at > settled)
    _row("The host's busiest minute, lobby included (events)", _busiest(published[0]), None, "40")
    _row("Any guest's busiest minute (events)", max(map(_busiest, published[1:])), None, "40")
    _row("An idle table's busiest minute, all devices (events)", _busiest(idle), None, "4")
    _row("The host's largest event (bytes)", max(size for _, size in notes[0]["published"]), None, "65536")


@contextmanager
def _table(
    browser: Browser, site: SiteServer, relay: FarRelay, *, friends: int, seated: int
) -> Iterator[list[Page]]:
    """A host's page and then its guests', each in a browser context of its own."""
    with ExitStack() as contexts:
        query = f"?friends={friends}&seats={friends + 1}&deal=7&relays={relay.url}"
        pages = [_open_page(contexts, browser, site.url + query)]
        for _ in range(seated):
            pages.append(_open_page(contexts, browser, site.url + _invitation(pages[0])))
            pages[-1].wait_for_function("() => window.friend.notes.seated")
        yield pages


def _open_page(contexts: ExitStack, browser: Browser, address: str) -> Page:
    context = browser.new_context(
        viewport={"width": 390, "height": 664}, service_workers="block", reduced_motion="reduce"
    )
    contexts.enter_context(context).add_init_script(FRIEND)
    context.set_default_timeout(120_000)
    page = context.new_page()
    page.goto(address)
    return page


def _invitation(host: Page) -> str:
    return "#" + host.get_by_test_id("invite-link").input_value().partition("#")[2]


def _busiest(times: Sequence[float]) -> int:
    return max((sum(start <= at < start + MINUTE_MS for at in times) for start in times), default=0)


def _row(name: str, game: float, baseline: float | None, target: str) -> None:
    beside = " " * 18 if baseline is None else f"{baseline:10.0f}{game / baseline:8.2f}"
    print(f"{name:52}{game:8.0f}{beside}{target:>10}", flush=True)
