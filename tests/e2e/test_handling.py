"""Touch, mouse and keyboard. Motion is on here, because it is what could get in a player's way."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.e2e.table import PHONE, Table, sit
from tests.support.protocol import Client

MOVING = {"reduced_motion": "no-preference"}


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class ByTouch(Table):
    def tap(self, locator):
        self.settle()
        self.page.touchscreen.tap(*centre(locator))

    def draw(self, pile):
        self.tap(self[pile])

    def discard(self, name):
        self.tap(self.card(name))
        self.tap(self["confirm-discard"])

    def swipe(self, start, end, ending="touchEnd"):
        touch = self.page.context.new_cdp_session(self.page)
        for step in range(7):
            point = {axis: a + (b - a) * step / 6 for axis, a, b in zip("xy", start, end, strict=True)}
            touch.send(
                "Input.dispatchTouchEvent",
                {"type": "touchMove" if step else "touchStart", "touchPoints": [point]},
            )
        touch.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        self.settle()


class ByDrag(Table):
    def hold(self, source, target):
        self.settle()
        self.page.mouse.move(*centre(source))
        end = centre(target)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)

    def drag(self, source, target):
        self.hold(source, target)
        self.page.mouse.up()

    def draw(self, pile):
        self.drag(self[pile], self.cards.nth(3))

    def discard(self, name):
        self.drag(self.card(name), self["discard-pile"])


class ByKeys(Table):
    def focused(self, attribute):
        return self.page.evaluate("(name) => document.activeElement.getAttribute(name)", attribute)

    def press(self, key):
        self.page.keyboard.press(key)
        assert self.page.evaluate("document.activeElement.matches('.table :focus-visible')"), key

    def draw(self, pile):
        self.press("s" if pile == "stock" else "t")

    def discard(self, name):
        while self.focused("data-card") != name:
            self.press("ArrowLeft")
        self.press("Enter")
        self.press("Enter")


def test_a_round_by_touch_on_a_small_phone(open_page):
    table = sit(open_page, "deal=31", ByTouch, **PHONE, **MOVING)
    assert "You won" in table.play_round_by_hand()
    table.tap(table["next-round"])
    table.wait("draw")
    assert table.page.evaluate("scrollY") == 0


def test_a_round_by_mouse_drag(open_page):
    table = sit(open_page, "deal=31", ByDrag, **MOVING)
    before = table.hand()
    table.move()
    table.wait("discard")
    after = table.hand()
    assert after[:3] + after[4:] == before
    expect(table.cards.nth(3)).to_contain_class("drawn")
    assert "You won" in table.play_round_by_hand()


def test_a_round_by_keyboard_alone_with_each_move_announced_once(open_page):
    table = sit(open_page, "deal=31", ByKeys, **MOVING)
    table.page.evaluate("""() => {
        window.said = [];
        new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(
            (line) => said.push(line.textContent)))).observe(announcements, { childList: true });
    }""")
    while table.focused("data-testid") != "stock":
        table.press("Tab")
    while not table.focused("data-card"):
        table.press("Tab")
    first, second, *rest = table.hand()
    table.press("Shift+ArrowRight")
    assert (table.hand(), table.focused("data-card")) == ([second, first, *rest], first)
    for key in "123":
        table.press(key)
    assert [line.split(":")[0] for line in table.page.evaluate("said")[1:]] == [
        "Your hand",
        "Top discard",
        "Round 1. Dealer",
    ]

    assert "You won" in table.play_round_by_hand()
    said = table.page.evaluate("said")
    assert sum(any(verb in line for verb in (" drew ", " took ", " discarded ")) for line in said) == len(
        table.moves()
    )
    assert table.focused("data-testid") == "next-round"
    table.settle()
    table.press("Enter")
    table.wait("draw")
    assert table.focused("data-card")
    table.page.keyboard.press("?")
    expect(table["keys-screen"]).to_contain_text("Take the top discard")
    table.press("Escape")


@pytest.mark.parametrize(("deal", "you_win"), [(31, True), (2, False)])
def test_the_keyboard_has_its_place_as_soon_as_a_round_ends(open_page, deal, you_win):
    table = sit(open_page, f"deal={deal}", ByKeys)
    # An observer runs before any later frame or key, so it sees even the briefest loss of focus.
    table.page.evaluate("""() => new MutationObserver(() => {
        if (document.querySelector("[data-phase=over]")) window.firstFocus ??= document.activeElement;
    }).observe(document.body, { childList: true, subtree: true })""")
    assert ("You won" in table.play_round_by_hand()) == you_win
    assert table.page.evaluate("firstFocus.dataset.testid") == "next-round"


def test_a_drag_that_spans_a_bots_move_and_a_reorder_that_survives_the_turn(open_page):
    table = sit(open_page, "deal=7", ByDrag, pace="relaxed", **MOVING)
    table.page.clock.install()
    table.move()
    table.wait("discard")
    table.page.clock.pause_at(table.page.evaluate("Date.now() + 5000") / 1000)
    table.move()
    expect(table["prompt"]).to_contain_text("Bia’s turn")
    first, *rest = table.hand()
    table.hold(table.cards.first, table.cards.last)
    table.page.clock.run_for(1400)
    expect(table["seat"].get_by_label("10 cards")).to_be_visible()
    table.page.mouse.up()
    assert table.hand() == [*rest, first]
    table.page.clock.resume()
    table.set("pace", "instant")
    table.wait("draw")
    assert table.hand() == [*rest, first]


def test_placed_cards_stay_put_after_a_reload(open_page):
    table = sit(open_page, "deal=7", ByDrag)
    table.drag(table.card("QC"), table.cards.first)
    table.drag(table.card("8C"), table.cards.nth(2))
    table.page.reload()
    for thrown in ("2S", "QC", None):
        table.wait("draw")
        before = table.hand()
        table["stock"].click()
        table.wait("discard")
        assert table.hand()[:9] == before
        if thrown:
            Table.discard(table, thrown)
    expect(table.page.locator(".held[data-meld]")).not_to_have_count(0)


def test_no_card_shows_in_the_gap_after_a_meld(open_page):
    table = sit(open_page, "deal=7", **{**PHONE, "viewport": {"width": 390, "height": 720}})
    table.load(Client().start().until(lambda it: it.view["winning"]).save)
    edges = table.cards.evaluate_all(
        "(all) => all.map((it) => it.firstElementChild.getBoundingClientRect().right)"
    )
    assert table.page.locator(".before-gap").count()
    assert all(left <= right + 0.5 for left, right in itertools.pairwise(edges))


def test_a_cancelled_drag_puts_the_card_back_and_only_the_felt_scrolls_the_page(open_page):
    table = sit(open_page, "deal=7", ByTouch, **PHONE, **MOVING)
    table.move()
    table.wait("discard")
    table.settle()
    hand, places = table.hand(), [card.bounding_box() for card in table.cards.all()]
    table.swipe(centre(table.cards.nth(2)), centre(table["discard-pile"]), "touchCancel")
    table.swipe(centre(table.cards.nth(2)), centre(table.cards.nth(7)), "touchCancel")
    table.swipe(centre(table.cards.nth(2)), (20, 70))
    assert (table.hand(), [card.bounding_box() for card in table.cards.all()]) == (hand, places)
    assert (len(table.moves()), table.page.evaluate("scrollY")) == (1, 0)

    table.swipe(centre(table.cards.first), centre(table.cards.nth(1)))
    assert table.hand() == [hand[1], hand[0], *hand[2:]]
    table.swipe((90, 380), (90, 100))
    table.page.wait_for_function("() => scrollY > 0")


def test_a_storm_of_taps_makes_exactly_one_move(open_page):
    table = sit(open_page, "deal=7", ByTouch, **PHONE)
    table.page.clock.install()
    stock, pile = centre(table["stock"]), centre(table["discard-pile"])
    for place in [stock] * 6 + [pile] * 6:
        table.page.touchscreen.tap(*place)
    table.wait("discard")
    assert table.moves() == ["stock"]

    # With the clock stopped, every tap falls within one double tap however slow this machine is.
    table.tap(table.card("QC"))
    table.page.clock.pause_at(table.page.evaluate("Date.now() + 5000") / 1000)
    for _ in range(10):
        table.page.touchscreen.tap(*pile)
        table.page.clock.run_for(100)
    assert table.moves() == ["stock", "QC"]
    table.page.clock.resume()
    table.wait("draw")
    assert len(table.moves()) == 8


def test_a_double_click_on_the_pile_discards_and_does_not_draw(open_page):
    table = sit(open_page, "deal=7")
    table.move()
    table.wait("discard")
    table.card("QC").click()
    table["discard-pile"].click()
    table.wait("draw")
    table.page.mouse.down(click_count=2)
    table.page.mouse.up(click_count=2)
    assert (table.wait(), len(table.moves())) == ("draw", 8)


def test_the_hand_follows_its_button_and_its_settings(open_page):
    table = sit(open_page, "deal=14", **PHONE)
    melded = table.page.locator("[data-meld]")
    assert (
        table.hand()[:3]
        == melded.evaluate_all("(all) => all.map((it) => it.dataset.card)")
        == ["2D", "3D", "4D"]
    )
    second, third, fourth = (table.cards.nth(at).locator(".card").bounding_box() for at in (1, 2, 3))
    assert second["x"] + second["width"] > third["x"]
    assert third["x"] + third["width"] + 4 < fourth["x"]

    table.cards.first.drag_to(table.cards.last)
    own = table.hand()
    expect(table["arrange"]).to_have_text("Arrange")
    table["arrange"].click()
    assert table.hand()[:3] == ["2D", "3D", "4D"] != own[:3]
    expect(table["arrange"]).to_have_text("Undo")
    table["arrange"].click()
    assert table.hand() == own

    table.set("autoSort", "rank")
    assert table.hand()[:2] == ["2D", "3C"]
    table.open("settings").locator("[name=markMelds]").uncheck()
    expect(melded).to_have_count(0)


def test_cards_travel_by_transforms_unless_motion_is_reduced(open_page):
    record = """window.animated = [];
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
            animated.push(...frames.flatMap(Object.keys));
            return animate.call(this, frames, timing);
        };"""
    table = sit(open_page, "deal=7", init_script=record, **MOVING)
    assert set(table.page.evaluate("animated.splice(0)")) == {"transform"}
    table.move()
    table.wait("discard")
    assert set(table.page.evaluate("animated.splice(0)")) == {"transform"}
    table.page.emulate_media(reduced_motion="reduce")
    table.move()
    table.wait("draw")
    assert table.page.evaluate("animated") == []


def test_keys_work_wherever_the_focus_is_unless_the_table_is_scrolled_away(open_page):
    table = sit(open_page, "deal=7", reading=True)
    table.open("rules")
    table["open-how-to-play"].click()
    table.page.get_by_role("heading", name="The deal").click()
    table.page.keyboard.press("s")
    table.page.get_by_role("link", name="Back to the table").click()
    table.page.keyboard.press("t")
    table.wait("discard")
    assert table.moves() == ["take"]

    table["learn"].focus()
    table.page.keyboard.press("ArrowRight")
    expect(table.page.locator(".held:focus")).to_have_count(1)
    table["learn"].press("Enter")
    expect(table["prompt"]).to_contain_text("Tap the stock")
    expect(table.page.locator(".held:focus")).to_have_count(1)
    table["learn"].focus()
    table.page.keyboard.press("s")
    expect(table["prompt"]).to_contain_text("is a set")
