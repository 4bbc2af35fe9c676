"""Finds, or installs, the Chromium that the tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from tools.project import CACHE, BuildError, run

SETTING = "PIFE_CHROMIUM"
NAMES_ON_PATH = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
HEADLESS_SHELL = "chromium-headless-shell"
DOWNLOAD_SECONDS = 300

# Like every other tool, a downloaded browser goes into the checkout.
os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(CACHE / "browsers"))


def find_chromium(playwright: Playwright) -> str:
    named = os.environ.get(SETTING)
    if named:
        found = shutil.which(named)
        if found is None:
            raise BuildError(f"{SETTING} names {named}, which is not a program.")
        return found
    for candidate in (*NAMES_ON_PATH, playwright.chromium.executable_path):
        if found := shutil.which(candidate):
            return found
    raise BuildError(f"No Chromium was found. Install one, or name one in {SETTING}.")


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)


def launch_headless_shell(playwright: Playwright, *flags: str) -> Browser:
    """Chromium without its own interface opens a page in half the time. If there is none, the whole one."""
    shell = None if os.environ.get(SETTING) else shutil.which(HEADLESS_SHELL)
    return playwright.chromium.launch(executable_path=shell or find_chromium(playwright), args=flags)


def launch_profile(playwright: Playwright, profile: Path | str, *flags: str) -> BrowserContext:
    """Chromium on a profile that is kept on disk, with its HTTP cache."""
    chromium = find_chromium(playwright)
    return playwright.chromium.launch_persistent_context(profile, executable_path=chromium, args=flags)


def ensure_chromium() -> None:
    """Tries Playwright's download if there is no Chromium, then Debian's package if that is allowed."""
    with sync_playwright() as playwright:
        for install in (_download, _install_from_debian):
            try:
                find_chromium(playwright)
            except BuildError:
                if os.environ.get(SETTING):
                    raise
                install()
        find_chromium(playwright)


def _download() -> None:
    print("No Chromium was found: asking Playwright to download one", flush=True)
    command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    try:
        subprocess.run(command, capture_output=True, check=True, timeout=DOWNLOAD_SECONDS)
    except subprocess.SubprocessError:
        print("The download failed", flush=True)


def _install_from_debian() -> None:
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        print("Installing Debian's chromium packages on this machine, with apt-get", flush=True)
        run("apt-get", "update")
        run(
            "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", "chromium", HEADLESS_SHELL
        )
