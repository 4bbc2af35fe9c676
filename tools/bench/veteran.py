"""Whether ten years of daily play slow the game or fill the browser's storage, beside a new player's."""

import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, product
from statistics import median

from playwright.sync_api import sync_playwright

from pife_core.bots import LEVELS, make_bot
from pife_core.device.documents import seal
from pife_core.device.journal import Journal
from pife_core.device.past import PastRound
from pife_core.device.practice import Practice
from pife_core.device.practice.days import Days
from pife_core.device.practice.retries import MOST_KEPT
from pife_core.device.saves import write_tables
from pife_core.fields import Field
from pife_core.rules import BASE, PRESETS
from pife_core.table import Match
from pife_core.table.seats import Seat, against_bots
from tools.bench.rig.sites import game_site
from tools.bench.session import Player
from tools.bench.startup import FIRST_MOVE, RUNS, SETTLE_SECONDS
from tools.servers.server import SiteServer
from tools.testing.chromium import ensure_chromium, launch_profile

FIRST_DAY = 17_000
DAYS = 3653
ROUNDS_A_DAY = 5
ROUNDS_TIMED = 60
HOUSEHOLD = (("Zé",), ("Zé", "Ana"), ("Ana", "Bento", "Conceição"))
STORE = """(documents) => {
    for (const [key, text] of Object.entries(documents)) localStorage.setItem(`pife:/:${key}`, text);
}"""

Stored = dict[str, str]


def run() -> None:
    table = Match.start(BASE, against_bots(4), deal=10**6)
    save = seal("save", write_tables([table]))
    players = [{"save": save}, {"save": save, "journal": seal("journal", ten_years().to_json())}]
    print(f"{DAYS * ROUNDS_A_DAY:,} rounds in {DAYS:,} days")
    print(f"{'':44}{'new':>8}{'veteran':>9}{'ratio':>7}   (target: at most 1.2)")
    for name, (new, veteran) in {
        "A move with its save, on CPython (ms)": _moves(players),
        "Return visit in Chromium, first move (ms)": start_ups(players),
    }.items():
        print(f"{name:44}{new:8.2f}{veteran:9.2f}{veteran / new:7.2f}")
    # A browser counts two bytes for each character.
    print(f"Stored: {2 * sum(map(len, players[1].values())) / 1000:.0f} kB (target: under 1,000)")


def ten_years() -> Journal:
    """Played rounds are entered again and again, with made-up reviews. Each day's is a new numbered deal."""
    journal, rounds = Journal(), cycle(list(_played_rounds()))
    for day, number in product(range(DAYS), range(ROUNDS_A_DAY)):
        round_id = f"{day:016x}-{number}"
        journal.note(round_id, next(rounds), "match", day if number == 0 else None)
        for seat in journal.entries[round_id].unjudged:
            journal.note_review(round_id, seat, decisions=20, mistakes=day % 4)
    journal.practice = _practice(rounds)
    return journal


def _practice(rounds: Iterator[PastRound]) -> Practice:
    """Every day's deal played, 2,000 puzzles tried, and as many mistakes waiting as are kept."""
    results = "".join(f"{FIRST_DAY + day}{'wl'[day % 2]}9 " for day in range(DAYS))
    practice = Practice()
    practice.days = Days.from_json(Field({"results": results}, "days"))
    for puzzle in range(2000):
        practice.rating.answer(str(puzzle), 1000, is_right=puzzle % 2 == 0)
    for mistake in range(MOST_KEPT):
        practice.retries.answer(f"{mistake:016x}-1@4", next(rounds), is_right=False, today=FIRST_DAY)
    return practice


def _played_rounds() -> Iterator[PastRound]:
    """More than the history holds, so that none is taken for a repeat."""
    tables = product(PRESETS.values(), LEVELS, HOUSEHOLD, range(5))
    for deal, (rules, level, names, _) in enumerate(tables):
        seats = (*(Seat(name, None) for name in names), *[Seat("", level)] * (4 - len(names)))
        table = Match.start(rules, seats, deal)
        while (seat := table.due) is not None:
            table.round.apply(make_bot("normal", seat).choose(table.round.view(seat)))
        yield PastRound.of(table)


def _moves(stored: list[Stored]) -> list[float]:
    """The same rounds for both, turn about, with the moves that end a round and write the history."""
    warm_up, *players = (Player(documents) for documents in (stored[0], *stored))
    seconds, requests = [0.0, 0.0], 0
    for _ in range(ROUNDS_TIMED):
        # Or the first of the two would fill the search's caches for the other.
        requests += warm_up.play_round()
        for at, player in enumerate(players):
            start = time.process_time()
            player.play_round()
            seconds[at] += time.process_time() - start
    return [1000 * total / requests for total in seconds]


def start_ups(stored: list[Stored]) -> list[float]:
    ensure_chromium()
    times: list[list[float]] = [[], []]
    with (
        sync_playwright() as playwright,
        game_site() as site,
        SiteServer(site, cache_control="max-age=600") as server,
        tempfile.TemporaryDirectory() as profile,
        launch_profile(playwright, profile) as context,
    ):
        context.set_default_timeout(120_000)
        context.add_init_script(FIRST_MOVE)
        page = context.pages[0]
        page.goto(server.url)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        for _, (at, documents) in product(range(RUNS), enumerate(stored)):
            page.goto(server.url + "NOTICES.txt")
            page.evaluate("localStorage.clear()")
            page.evaluate(STORE, documents)
            time.sleep(SETTLE_SECONDS)
            page.goto(server.url, wait_until="domcontentloaded")
            times[at].append(page.evaluate("window.timings")["move"])
            kept = page.evaluate("localStorage.getItem('pife:/:journal')")
            assert kept == documents.get("journal"), "the page did not open what was stored"
    return [median(runs) for runs in times]
