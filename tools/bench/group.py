"""What ten years of a weekly group cost on the relays, and whether they keep anyone waiting."""

import asyncio
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Page, WebSocket, sync_playwright

from pife_core.device.device import Device
from pife_core.friends.group.entries import Placing
from pife_core.friends.group.group import Group
from pife_core.friends.group.groups import Groups
from pife_core.friends.group.results import Result, Writer, write_hosted
from pife_core.friends.invitation import Invitation
from pife_core.friends.sync import writing
from pife_core.friends.sync.shelf import Shelf
from pife_core.friends.sync.slots import Contents, Slot, derive, unpack
from pife_core.rules import PRESETS
from tools.bench.rig.sites import game_site
from tools.bench.startup import RUNS, SETTLE_SECONDS
from tools.bench.veteran import STORE
from tools.servers.relay import LoopbackRelay
from tools.servers.server import SiteServer
from tools.testing.chromium import ensure_chromium, launch_profile

NAMES = ("Vovô", "Vovó", "Conceição", "Zé", "Ana", "Beto", "Dalva", "Chico", "Lúcia", "Tião", "Nair", "João")
RULES = PRESETS["cacheta"]
SEATS = 8
WEEKS = 522
MATCHES_A_WEEK = 5
WEEKS_A_BROWSER_LASTS = 104
RELAYS = 5
TIMINGS = Path(__file__).with_name("rig") / "standings.js"
_DAY = 86_400


