"""Runs axe in a page."""

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The other rules give the same answer in any theme and at any size.
RULES_OF_LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]
TOP_LAYER = "[...document.querySelectorAll('#table, dialog[open]')].at(-1)"
RUN_AXE = """async (runOnly) => {
    const within = %s;
    // axe reads the whole document whatever it is to check, and the chapters are most of that.
    const reading = document.querySelector("[data-part=reading]");
    const chapters = within === document ? [] : [...reading.childNodes];
    for (const chapter of chapters) chapter.remove();
    document.documentElement.classList.add("painted"); // or it would pass over a transparent page
    const late = new Promise((_, reject) => { AbortSignal.timeout(60000).onabort = reject; });
    const report = axe.run(within, { runOnly, resultTypes: ["violations"] });
    const { violations } = await Promise.race([report, late]);
    document.documentElement.classList.remove("painted");
    reading.append(...chapters);
    return violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
}"""


def violations(page, within="document", rules=TAGS):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(RUN_AXE % within, rules)
