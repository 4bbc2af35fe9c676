"""The board by itself."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from pife_core.rules import Rules
from pife_core.table import Match, Seat
from pife_core.table.views import view_for
from tools.builder.bundle import bundle_modules
from tools.page.art import card_sprite
from tools.servers.server import SiteServer

LOOKS = {
    "autoSort": "off",
    "markMelds": True,
    "sound": False,
    "clockwise": False,
    "guides": False,
    "paced": False,
}
PAGE = """<!doctype html><link rel="icon" href="icon.svg"><link rel="stylesheet" href="main.css">{sprite}
    <div class="board" style="height: 30em"></div><div class="board" style="height: 30em"></div>
    <script type="module" src="lone-board.js"></script>"""


def test_two_boards_draw_two_seats_views_in_a_page_with_no_python(open_page, dist, tmp_path):
    site = shutil.copytree(
        next(dist.glob("shell-*")), tmp_path / "site", ignore=shutil.ignore_patterns("*.js")
    )
    bundle_modules(Path(__file__).with_name("lone-board.js"), site)
    (site / "index.html").write_text(PAGE.format(sprite=card_sprite()), encoding="utf-8")
    table = Match.start(Rules(), (Seat("Ana", None), Seat("Zé", None), Seat("", "expert")), deal=7)
    views = [view_for(table, 0), view_for(table, 1)]
    with SiteServer(site) as server:
        page = open_page(url=server.url, reduced_motion="reduce")
        show = (
            "([views, looks]) => views.forEach((view, at) => boards[at].show({ view, looks, ready: true }))"
        )
        for _ in range(2):
            page.evaluate(show, [views, LOOKS])
        for board, view in zip(page.locator(".board").all(), views, strict=True):
            held = board.locator(".held").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
            assert sorted(held) == sorted(view["hand"])
            expect(board.locator("[data-seat]")).to_have_count(2)
        assert (page.evaluate("[intents, localStorage.length]"), page.workers) == ([[], 0], [])

        for stock in page.get_by_test_id("stock").all():
            stock.click()
        page.locator(".held").first.click()
        expect(page.locator("[aria-pressed=true]")).to_have_count(1)
        assert page.evaluate("intents") == [{"type": "move", "move": "stock"}]
