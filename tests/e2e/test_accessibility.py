"""The whole page under axe, and in forced colours. test_tour.py runs axe on each screen."""

import pytest

from tests.e2e.axe import violations
from tests.e2e.table import PHONE, sit


def assert_accessible(table, within=None):
    assert violations(table.page, repr(within) if within else "document") == []


@pytest.mark.parametrize(
    "looks",
    [{"color_scheme": "light", "locale": "en-GB"}, {"color_scheme": "dark", "locale": "pt-BR", **PHONE}],
    ids=["light", "dark"],
)
def test_the_whole_page_has_no_axe_violation(open_page, looks):
    assert_accessible(sit(open_page, "deal=5&rules=cacheta", painted=True, reading=True, **looks))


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
