"""Every phase and screen under axe, and in forced colours."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.e2e.screens import GROUPS, Visitor, Window, distinct
from tests.e2e.table import PHONE, sit

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The other rules give the same answer in any theme and at any size.
RULES_OF_LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]
TOP_LAYER = "[...document.querySelectorAll('#table, dialog[open]')].at(-1)"
RUN_AXE = """async (runOnly) => {
    const late = new Promise((_, reject) => { AbortSignal.timeout(60000).onabort = reject; });
    const { violations } = await Promise.race([axe.run(%s, { runOnly, resultTypes: ["violations"] }), late]);
    return violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
}"""


def violations(page, within="document", rules=TAGS):
    assert page.evaluate("getComputedStyle(document.documentElement).opacity") == "1", "axe needs it painted"
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(RUN_AXE % within, rules)


def assert_accessible(table, within=None):
    assert violations(table.page, repr(within) if within else "document") == []


@pytest.mark.parametrize(
    "looks",
    [{"color_scheme": "light", "locale": "en-GB"}, {"color_scheme": "dark", "locale": "pt-BR", **PHONE}],
    ids=["light", "dark"],
)
def test_the_whole_page_has_no_axe_violation(open_page, looks):
    assert_accessible(sit(open_page, "deal=5&rules=cacheta", painted=True, reading=True, **looks))


@pytest.mark.parametrize("group", GROUPS)
def test_axe_passes_every_screen_in_both_themes(open_page, relay, group):
    visitor = Visitor(open_page, relay, painted=True, no_viewport=True)
    page, window, found = visitor.page, Window(visitor.page), visitor.faults
    for screen in visitor.tour(distinct(GROUPS[group])):
        for theme, size, rules in (("dark", (360, 640), TAGS), ("light", (1280, 800), RULES_OF_LOOKS)):
            page.emulate_media(color_scheme=theme)
            window.resize(*size)
            found += [f"{screen.name}, {theme}: {it}" for it in violations(page, TOP_LAYER, rules)]
    assert not found, "\n".join(found)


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
