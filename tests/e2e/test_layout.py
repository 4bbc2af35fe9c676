"""The table at each size, and every phase and screen under axe."""

from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.table import PHONE, SIZES, sit

PARTS = """.bar > *, .seat .backs, .seat .plate, .last-turn > span, .direction, .piles > div, .wilds > *,
    .prompt p, .prompt .button, .hand, .me .plate, .steps, .sorting"""
BOXES = """(parts) => parts.filter((part) => part.checkVisibility()).map((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return { name: `${part.className} ${part.textContent.trim().slice(0, 20)}`, left, top, right, bottom };
})"""
TAPPABLE_WIDTHS = """(cards) => cards.map((card) => {
    const { top, height } = card.getBoundingClientRect();
    const y = top + height / 2;
    const columns = Array.from({ length: innerWidth }, (_, x) => document.elementFromPoint(x, y));
    return columns.filter((hit) => card.contains(hit)).length;
})"""
UNDER_BROWSER_BARS = PHONE | {"viewport": {"width": 320, "height": 560}}
ZOOMED = {"viewport": {"width": 640, "height": 400}}


def assert_everything_fits(table):
    page = table.page
    width, height = page.viewport_size["width"], page.viewport_size["height"]
    assert page.evaluate("[document.documentElement.scrollWidth, scrollY]") == [width, 0]
    boxes = page.locator("[data-testid=table]").locator(PARTS).evaluate_all(BOXES)
    for box in boxes:
        assert 0 <= box["left"] <= box["right"] <= width, box
        assert 0 <= box["top"] <= box["bottom"] <= height + 0.5, box
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) < 1, (one, other)


@pytest.mark.parametrize(
    "size", [*SIZES.values(), ZOOMED, UNDER_BROWSER_BARS], ids=[*SIZES, "200% zoom", "320x560"]
)
def test_two_to_eight_seats_fit_and_ten_cards_can_each_be_tapped(open_page, size):
    table = sit(open_page, "deal=14&lang=pt", **size)
    assert_everything_fits(table)
    for seats in range(2, 9):
        table.page.evaluate(
            "(href) => Object.assign(document.querySelector('a.try'), { href }).click()",
            f"?deal=14&seats={seats}&rules=wild=rank,jokers=yes,wild_use=runs,scoring=lives",
        )
        if seats > 2:
            table["yes"].click()
        expect(table["seat"]).to_have_count(seats - 1)
        table.wait("draw")
        table.draw("stock")
        table.wait("discard")
        table.discard(table.hand()[0])
        table.wait("draw")
        table.draw("stock")
        table.wait("discard")
        assert_everything_fits(table)
        widths = table.cards.evaluate_all(TAPPABLE_WIDTHS)
        assert (len(widths), min(widths) >= 24) == (10, True), widths
        # Anticlockwise from the bottom: the angle around the piles only grows.
        angles = table["seat"].evaluate_all("""(seats) => {
            const middle = document.querySelector(".piles").getBoundingClientRect();
            return seats.sort((a, b) => a.dataset.seat - b.dataset.seat).map((seat) => {
                const box = seat.getBoundingClientRect();
                const x = box.left + box.right - middle.left - middle.right;
                const y = box.top + box.bottom - middle.top - middle.bottom;
                return (Math.atan2(x, y) + 2 * Math.PI) % (2 * Math.PI);
            });
        }""")
        assert angles == sorted(angles)


def assert_accessible(table, within=None):
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    found = Axe().run(table.page, within, {"runOnly": tags, "resultTypes": ["violations"]})
    assert found.violations_count == 0, found.generate_report()


@pytest.mark.parametrize(
    "looks",
    [{"color_scheme": "light", "locale": "en-GB"}, {"color_scheme": "dark", "locale": "pt-BR", **PHONE}],
    ids=["light", "dark"],
)
def test_no_phase_or_screen_has_an_axe_violation(open_page, looks):
    table = sit(open_page, "deal=5&rules=cacheta", **looks)
    assert_accessible(table)
    for hook in ("hint", "look", "log", "rules", "menu"):
        table[hook].click()
        expect(table["close"]).to_be_visible()
        assert_accessible(table, "dialog")
        table.close()
    for phase in ("draw", "discard"):
        table.move()
        assert table.wait() == phase
        assert_accessible(table, "#table")
    table.discard(table.hand()[0])
    table.play_round()
    assert_accessible(table, "#table")
    for hook, ready in (("review", "accuracy"), ("replay", "story")):
        table[hook].click()
        expect(table[ready]).to_be_visible()
        assert_accessible(table, "dialog")
        table.close()
    for screen in ("settings", "scores", "history", "statistics", "checker", "backup", "keys", "new-game"):
        for summary in table.open(screen).locator("summary").all():
            summary.click()
        assert_accessible(table, "dialog")
        if screen != "new-game":
            table.close()
    table.page.select_option("[name=seat-1]", "")
    table["share-table"].click()
    expect(table["link"]).to_be_visible()
    assert_accessible(table, "dialog.share")
    table.close()
    table["start"].click()
    expect(table["yes"]).to_be_visible()
    assert_accessible(table, "dialog.confirm")
    table["yes"].click()
    table.wait("handover")
    assert_accessible(table, "#table")


def test_cards_keep_their_colours_and_selection_shows_in_forced_colours(open_page):
    table = sit(open_page, "deal=7", forced_colors="active", color_scheme="dark")
    table.card("8H").click()
    style = "(card) => ['color', 'backgroundColor', 'outlineWidth'].map((key) => getComputedStyle(card)[key])"
    heart, spade, club = (table.page.locator(f".held .face-{name}") for name in ("8H", "2S", "AC"))
    assert heart.evaluate(style) == ["rgb(193, 29, 42)", "rgb(255, 253, 247)", "4px"]
    assert spade.evaluate(style)[1:] == ["rgb(255, 253, 247)", "1px"]
    assert club.evaluate(style)[0] == spade.evaluate(style)[0]
    table.open("settings").locator("[name=fourColour]").check()
    assert club.evaluate(style)[0] != spade.evaluate(style)[0]