class Family:
    """Twelve people, eight of whom play five matches each Sunday. Any of them may host and store."""

    def __init__(self, weeks: int, relays: list[LoopbackRelay]) -> None:
        self.group = Group(link=Invitation.fresh(tuple(relay.url for relay in relays)))
        self.shelf = Shelf(0)
        """What a relay holds that has never lost anything."""
        self.browsers: set[str] = set()
        self._random, self._stored = Random(1), frozenset[str]()
        self.group.ledger.rename("Domingo na vó", 0)
        self.group.ledger.choose_rules(RULES, 0, SEATS)
        people = [self.group.ledger.members.add(name, face) for face, name in enumerate(NAMES)]
        self.group.me = people[0]
        self._store("founder")
        for week in range(weeks):
            present = self._random.sample(people, SEATS)
            host = f"{int(present[0], 16) ^ week // WEEKS_A_BROWSER_LASTS:08x}"
            for number in range(MATCHES_A_WEEK):
                at = (int(time.time()) // _DAY - 7 * (weeks - week)) * _DAY + number * 1800
                self._play(present, at + self._random.randrange(600), Writer(present[0], host))

    def documents(self) -> dict[str, str]:
        """What a member's browser has stored."""
        device = Device()
        device.part(Groups).add(self.group)
        device.part(Groups).store()
        return {key: text for key, text in device.storage.take_writes().items() if text}

    def _play(self, people: list[str], at: int, host: Writer) -> None:
        """It is stored once while under way, and again when it ends."""
        match, places = (
            f"{self._random.getrandbits(64):016x}",
            self._random.sample(range(1, SEATS + 1), SEATS),
        )
        wins = [self._random.randint(0, 2) + 2 * (place == 1) for place in places]
        for is_over in (False, True):
            placings = [
                Placing(*one) for one in zip(people, places if is_over else [0] * SEATS, wins, strict=True)
            ]
            result = Result(at // _DAY, at * 1000, sum(wins), placings, SEATS if is_over else None)
            write_hosted(self.group.ledger, match, 1, RULES, result, host)
            self._store(host.phone or "")

    def _store(self, browser: str) -> None:
        wanted = Contents(self.group.id, frozenset(self.group.ledger.lines()))
        writer, date = writing.Writer(self.group.link, browser), int(time.time()) - 7 * _DAY
        name, date, text = writer.supply(self.shelf, wanted, wanted.lines - self._stored, date)
        self.shelf.slots[name], self._stored = Slot("", date, text, unpack(text)), wanted.lines
        self.browsers.add(browser)


async def _fill(databases: list[Path], families: list[Family]) -> None:
    """Seals the slots as the page does, into each relay's database."""
    import nostr_sdk as sdk  # type: ignore[import-untyped]

    def events(family: Family) -> Iterator[Any]:
        keys = sdk.Keys.parse(derive(family.group.link, "signer"))
        for name, slot in family.shelf.slots.items():
            sealed = sdk.nip44_encrypt(keys.secret_key(), keys.public_key(), slot.text, sdk.Nip44Version.V2)
            draft = sdk.EventBuilder(sdk.Kind(30078), sealed).tags([sdk.Tag.identifier(name)])
            yield draft.custom_created_at(sdk.Timestamp.from_secs(slot.date)).finalize(keys)

    signed = [event for family in families for event in events(family)]
    for path in databases:
        database = await sdk.NostrLmdb.open(str(path))
        for event in signed:
            await database.save_event(event)


def run() -> None:
    ensure_chromium()
    with ExitStack() as running:
        scratch = Path(running.enter_context(tempfile.TemporaryDirectory()))
        databases = [scratch / f"relay-{number}" for number in range(RELAYS)]
        relays = [LoopbackRelay(database=path) for path in databases]
        new, old = Family(1, relays), Family(WEEKS, relays)
        asyncio.run(_fill(databases, [new, old]))
        for relay in relays:
            running.enter_context(relay)
        server = running.enter_context(
            SiteServer(running.enter_context(game_site()), cache_control="max-age=600")
        )
        playwright = running.enter_context(sync_playwright())
        context = running.enter_context(launch_profile(playwright, str(scratch / "profile")))
        context.set_default_timeout(120_000)
        context.add_init_script(path=TIMINGS)
        print(f"{WEEKS * MATCHES_A_WEEK:,} matches of {SEATS}, written by {len(old.browsers)} browsers")
        # A browser counts two bytes for each character.
        stored = 2 * sum(map(len, old.documents().values()))
        print(f"In a member's storage: {stored / 1000:.0f} kB. On a relay: {len(old.shelf.slots)} slots.")
        _empty_browser(context.pages[0], server.url, old)
        page = context.new_page()
        context.pages[0].close()
        before, after = _return_visits(page, server.url, [new, old])
        print(f"Standings on a return visit: {before:.0f} ms when new, {after:.0f} ms after ten years")
        print(f"Their ratio: {after / before:.2f} (target: at most 1.2)")


def _empty_browser(page: Page, site: str, family: Family) -> None:
    received, sent = Counter[str](), Counter[str]()

    def count(tally: Counter[str], relay: str, frame: str | bytes) -> None:
        tally[relay] += len(frame)

    def watch(socket: WebSocket) -> None:
        socket.on("framereceived", lambda frame: count(received, socket.url, frame))
        socket.on("framesent", lambda frame: count(sent, socket.url, frame))

    page.on("websocket", watch)
    page.goto(site + str(family.group.link))
    shared = page.locator("[data-testid=sync][data-state=shared]")
    shared.wait_for()
    wins = page.eval_on_selector_all(
        "[data-testid=standings] [data-matches]", "(rows) => rows.map((row) => +row.dataset.matches)"
    )
    assert sum(wins) == WEEKS * MATCHES_A_WEEK, "the standings are not whole"
    seconds = page.evaluate("timings.shared - timings.python") / 1000
    print(f"An empty browser is up to date {seconds:.1f} s after Python starts (target: at most 15)")
    print(f"From each of {RELAYS} relays: {max(received.values()) / 1000:.0f} kB (target: under 400)")

    page.locator(f'[data-testid=who][data-person="{NAMES[0]}"]').click()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    costs = []
    for number in range(12):
        sent.clear()
        _write_down(page, NAMES[number % 4 :][:SEATS])
        page.wait_for_timeout(500)
        shared.wait_for()
        costs.append(max(sent.values()) / 1000)
    print(f"A new match, to each: {median(costs):.1f} kB, and at most {max(costs):.1f} (target: under 20)")


def _write_down(page: Page, people: tuple[str, ...]) -> None:
    page.get_by_test_id("add-result").click()
    for name in NAMES:
        player = page.locator(f'[data-testid=player][data-person="{name}"]')
        if (player.get_attribute("aria-pressed") == "true") != (name in people):
            player.click()
    page.locator(f'[data-testid=winner][data-person="{people[0]}"]').click()
    page.get_by_test_id("save-result").click()
    page.get_by_test_id("save-result").wait_for(state="detached")


def _return_visits(page: Page, site: str, families: list[Family]) -> list[float]:
    """Turn about, so that a busy machine slows both alike."""
    stored = [family.documents() for family in families]
    times: list[list[float]] = [[] for _ in families]
    for _, (at, family) in product(range(RUNS), enumerate(families)):
        page.goto(site + "NOTICES.txt")
        page.evaluate("localStorage.clear()")
        page.evaluate(STORE, stored[at])
        time.sleep(SETTLE_SECONDS)
        page.goto(site + str(family.group.link), wait_until="domcontentloaded")
        times[at].append(page.wait_for_function("() => timings.standings").json_value())
    return [median(runs) for runs in times]
