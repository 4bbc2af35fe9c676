"""Starting Python: progress, each way it can fail, and the files that are kept for next time."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.e2e.conftest import SKIP_OPTIMISING
from tests.e2e.hosting import FAILED_REQUEST, Host
from tests.e2e.table import Table
from tools.servers import server
from tools.testing.chromium import launch_profile

GAME = "deal=7&pace=instant"
# No file follows itself, so each message is a new one. The last leaves its copy in the browser's HTTP cache.
BROKEN_DOWNLOADS = [
    ("pyodide.asm.wasm", "missing"),
    ("pyodide.asm.js", "missing"),
    ("pyodide.asm.wasm", "cut"),
    ("python_stdlib.zip", "cut"),
    ("pyodide.asm.wasm", "garbled"),
    ("pife_core-", "missing"),
    ("micropip-", "garbled"),
]
HURRY = "{ const set = setTimeout; window.setTimeout = (run, delay) => set(run, delay / 10); }"
DOWNLOAD_SHARE = 0.8  # of the bar, as in site/js/platform/python/worker/progress.js
# Rewrites or deletes each cache entry whose address ends in `ending`, and counts them.
SPOIL = """async ([ending, how]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const keys = (await cache.keys()).filter(({ url }) => url.endsWith(ending));
    for (const key of keys) {
        const response = await cache.match(key);
        const bytes = new Uint8Array(await response.arrayBuffer());
        if (how === "deleted") await cache.delete(key);
        else await cache.put(key, new Response(bytes.fill(7, 200), { headers: response.headers }));
    }
    return keys.length;
}"""
# The table does not wait for the installed files or the snapshot, so a test that needs them must. This waits
# until the entry is there unspoilt, and says whether it holds a text.
WHEN_KEPT = """async ([ending, text]) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (;;) {
        const key = (await cache.keys()).find(({ url }) => url.endsWith(ending));
        const bytes = key && (await (await cache.match(key))?.bytes());
        if (bytes?.subarray(200, 900).some((byte) => byte !== 7))
            return new TextDecoder("latin1").decode(bytes).includes(text);
        await new Promise((resolve) => setTimeout(resolve, 200));
    }
}"""
# Counts the boards that were made while loading, and those that lasted long enough to be seen or heard.
WATCH_BOARDS = """{
    window.boards = { made: 0, noticed: 0 };
    new MutationObserver((changes) => {
        if (document.querySelector("[data-testid=table]")?.dataset.phase !== "loading") return;
        if (!document.querySelector("[data-testid=loading]")) return;
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        boards.made += added.filter((node) => node.querySelector?.(".stage")).length;
        boards.noticed += document.querySelectorAll(".stage, #announcements > *").length;
    }).observe(document, { subtree: true, childList: true });
}"""
# Put before the worker's script. Nothing but a snapshot is copied in so large a piece.
NOTE_RESTORING = """{
    self.restored = false;
    const { set } = Int8Array.prototype;
    Int8Array.prototype.set = function (bytes, at) {
        self.restored ||= bytes.length > 15e6;
        return set.call(this, bytes, at);
    };
}"""
# Likewise. It counts the small modules that hold a wasm-gc instruction (prefix 0xFB).
AS_A_MAC = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.gcHelpers = 0;
{
    const note = ([bytes]) => { self.gcHelpers += bytes.length < 200 && bytes.includes(0xfb); };
    const { Module, compile } = WebAssembly;
    WebAssembly.Module = new Proxy(Module, { construct: (_, args) => (note(args), new Module(...args)) });
    WebAssembly.compile = (...args) => (note(args), compile(...args));
}
"""


def put_before_worker(page, script):
    page.route(
        "**/worker.js",
        lambda route: route.fulfill(content_type="text/javascript", body=script + route.fetch().text()),
    )


def expect_readable_rules(page):
    expect(page.locator("#how-to-play")).to_be_visible()
    expect(page.locator("#history")).to_be_visible()


def expect_refusal(page, words):
    table = page.get_by_test_id("table")
    expect(table).to_have_attribute("data-phase", "error")
    expect(table.get_by_text(words)).to_be_visible()
    expect_readable_rules(page)
    assert page.workers == []


def wait_for_progress_of_half_the_webassembly(page, dist):
    """The runtime's script has come too, and the other files are not asked for yet."""
    (wasm,), (script,) = dist.glob("runtime-*/*.wasm"), dist.glob("runtime-*/*.js")
    archives = sum(len(gzip.decompress(file.read_bytes())) for file in dist.glob("*/*.gz"))
    arrived = wasm.stat().st_size / 2 + script.stat().st_size
    share = arrived / (wasm.stat().st_size + script.stat().st_size + archives)
    page.wait_for_function(
        "(due) => Math.abs(document.querySelector('[data-testid=table] progress')?.position - due) < 0.02",
        arg=DOWNLOAD_SHARE * share,
    )


