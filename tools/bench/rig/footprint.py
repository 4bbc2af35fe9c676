"""Reads how much memory a page and its workers hold."""

from playwright.sync_api import Page

from tools.project import BuildError, run


def megabytes_held(page: Page) -> float:
    """Resident memory of the largest renderer process, which is the page's, after a garbage collection.

    The browser's own figures leave out WebAssembly's memory, and so all of Python's.
    """
    browser = page.context.browser
    if browser is None:
        raise BuildError("This version of Playwright does not give access to the browser's processes.")
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = ",".join(str(process["id"]) for process in processes if process["type"] == "renderer")
    return max(map(int, run("ps", "-o", "rss=", "-p", renderers).split())) * 1024 / 1e6
