"""After one visit the game needs no server. The HTTP cache is off, so that it cannot stand in for ours."""

import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.e2e.hosting import FAILED_REQUEST, Host
from tests.e2e.table import Table
from tools.builder.cache import files_under
from tools.project import ROOT
from tools.testing.sites import stand_in_site

GAME = "deal=7&pace=instant"


def visit(open_page, host):
    table = Table(open_page(GAME, url=host.url, service_workers="allow"))
    expect(table.notice("offline-ready")).to_be_visible()
    assert table.page.evaluate("navigator.serviceWorker.controller !== null")
    table.wait("draw")
    return table


def test_python_is_fetched_once_and_then_every_address_plays_with_the_server_stopped(open_page, host):
    table = visit(open_page, host)
    large = [name for name in host.requested if name.endswith((".wasm", ".asm.js", ".gz"))]
    assert len(large) == len(set(large)) == 6
    host.stop()
    table.page.goto(f"{host.url}pt-BR.html?pace=instant#history")
    assert table.wait("draw", "error") == "draw"
    expect(table.page.locator("html")).to_have_attribute("lang", "pt-BR")
    table.move()
    table.wait("discard")
    hand = table.hand()
    table.page.goto(f"{host.url}?lang=en")
    assert table.wait("draw", "discard", "error") == "discard"
    assert table.hand() == hand
    assert "won the round" in table.play_round()
    link = (ROOT / "tests/data/formats/link-1.txt").read_text(encoding="utf-8").strip()
    table.page.goto(f"{host.url}%23round={link}")
    expect(table["story"]).to_be_visible()
    assert "Mozilla Public License" in table.page.goto(host.url + "NOTICES.txt").text()


def test_a_first_visit_fetches_every_file_once_and_can_be_installed(open_page, dist):
    with Host(dist, cache_control="max-age=600") as host:  # as GitHub Pages does
        page = visit(open_page, host).page
        fetched = Counter(host.requested)
        fetched["sw.js"] = 1  # the browser looks for an update whenever a worker starts
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert fetched == Counter(
        file.name for file in files_under(dist) if file.name not in ("preview.png", "404.html")
    )


def test_the_site_is_not_called_ready_until_every_file_is_cached(open_page, stand_in_host):
    host = stand_in_host
    host.faults["icon-512.png"] = "missing"
    table = Table(open_page(GAME, url=host.url, service_workers="allow", allow_errors=[FAILED_REQUEST]))
    table.wait("draw")
    state = table.page.evaluate(
        """async () => {
            const { installing } = await navigator.serviceWorker.register("sw.js");
            if (installing) await new Promise((resolve) => { installing.onstatechange = resolve; });
            return { controlled: navigator.serviceWorker.controller !== null, state: installing?.state };
        }"""
    )
    assert state in ({"controlled": False, "state": "redundant"}, {"controlled": False, "state": None})
    assert table.notice("offline-ready").count() == 0

    host.faults.clear()
    table.page.evaluate("dispatchEvent(new Event('online'))")
    expect(table.notice("offline-ready")).to_be_visible()


@pytest.mark.sweep
def test_two_sites_on_one_origin_keep_their_own_caches(open_page, tmp_path):
    for name in ("pife", "pife-2"):
        shutil.copytree(stand_in_site(), tmp_path / name)
    with Host(tmp_path, "/") as host:
        addresses = [f"{host.url}{name}/index.html" for name in ("pife", "pife-2")]
        table = Table(open_page(url=addresses[0], service_workers="allow"))
        expect(table.notice("offline-ready")).to_be_visible()
        table.page.goto(addresses[1])
        expect(table.notice("offline-ready")).to_be_visible()
    assert table.page.evaluate("caches.keys()") == ["pife:/pife/", "pife:/pife-2/"]
    open_page.allow("")  # the stand-in for Python needs the server
    table.page.goto(addresses[0])
    expect(table.page.locator(".playable")).to_be_attached()