def test_progress_follows_the_bytes_and_a_stall_is_reported_but_a_frozen_tab_is_not(open_page, host):
    page = open_page("NOTICES.txt", url=host.url, reading=True, allow_errors=["favicon"])
    page.clock.install()
    host.faults["*.wasm"] = "held"
    page.goto(f"{host.url}?{GAME}")
    table = Table(page)
    wait_for_progress_of_half_the_webassembly(page, host.directory)
    expect_readable_rules(page)
    page.clock.fast_forward("10:00")  # as in a frozen tab, each timer that fell due fires once
    assert table["table"].get_attribute("data-phase") == "loading"
    while table["table"].get_attribute("data-phase") == "loading":  # a last piece may restart the count
        page.clock.run_for(31_000)
    expect(table["failure"]).to_contain_text("stalled")
    host.faults.clear()
    table["retry"].click()
    table.wait("draw")


@pytest.mark.sweep
def test_before_python_can_block_the_worker_the_installer_is_asked_for_and_the_board_warmed_up(
    open_page, host
):
    host.faults["*.wasm"], host.share_sent = "held", 0.999
    page = open_page("NOTICES.txt", url=host.url, init_script=WATCH_BOARDS, allow_errors=["favicon"])
    with page.expect_request(lambda request: "micropip" in request.url):
        page.goto(f"{host.url}?{GAME}")
    page.wait_for_function("() => boards.made")
    host.released.set()
    assert Table(page).wait("draw", "error") == "draw"
    assert page.evaluate("boards") == {"made": 1, "noticed": 0}


@pytest.mark.sweep
def test_each_file_that_does_not_arrive_is_named_and_a_retry_is_not_given_the_bad_copy(open_page, dist):
    with Host(dist, cache_control="max-age=600") as host:
        host.faults["worker.js"] = "missing"
        table = Table(open_page(GAME, url=host.url, reading=True, allow_errors=[FAILED_REQUEST]))
        expect(table["failure"]).to_contain_text("A file did not arrive: worker.js")
        expect_readable_rules(table.page)
        for name, fault in BROKEN_DOWNLOADS:
            host.faults = {f"{name}*": fault}
            table.page.evaluate("async () => caches.delete((await caches.keys())[0])")
            table["retry"].click()
            expect(table["failure"]).to_contain_text(f"A file did not arrive: {name}")
        host.faults.clear()
        table["retry"].click()
        table.wait("draw")


@pytest.mark.parametrize(
    ("name", "fault"),
    [("main.css", "cut"), ("main.js", "cut"), ("main.js", "garbled"), ("language-*", "missing")],
)
def test_a_cut_first_load_gives_its_one_cause_in_the_readers_language(open_page, stand_in_host, name, fault):
    host = stand_in_host
    host.faults[name] = fault
    errors = [FAILED_REQUEST, "page error"]
    table = Table(open_page(GAME, url=host.url, locale="pt-BR", reading=True, allow_errors=errors))
    table.wait("error")
    said = " ".join(table["table"].inner_text().split())
    assert said == "Pife Uma parte do jogo não chegou. Confira a conexão. Como jogar Tentar de novo"
    expect_readable_rules(table.page)
    if name == "main.css":
        host.faults.clear()
        table.page.get_by_role("button", name="Tentar de novo").click()
        table.wait("draw")


@pytest.mark.parametrize("name", ["main.css", "main.js", "language-*"])
def test_a_slow_first_load_says_so_in_the_readers_language(open_page, stand_in_host, name):
    host = stand_in_host
    page = open_page("NOTICES.txt", url=host.url, init_script=HURRY, allow_errors=["favicon"])
    host.faults[name] = "held"
    page.goto(f"{host.url}?lang=pt", wait_until="commit")
    expect(page.get_by_text("A internet está lenta")).to_be_visible()
    # Animation frames, like painting, stop while a style sheet holds the page back.
    page.evaluate("new Promise(requestAnimationFrame)")
    host.released.set()
    expect(page.get_by_test_id("menu")).to_be_visible()
    expect(page.get_by_text("A internet está lenta")).to_be_hidden()


def test_a_server_that_does_not_know_webassembly_and_has_the_browser_unpack_archives_will_do(
    open_page, host, monkeypatch
):
    monkeypatch.delitem(server.MEDIA_TYPES, ".wasm")
    host.labels_gzip = True
    assert Table(open_page(GAME, url=host.url)).wait("draw", "error") == "draw"


@pytest.mark.pyodide
@pytest.mark.parametrize(
    ("touch_points", "helpers"), [(5, 0), pytest.param(0, 2, marks=pytest.mark.sweep)], ids=["iPad", "Mac"]
)
def test_an_ipad_is_spared_the_helpers_that_crash_it(open_page, touch_points, helpers):
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    page = open_page("NOTICES.txt", init_script=touch, allow_errors=["favicon"])
    put_before_worker(page, AS_A_MAC)
    page.goto(page.url.replace("NOTICES.txt", f"?{GAME}"))
    assert Table(page).wait("draw", "error") == "draw"
    assert page.workers[0].evaluate("gcHelpers") == helpers


