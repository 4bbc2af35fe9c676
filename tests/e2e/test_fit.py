"""The whole of play is in view, whatever the screen, the font and the number of seats."""

from collections import defaultdict
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e.table import sit
from tests.support.protocol import Client, seats

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
# The least screen, phones under their bars and on their sides, and both sides of each change of layout.
SCREENS = [
    (320, 260),
    (320, 440),
    (320, 446),
    (360, 512),
    (390, 664),
    (548, 260),
    (750, 295),
    (720, 600),
    (1280, 800),
]
FONTS = {
    16: SCREENS,
    20: [(360, 640), (844, 390), (1280, 800)],
    24: [(360, 512), (360, 640), (750, 295), (720, 600)],
}
LARGE = [(360, 512), (390, 664), (750, 295), (1280, 800)]
CROWDED = "wild=rank,jokers=yes,wild_use=runs,scoring=lives"
NAMES = ["", "Maria Aparecida da Silva", "Seu Antônio"]
ANGLES = """(seats) => {
    const middle = document.querySelector(".hand").getBoundingClientRect();
    const piles = document.querySelector(".piles").getBoundingClientRect();
    return seats.sort((a, b) => a.dataset.seat - b.dataset.seat).map((seat) => {
        const box = seat.getBoundingClientRect();
        return Math.atan2(box.x + box.right - middle.x - middle.right, box.y + box.bottom - 2 * piles.bottom);
    }).map((angle) => (angle + 2 * Math.PI) % (2 * Math.PI));
}"""


def game(rules, levels, deal=14, names=()):
    table = seats(*levels)
    for seat, name in zip(table, names, strict=False):
        seat["name"] = name
    return Client().start(rules, table, deal)


def second_discard(client):
    return client.phase == "discard" and client.view["at"]["step"] > 2


def positions():
    for count in range(2, 9):
        client = game(CROWDED, [None] + ["normal"] * (count - 1), names=NAMES if count % 2 == 0 else ())
        yield f"{count} seats, discarding", client.until(second_discard).save
        if count in (2, 5, 8):
            yield f"{count} seats, result", client.finish_round().save
    yield "play or fold", game("cacheta", [None] + ["easy"] * 7).save
    family = game("pifpaf", [None, "normal", None, None], names=NAMES[::-1])
    yield "cover", family.until(lambda client: client.phase == "handover" and client.view["turn"] == 2).save
    yield "champion", game("cacheta,lives=1", [None, *["normal"] * 3], 6, NAMES).finish_round().save
    asked = game("cacheta,call=asked,pile=empty", [None, *["normal"] * 3], 5)
    yield "claim", asked.until(lambda client: client.phase == "claim").save
    lesson = Client().start()
    lesson.ask("lesson")
    lesson.ask("act", move="stock")
    yield "guided hand", lesson.save
    yield "newcomer", Client().start().save


def test_every_seat_card_and_button_is_in_view_and_uncovered(open_page):
    table = sit(open_page, "deal=7&lang=pt", init_script=MISFITS)
    page, found = table.page, defaultdict(list)
    browser = page.context.new_cdp_session(page)

    def look(position, screens, how):
        for width, height in screens:
            page.set_viewport_size({"width": width, "height": height})
            for misfit in page.evaluate("scrollTo(0, 0), misfits()"):
                found[f"{position}: {misfit}"].append(f"{width}x{height} {how}")

    for position, save in positions():
        if table.load(save) == "discard":
            table.cards.first.click()
            if position == "guided hand":
                table["confirm-discard"].click()
                expect(page.locator(".reminder")).to_be_visible()
        # It comes and goes, over the bar.
        table.notice("imported").evaluate_all("(all) => all.forEach((it) => (it.style.display = 'none'))")
        for size, screens in reversed(FONTS.items()):
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{size}px"
            look(position, screens, f"at {size}px")
        page.evaluate("document.documentElement.dataset.largeIndex = 'on'")
        look(position, LARGE, "large")
        if position == "8 seats, result":
            table["replay"].click()
            table["last"].click()
            expect(table["story"]).to_contain_text("bateu")
            look("replay", LARGE, "large")
            page.evaluate("document.documentElement.dataset.largeIndex = 'off'")
            look("replay", SCREENS, "at 16px")
    assert not found, "\n".join(f"{what} ({', '.join(where)})" for what, where in found.items())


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
            for part in (page.locator(".held .card"), table["menu"], page.locator(".me .name"))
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
