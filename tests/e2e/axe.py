"""Runs axe in a page."""

from axe_playwright_python.sync_playwright import Axe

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
