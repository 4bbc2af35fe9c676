"""The page's width, the order of the seats and the large mode. test_tour.py tries each screen's fit."""

from playwright.sync_api import expect

from tests.e2e.screens import game
from tests.e2e.table import sit
from tests.e2e.visitor import Window
from tests.support.protocol import Client

ANGLES = """(seats) => {
    const middle = document.querySelector(".hand").getBoundingClientRect();
    const piles = document.querySelector(".piles").getBoundingClientRect();
    return seats.sort((a, b) => a.dataset.seat - b.dataset.seat).map((seat) => {
        const box = seat.getBoundingClientRect();
        return Math.atan2(box.x + box.right - middle.x - middle.right, box.y + box.bottom - 2 * piles.bottom);
    }).map((angle) => (angle + 2 * Math.PI) % (2 * Math.PI));
}"""


def test_the_page_is_no_wider_than_a_phone_in_any_font_and_stays_put_behind_a_sheet(open_page):
    table = sit(open_page, "deal=7&lang=pt", reading=True, viewport=None, no_viewport=True)
    page, window = table.page, Window(table.page)
    for width, font in ((320, 16), (320, 24), (360, 32), (360, 16)):
        window.resize(width, 640, font)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, font

    def scroll_by_wheel():
        page.mouse.move(180, 4)
        page.mouse.wheel(0, 300)
        for _ in range(9):
            page.evaluate("new Promise(requestAnimationFrame)")
        return page.evaluate("scrollY")

    table.open("settings")
    assert scroll_by_wheel() == 0
    table.close()
    scroll_by_wheel()
    page.wait_for_function("() => scrollY > 0")


def test_seats_go_round_anticlockwise_or_as_set_and_the_large_mode_enlarges(open_page):
    table = sit(open_page, "deal=7")
    page = table.page
    for count, direction in ((4, "anticlockwise"), (8, "anticlockwise"), (7, "clockwise")):
        table.set("direction", direction)
        table.load(game("base", [None] + ["normal"] * (count - 1)).save)
        for width, height in ((750, 295), (1280, 800), (390, 664)):
            page.set_viewport_size({"width": width, "height": height})
            angles = table["seat"].evaluate_all(ANGLES)
            assert angles == sorted(angles, reverse=direction == "clockwise")
    expect(page.locator(".direction")).to_have_text("Clockwise")

    def sizes():
        return [
            part.first.bounding_box()["height"]
            for part in map(page.locator, (".held:last-child .card", "[data-testid=menu] svg", ".me .name"))
        ]

    table.load(Client().start().save)
    usual = sizes()
    table.open("settings").locator("[name=largeIndex]").check()
    table.close()
    assert all(large > small for large, small in zip(sizes(), usual, strict=True))
    assert len({card.bounding_box()["y"] for card in table.cards.all()}) == 2
    first, *rest = table.hand()
    table.cards.first.drag_to(table.cards.nth(6))
    assert table.hand() == [*rest[:6], first, *rest[6:]]
