"""A press meant for what was there before does nothing to what has just appeared."""

from playwright.sync_api import expect

from tests.e2e.table import PHONE, sit
from tests.support.protocol import Client, seats

# Holds each new guard half a second after it began, so that a slow machine still presses in time.
HOLD_GUARDS = """new MutationObserver(() => {
    for (const motion of document.getAnimations()) {
        if (motion.animationName !== "untouchable" || motion.playState !== "running") continue;
        motion.pause();
        motion.currentTime = 500;
    }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["open"] });"""


def press_every_way(table, hook):
    """As on iOS, each click counts itself the first."""
    page, box = table.page, table[hook].bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    page.mouse.click(*spot)
    table[hook].focus()
    for key in ("Enter", "Space"):
        page.keyboard.press(key)


def test_nothing_is_uncovered_answered_skipped_or_thrown_away_by_a_second_press(open_page):
    table = sit(open_page, "deal=7", guarded=True, **PHONE)
    table.load(Client().start("cacheta", seats(None, None, None)).save)
    table.settle()
    table.page.evaluate(HOLD_GUARDS)
    table["hand-over"].click()
    for phase, hook, moves in (
        ("fold", "play", 0),
        ("handover", "hand-over", 1),
        ("fold", "fold", 1),
        ("handover", "hand-over", 2),
        ("fold", "fold", 2),
        ("over", "next-round", 3),
    ):
        assert table.wait() == phase
        press_every_way(table, hook)
        assert (table.wait(), len(table.moves())) == (phase, moves)
        table.settle()
        table[hook].press("Enter")

    table.wait("handover")
    before = table.stored("save")
    table.open("new-game")
    table["start"].tap()
    press_every_way(table, "yes")
    expect(table["confirm-screen"]).to_be_visible()
    assert table.stored("save") == before


def test_a_script_that_clicks_the_hooks_as_fast_as_it_can_still_plays(open_page):
    table = sit(open_page, "deal=5&rules=cacheta", guarded=True)
    table["fold"].click()
    table["next-round"].click()
    table.wait("fold")
    table["play"].evaluate("(button) => button.click()")
    assert table.wait("draw", "over")
    assert "play" in table.moves()
