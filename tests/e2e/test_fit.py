"""Every screen is whole and usable, whatever the size, the font and the number of seats."""

from collections import defaultdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.screens import GROUPS, PLAY, Visitor, Window, game
from tests.e2e.table import sit
from tests.support.protocol import Client

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
# Width, height and font. The least screen, phones under their bars and on their sides, and both sides of each
# change of layout. Those with a 16 px font are also tried in the large mode.
SIZES = [
    (320, 260, 16),
    (320, 436, 16),
    (320, 450, 16),
    (360, 512, 16),
    (360, 590, 16),
    (390, 664, 16),
    (548, 260, 16),
    (750, 295, 16),
    (720, 600, 16),
    (1280, 800, 16),
    (360, 640, 20),
    (844, 390, 20),
    (1280, 800, 20),
    (360, 512, 24),
    (360, 640, 24),
    (750, 295, 24),
    (720, 600, 24),
    (360, 640, 32),
]
# What scrolls has fewer ways to go wrong.
FEWER_SIZES = [
    (320, 260, 16),
    (320, 450, 16),
    (750, 295, 16),
    (1280, 800, 16),
    (320, 260, 24),
    (360, 512, 24),
    (750, 295, 24),
    (360, 640, 32),
]
LOOK = """(modes) => modes.map((mode) => {
    document.documentElement.dataset.largeIndex = mode;
    return [misfits(), essentialSizes()];
})"""
ANGLES = """(seats) => {
    const middle = document.querySelector(".hand").getBoundingClientRect();
    const piles = document.querySelector(".piles").getBoundingClientRect();
    return seats.sort((a, b) => a.dataset.seat - b.dataset.seat).map((seat) => {
        const box = seat.getBoundingClientRect();
        return Math.atan2(box.x + box.right - middle.x - middle.right, box.y + box.bottom - 2 * piles.bottom);
    }).map((angle) => (angle + 2 * Math.PI) % (2 * Math.PI));
}"""


def misfits_at(page, width, height, font):
    """Pairs of a fault and where it shows."""
    assert page.evaluate("[innerWidth, innerHeight, getComputedStyle(table).fontSize]") == [
        width,
        height,
        f"{font}px",
    ]
    (faults, usual), *enlarged = page.evaluate(LOOK, ["off", "on"] if font == 16 else ["off"])
    yield from ((fault, f"{width}x{height} at {font}px") for fault in faults)
    for faults, large in enlarged:
        shrunk = [name for name, size in usual.items() if large.get(name, 0) < size - 0.5]
        faults += [
            f"{it} shrinks from {usual[it]:.1f} to {large.get(it, 0):.1f}" for it in shrunk if height >= 450
        ]
        yield from ((fault, f"{width}x{height} large") for fault in faults)


@pytest.mark.parametrize("group", GROUPS)
def test_everything_on_every_screen_is_in_view_and_large_enough(open_page, relay, group):
    visitor = Visitor(open_page, relay, init_script=MISFITS, no_viewport=True)
    window, found = Window(visitor.page), defaultdict(list)
    for screen in visitor.tour(GROUPS[group]):
        for size in SIZES if screen in PLAY else FEWER_SIZES:
            window.resize(*size)
            for fault, where in misfits_at(visitor.page, *size):
                found[f"{screen.name}: {fault}"].append(where)
    visitor.faults += [f"{what} ({', '.join(where)})" for what, where in found.items()]
    assert not visitor.faults, "\n".join(visitor.faults)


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
