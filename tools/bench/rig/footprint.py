"""Reads how much memory a page and its workers hold."""

import re
from pathlib import Path

from playwright.sync_api import Page

from tools.project import BuildError, run


def megabytes_held(page: Page) -> float:
    """The memory of the largest renderer process, which is the page's.

    The browser's own figures leave out WebAssembly's memory, and so all of Python's.
    """
    browser = page.context.browser
    if browser is None:
        raise BuildError("This version of Playwright does not give access to the browser's processes.")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return (
        max(_kibibytes(process["id"]) for process in processes if process["type"] == "renderer") * 1024 / 1e6
    )


def _kibibytes(process: int) -> int:
    """Resident memory. Linux can leave out the browser's own code, which would water down any growth."""
    status = Path(f"/proc/{process}/status")
    if status.exists():
        return int(re.findall(r"RssAnon:\s+(\d+)", status.read_text())[0])
    return int(run("ps", "-o", "rss=", "-p", str(process)))
