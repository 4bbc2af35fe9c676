"""A second real build is deployed while a game is under way."""

import pytest
from playwright.sync_api import expect

from tests.e2e.hosting import FAILED_REQUEST, Host
from tests.e2e.table import Table

# Resolves with "activated" or "redundant" once the browser has finished with the version now deployed.
TRY_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => { worker.onstatechange = resolve; });
    }
    return worker.state;
}"""
CACHED_PATHS = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
}"""


@pytest.fixture
def host(dist):
    with Host(dist, cache_control="max-age=600") as server:  # as GitHub Pages does
        yield server


@pytest.fixture
def table(open_page, host):
    """The old release, cached, in the middle of a turn."""
    overhear_python = """{
        const parse = JSON.parse;
        JSON.parse = (text) => {
            const value = parse(text);
            if (value?.state) window.pythonRelease = value.release ?? "old";
            return value;
        };
    }"""
    table = Table(
        open_page("deal=7&pace=instant", url=host.url, service_workers="allow", init_script=overhear_python)
    )
    expect(table.notice("offline-ready")).to_be_visible()
    table.move()
    table.wait("discard")
    return table


def releases_seen(table):
    styles = "getComputedStyle(document.documentElement).getPropertyValue('--release') || 'old'"
    return {table.page.evaluate(code) for code in (styles, "window.release ?? 'old'", "window.pythonRelease")}


def reload_and_expect(table, release):
    hand = table.hand()
    table.page.reload()
    assert table.wait("draw", "discard", "error") == "discard"
    assert table.hand() == hand
    assert releases_seen(table) == {release}


def test_an_update_is_found_unasked_once_it_arrives_whole_and_is_offered_between_rounds(
    open_page, table, host, dist, next_dist
):
    open_page.allow(FAILED_REQUEST)
    host.directory, host.faults["pife_core-*"] = next_dist, "garbled"
    host.requested.clear()
    assert table.page.evaluate(TRY_UPDATE) == "redundant"
    host.faults.clear()
    reload_and_expect(table, "old")
    result = table.play_round()
    expect(table["update"]).to_be_visible()
    assert releases_seen(table) == {"old"}
    assert not [name for name in host.requested if name.startswith(("pyodide", "python_stdlib", "micropip"))]

    host.stop()
    with table.page.expect_navigation():
        table["update"].click()
    table.wait("over")
    assert releases_seen(table) == {"new"}
    assert table.play_round() == result
    table["next-round"].click()
    assert "won the round" in table.play_round()
    expect(table["update"]).to_have_count(0)
    gone = {path.name for path in dist.iterdir()} - {path.name for path in next_dist.iterdir()}
    assert gone
    assert not [path for path in table.page.evaluate(CACHED_PATHS) if gone & set(path.split("/"))]


@pytest.mark.sweep
def test_an_old_tab_can_still_restart_its_own_python_beside_a_new_one(table, host, next_dist):
    host.directory = next_dist
    assert table.page.evaluate(TRY_UPDATE) == "activated"
    host.stop()
    newer = Table(table.page.context.new_page())
    newer.page.goto(host.url)
    newer.wait("discard")
    newer.play_round()
    assert releases_seen(newer) == {"new"}

    table["play-here"].click()
    table.wait("over")
    with table.page.expect_worker():
        table.page.workers[0].evaluate("setTimeout(() => { throw new Error('on purpose'); })")
    assert table.wait("over", "error") == "over"
    assert releases_seen(table) == {"old"}


@pytest.mark.sweep
def test_a_request_just_as_the_old_worker_stops_does_not_hold_an_update_up(table, host, dist, next_dist):
    update_and_request = """async (delay) => {
        const registration = await navigator.serviceWorker.ready;
        await fetch("NOTICES.txt");
        await registration.update();
        const worker = (window.newWorker = registration.installing);
        worker.onstatechange = () => worker.state === "installed" && setTimeout(fetch, delay, "NOTICES.txt");
    }"""
    for delay, release in enumerate([next_dist, dist] * 3):  # about every second try meets the moment
        host.directory = release
        table.page.evaluate(update_and_request, delay)
        table.page.wait_for_function("() => newWorker.state === 'activated'")


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "fault"), [("main.js", "cut"), ("index.html", "missing")])
def test_a_broken_download_leaves_the_old_release_working(open_page, table, host, next_dist, name, fault):
    open_page.allow(FAILED_REQUEST)
    host.faults[name] = fault
    host.directory = next_dist
    assert table.page.evaluate(TRY_UPDATE) == "redundant"
    reload_and_expect(table, "old")

    host.faults.clear()
    # The reload began another attempt, which may still have met the fault.
    assert "activated" in [table.page.evaluate(TRY_UPDATE) for _ in range(2)]
    reload_and_expect(table, "new")


@pytest.mark.sweep
def test_with_no_service_worker_a_file_that_a_deploy_took_away_leads_to_its_release(
    open_page, host, dist, next_dist
):
    host.faults["*.wasm"] = "missing"
    table = Table(open_page("deal=7&pace=instant", url=host.url, allow_errors=[FAILED_REQUEST]))
    table.wait("error")
    host.faults.clear()
    host.directory = next_dist
    with table.page.expect_navigation():
        table["retry"].click()
    table.wait("draw")
    assert table.page.evaluate("window.release") == "new"

    hand = table.hand()
    host.directory = dist
    table["menu"].click()
    expect(table.notice("outdated")).to_contain_text("has been updated")
    with table.page.expect_navigation():
        table.notice("outdated").get_by_role("button", name="Reload").click()
    table.wait("draw")
    assert (table.page.evaluate("window.release"), table.hand()) == (None, hand)
    table.open("settings")
