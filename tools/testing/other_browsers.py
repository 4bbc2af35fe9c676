"""Plays a round, reloads offline, resumes and joins a table in Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.builder.assemble import build_site
from tools.project import ROOT, BuildError
from tools.servers.relay import ONLY_LOOPBACK, LoopbackRelay
from tools.servers.server import SiteServer
from tools.testing.chromium import ensure_chromium, launch_chromium

PATIENCE_SECONDS = 120
HELD_CARDS = "[data-testid=hand] [data-card]"
HAS_SNAPSHOT = """caches.open("pife:/pife/").then((cache) => cache.keys())
    .then((keys) => keys.some(({ url }) => url.endsWith(".snapshot")))"""
PLAY_WHEN_DUE = f"""setInterval(() => {{
    const press = (selector) => [...document.querySelectorAll(selector)].at(-1).click();
    const phase = document.querySelector("[data-testid=table]")?.dataset.phase;
    if (phase === "draw") press("[data-testid=stock]");
    if (phase === "discard") ["{HELD_CARDS}", "[data-testid=discard-pile]"].forEach(press);
}}, 100)"""


def check_browsers(names: Sequence[str]) -> None:
    for name in names:
        if name not in BROWSERS:
            raise BuildError(f"There is no browser called {name}. Choose from: {', '.join(BROWSERS)}.")
    names = names or list(BROWSERS)
    if "webkit" in names and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        # WebKitGTK has no headless mode.
        screen = [_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
        command = [*screen, _program("dbus-run-session"), sys.executable, str(ROOT / "build.py"), "browsers"]
        # A desktop session's services chatter, so their output is shown only after a failure.
        with tempfile.TemporaryFile("w+") as log:
            if subprocess.run(
                [*command, *names], stderr=log, env=os.environ | {"NO_AT_BRIDGE": "1"}
            ).returncode:
                log.seek(0)
                raise BuildError(log.read().strip())
        return
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        build_site(site)
        ensure_chromium()
        for name in names:
            try:
                with BROWSERS[name]() as driver:
                    _play_then_resume_offline(Player(driver), site)
                    _join_a_table(Player(driver), site)
                    version = driver.capabilities["browserVersion"]
                    print(f"{name} {version}: played, reloaded offline, resumed, joined a table", flush=True)
            except WebDriverException as error:
                raise BuildError(f"{name} failed: {error.msg}") from error


class Player:
    """Draws from the stock and discards its last card, until a bot wins."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver

    def until(self, condition: str) -> object:
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.05)
        return wait.until(
            lambda driver: driver.execute_script(f"return {condition}"), f"never true: {condition}"
        )

    def phase(self) -> object:
        phase = self.until(
            "['draw', 'discard', 'over', 'error'].find("
            "(phase) => document.querySelector(`[data-testid=table][data-phase=${phase}]`))"
        )
        if phase == "error":
            raise WebDriverException(self.driver.find_element(By.CSS_SELECTOR, "[data-testid=table]").text)
        return phase

    def hand(self) -> list[str | None]:
        return [
            card.get_dom_attribute("data-card")
            for card in self.driver.find_elements(By.CSS_SELECTOR, HELD_CARDS)
        ]

    def click(self, selector: str) -> None:
        self.until("document.getAnimations().length === 0")
        self.driver.find_elements(By.CSS_SELECTOR, selector)[-1].click()

    def reload(self) -> None:
        """Firefox's driver has only a hard refresh, which bypasses service workers."""
        self.driver.execute_script("window.beforeReload = true; location.reload()")
        self.until("!window.beforeReload")

    def finish_round(self) -> None:
        while (phase := self.phase()) != "over":
            if phase == "draw":
                self.click("[data-testid=stock]")
            else:
                self.click(HELD_CARDS)
                self.click("[data-testid=discard-pile]")


def _play_then_resume_offline(player: Player, site: Path) -> None:
    driver = player.driver
    driver.set_window_size(1200, 900)
    with SiteServer(site, "/pife/") as server:
        driver.get(f"{server.url}?deal=7&pace=instant&lang=en")
        player.finish_round()
        player.until("navigator.serviceWorker.controller !== null")
        player.until(HAS_SNAPSHOT)  # so that the reloads below start from it
        player.click("[data-testid=next-round]")
        player.phase()
        player.click("[data-testid=stock]")
        player.phase()
        hand = player.hand()
    for reload in (player.reload, lambda: driver.get(f"{server.url}?pace=instant")):
        reload()
        if (player.phase(), player.hand()) != ("discard", hand):
            raise WebDriverException(f"offline, the hand {hand} came back as {player.hand()}")
    player.finish_round()


def _join_a_table(guest: Player, site: Path) -> None:
    """Chromium hosts, at an address that is new to the guest, who reloads in the middle of a turn."""
    with (
        LoopbackRelay() as relay,
        SiteServer(site, "/friends/") as server,
        sync_playwright() as playwright,
        launch_chromium(playwright, ONLY_LOOPBACK) as chromium,
    ):
        host = chromium.new_page(service_workers="block")
        host.set_default_timeout(PATIENCE_SECONDS * 1000)
        host.add_init_script(PLAY_WHEN_DUE)
        host.goto(f"{server.url}?friends=1&deal=7&pace=instant&relays={relay.url}")
        invitation = host.get_by_test_id("invite-link").input_value()
        guest.driver.get(invitation.replace("#", "?pace=instant#"))
        guest.until("document.querySelector('[data-testid=guest-name]')")
        guest.driver.find_element(By.CSS_SELECTOR, "[data-testid=guest-name]").send_keys("Zé")
        guest.click("[data-testid=sit]")
        host.get_by_test_id("start-table").click()
        guest.phase()
        guest.click("[data-testid=stock]")
        guest.phase()
        hand = guest.hand()
        guest.reload()
        if (guest.phase(), guest.hand()) != ("discard", hand):
            raise WebDriverException(f"at a friend's table, the hand {hand} came back as {guest.hand()}")
        guest.finish_round()
        host.get_by_test_id("result").wait_for()


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(_program("WebKitWebDriver")))


def _program(*names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise BuildError(f"{names[-1]} was not found on PATH. docs/building.md lists what this command needs.")


BROWSERS: dict[str, Callable[[], WebDriver]] = {"firefox": _firefox, "webkit": _webkit}