def test_a_browser_without_webassembly_is_told(open_page):
    expect_refusal(open_page(init_script="delete window.WebAssembly", reading=True), "needs WebAssembly")


@pytest.mark.parametrize(
    "ageing", ["CSS.supports = () => false", "delete window.CSS", "WebAssembly.validate = () => false"]
)
def test_a_browser_that_is_too_old_is_told(open_page, ageing):
    expect_refusal(open_page(init_script=ageing, reading=True), "too old")


def test_a_browser_that_cannot_parse_the_main_script_is_told_all_the_same(open_page, stand_in_host):
    host = stand_in_host
    host.faults["main.js"] = "garbled"
    page = open_page(
        url=host.url, init_script="CSS.supports = () => false", reading=True, allow_errors=["page error"]
    )
    expect_refusal(page, "too old")


def test_opened_as_a_file_the_page_says_how_to_serve_it(open_page, dist):
    # Chromium refuses a local file its manifest and its modules.
    page = open_page(
        url=(dist / "index.html").as_uri(), reading=True, allow_errors=[r"manifest\.webmanifest|main\.js"]
    )
    expect_refusal(page, "python3 -m http.server")


def test_the_policy_stops_a_script_that_is_not_the_sites(open_page):
    page = open_page(allow_errors=["Content Security Policy"])
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
    assert page.evaluate("'ran' in window") is False


def test_micropip_runs_once_and_again_only_if_its_work_is_lost(open_page, host, is_sweep):
    table = Table(open_page(GAME, url=host.url))
    table.wait("draw")

    def reload_uses_micropip(install=None):
        assert table.page.evaluate(WHEN_KEPT, [".installed", "pife_core"])
        if install:
            assert table.page.evaluate(SPOIL, [".installed", install]) == 1
        # With no service worker to put it back, only a start that needs it fetches it.
        table.page.evaluate(SPOIL, ["micropip-0.11.1-cp313-none-any.whl.gz", "deleted"])
        host.requested.clear()
        table.page.reload()
        assert table.wait("draw", "error") == "draw"
        return any(name.startswith("micropip") for name in host.requested)

    assert not reload_uses_micropip()
    assert reload_uses_micropip(install="damaged")
    if is_sweep:
        assert reload_uses_micropip(install="deleted")
        assert not reload_uses_micropip()


@pytest.mark.pyodide
def test_a_snapshot_holds_no_game_and_no_luck_and_a_damaged_one_is_passed_over(open_page, site, is_sweep):
    table = Table(open_page(GAME, allow_errors=["favicon"]))
    page = table.page
    table.wait("draw")
    seed = json.loads(table.stored("save"))["game"]["record"]["seed"]
    assert not page.evaluate(WHEN_KEPT, [".snapshot", seed])
    put_before_worker(page, NOTE_RESTORING)

    def deal_afresh():
        page.goto(site.url + "NOTICES.txt")
        page.evaluate("localStorage.clear()")
        page.goto(site.url + "?seats=2&pace=instant")
        assert table.wait("draw", "error") == "draw"
        return sorted(table.hand()), page.workers[0].evaluate("restored")

    (first, was_restored), (second, was_again) = deal_afresh(), deal_afresh()
    assert was_restored and was_again
    assert first != second
    assert "won the round" in table.play_round()

    assert page.evaluate(SPOIL, [".snapshot", "damaged"]) == 1
    assert not deal_afresh()[1]
    if is_sweep:
        assert page.evaluate(WHEN_KEPT, [".snapshot", "pife_core"])
        assert deal_afresh()[1]


@pytest.mark.sweep
def test_a_return_visit_takes_the_webassembly_that_has_the_browsers_machine_code(playwright, dist, tmp_path):
    # A profile on disk, because a private window's HTTP cache is too small for the file.
    with (
        Host(dist, cache_control="max-age=600") as host,
        launch_profile(playwright, tmp_path, SKIP_OPTIMISING) as context,
    ):
        table = Table(context.pages[0])
        table.page.goto(f"{host.url}?{GAME}")
        expect(table.notice("offline-ready")).to_be_visible()
        assert table.page.evaluate(SPOIL, ["pyodide.asm.wasm", "damaged"]) == 1
        host.stop()
        table.page.reload()
        assert table.wait("draw", "error") == "draw"


@pytest.mark.pyodide
@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "python_stdlib.zip.gz"])
@pytest.mark.sweep
def test_a_damaged_copy_of_the_runtime_is_replaced(open_page, name):
    table = Table(open_page(GAME))
    table.wait("draw")
    open_page.allow("console error")  # Python's last words
    table.page.goto(table.page.url + "NOTICES.txt")
    table.page.evaluate(SPOIL, [".snapshot", "deleted"])
    assert table.page.evaluate(SPOIL, [name, "damaged"]) == 1
    table.page.go_back()
    table.wait("error")
    table["retry"].click()
    assert table.wait("draw", "error") == "draw"
