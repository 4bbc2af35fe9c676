"""Every phase and screen under axe, and in forced colours."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.table import PHONE, sit


def assert_accessible(table, within=None):
    page = table.page
    assert page.evaluate("getComputedStyle(document.documentElement).opacity") == "1", "axe needs it painted"
    # Each run would otherwise send the page all of axe again.
    axe = Axe("0") if page.evaluate("'axe' in window") else Axe()
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    found = axe.run(page, within, {"runOnly": tags, "resultTypes": ["violations"]})
    assert found.violations_count == 0, found.generate_report()


@pytest.mark.parametrize(
    "looks",
    [{"color_scheme": "light", "locale": "en-GB"}, {"color_scheme": "dark", "locale": "pt-BR", **PHONE}],
    ids=["light", "dark"],
)
def test_no_phase_or_screen_has_an_axe_violation(open_page, looks):
    table = sit(open_page, "deal=5&rules=cacheta", painted=True, **looks)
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
    for hook, ready, part in (("review", "accuracy", "dialog"), ("replay", "story", "#table")):
        table[hook].click()
        expect(table[ready]).to_be_visible()
        assert_accessible(table, part)
        table.close()
    table.page.keyboard.press("?")
    expect(table["keys-screen"]).to_be_visible()
    assert_accessible(table, "dialog")
    table.close()
    for screen in (
        "settings",
        "scores",
        "history",
        "statistics",
        "checker",
        "backup",
        "practice",
        "new-game",
    ):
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
