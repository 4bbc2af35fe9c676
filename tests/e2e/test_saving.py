import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.table import STORAGE, Table, sit
from tests.support.members import Member
from tests.support.protocol import Client, seats

FORMATS = Path(__file__).parents[1] / "data" / "formats"
# Holds back the worker's messages until `release()`, as on a slow phone.
SLOW_PYTHON = """
    const held = [];
    window.release = () => { window.release = null; held.splice(0).forEach((deliver) => deliver()); };
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", { set(listener) {
        const worker = this;
        worker.listener = listener;
        set.call(this, (event) => window.release ? held.push(() => worker.listener(event)) : listener(event));
    } });"""
FILL_STORAGE = """() => {
    delete localStorage["pife:/pife/:view"];
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(`other-project-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def storing(**values):
    """A script that puts values in storage before the first load only."""
    pairs = json.dumps({STORAGE + key: value for key, value in values.items()})
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {pairs});"


def picture(table):
    # Arranging can be undone only until a reload.
    return table.page.locator(".board").inner_text().replace("Undo", "Arrange"), table.shown("table")


def assert_reload_resumes(table, phase):
    assert table.wait() == phase
    before = picture(table), table.stored("save")
    table.page.reload()
    if phase not in ("handover", "over"):
        assert (table.wait(), table.hand()) == ("handover", [])
        table["hand-over"].click()
        table.wait(phase)
    assert table.wait() == phase
    assert (picture(table), table.stored("save")) == before


def test_a_reload_resumes_in_every_phase_and_with_several_people_comes_back_to_a_cover(open_page):
    save = Client().start("scoring=fold", seats(None, "normal", None), deal=18).save
    table = Table(open_page("pace=instant", init_script=storing(save=save), reduced_motion="reduce"))
    for phase in ("handover", "fold"):
        assert_reload_resumes(table, phase)
        table.move()
    while table.wait() != "draw":
        table.move()
    table["arrange"].click()
    assert_reload_resumes(table, "draw")
    table.move()
    assert_reload_resumes(table, "discard")
    expect(table.page.locator(".held.drawn")).to_have_count(1)
    table.play_round()
    shown = sorted(table.shown("result"))
    table.page.reload()
    assert (table.wait(), sorted(table.shown("result"))) == ("over", shown)


def test_a_tab_killed_during_a_bots_turn_resumes_with_the_same_cards(open_page):
    table = sit(open_page, "deal=7", pace="relaxed")
    table.move()
    table.move()
    expect(table["prompt"]).to_contain_text("Bia’s turn")
    undisturbed = Client(table.stored("save"))
    while undisturbed.phase == "wait":
        undisturbed.advance()
    context, url = table.page.context, table.page.url
    table.page.close()
    table = Table(context.new_page())
    table.page.goto(url + "?pace=instant")
    table.wait("draw")
    assert table.stored("save") == undisturbed.save


def test_the_saved_hand_can_be_rearranged_before_python_starts(open_page):
    table = sit(open_page, "deal=7")
    first, second, *rest = table.hand()
    table.page.add_init_script(SLOW_PYTHON)
    table.page.reload()
    table.cards.first.click()
    table["move-right"].click()
    table["stock"].click()
    expect(table["table"]).to_have_attribute("data-phase", "loading")
    table.page.evaluate("release()")
    table.wait("draw")
    assert (table.hand(), table.moves()) == ([second, first, *rest], [])


def test_an_unreadable_save_is_set_aside_and_what_can_be_read_is_brought_back(open_page):
    broken = Client().start().save[:200]
    earlier = {"unreadable:journal-1": Client().start().finish_round().journal}
    table = Table(open_page(init_script=storing(save=broken, page='{"version":99,"settings":{}}', **earlier)))
    table.move()
    expect(table.notice("unreadable-save")).to_contain_text("it stops before its end")
    expect(table.notice("unreadable-page")).to_be_visible()
    table.page.reload()
    table.wait()
    table.open("backup")
    with table.page.expect_download() as download:
        table["download-set-aside"].last.click()
    assert download.value.path().read_text() == broken
    journal, page, save = table["bring-back"].all()
    for button, cause in ((save, "stops before its end"), (page, "newer version")):
        button.click()
        expect(table["problem"]).to_contain_text(cause)
    journal.click()
    table["yes"].click()
    expect(table.notice("imported")).to_be_visible()
    expect(table.open("history").get_by_test_id("past-round")).to_have_count(1)


def test_with_storage_blocked_play_goes_on(open_page):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no'); } });"
    table = sit(open_page, "deal=31", init_script=blocked)
    expect(table.notice("not-saving")).to_be_visible()
    assert "You won" in table.play_round()


def test_a_round_played_on_full_storage_survives_a_second_tab_and_is_stored_once_there_is_room(open_page):
    first = sit(open_page, "deal=2")
    first.page.evaluate(FILL_STORAGE)
    result = first.play_round()
    expect(first.notice("not-saving")).to_be_visible()
    second = Table(first.page.context.new_page())
    second.page.goto(first.page.url)
    assert (second.wait(), second.play_round()) == ("over", result)

    first.open("backup")
    with first.page.expect_download() as download:
        first["export"].click()
    assert Client().import_file(download.value.path().read_bytes())[-1]["rounds"][0]["rounds"] == 1

    second.page.evaluate(
        "for (const key of Object.keys(localStorage)) if (/^other/.test(key)) delete localStorage[key]"
    )
    second["next-round"].click()
    expect(second.notice("not-saving")).to_have_count(0)
    assert Client(second.stored("save"), second.stored("journal")).ask("history")["total"]["rounds"] == 1


def test_a_result_entered_on_full_storage_is_warned_of_and_still_reaches_the_relays(open_page, relay):
    phone = Member().found("Ana", "Beto", relays=[relay.url])
    link = f"?pace=instant{phone.group.link}"
    table = Table(open_page(link, init_script=storing(**phone.documents), reduced_motion="reduce"))
    expect(table["sync"]).to_have_attribute("data-state", "shared")
    table.page.evaluate(FILL_STORAGE)
    table["add-result"].click()
    for hook, name in (("player", "Ana"), ("player", "Beto"), ("winner", "Beto")):
        table.page.locator(f'[data-testid={hook}][data-person="{name}"]').click()
    table["save-result"].click()
    expect(table.notice("not-saving")).to_be_visible()
    expect(Table(open_page(link))["standings"].locator('[data-person="Beto"]')).to_have_attribute(
        "data-matches", "1"
    )
    assert table.stored(f"group:{phone.group.id}") == phone.documents[f"group:{phone.group.id}"]


def test_of_two_tabs_one_plays_and_the_other_offers_to_take_over(open_page):
    first = sit(open_page, "deal=7")
    second = Table(first.page.context.new_page())
    second.page.goto(first.page.url)
    expect(first["play-here"]).to_be_visible()
    second.move()
    second.wait("discard")
    hand = second.hand()
    first["play-here"].click()
    first.wait("discard")
    expect(second["play-here"]).to_be_visible()
    assert (first.hand(), second.hand()) == (hand, [])
    assert len(first.page.evaluate("navigator.locks.query()")["held"]) == 1
    assert all(key.startswith(STORAGE) for key in first.page.evaluate("Object.keys(localStorage)"))


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_failed_worker_restarts_from_the_last_save(open_page, fault):
    table = sit(open_page, "deal=7")
    table.page.clock.install()
    table.move()
    table.wait("discard")
    hand, worker = table.hand(), table.page.workers[0]
    if fault == "crash":
        open_page.allow("out of memory")
        worker.evaluate("setTimeout(() => { throw new Error('out of memory'); })")
    else:
        worker.evaluate("self.postMessage = () => {}")
        table.move()
        table.page.clock.run_for(16_000)
    expect(table.notice("restarted")).to_be_visible()
    assert (table.wait(), table.hand()) == ("discard", hand)
    table.move()
    table.wait("draw")


def test_persistent_storage_is_asked_for_after_a_round(open_page):
    table = sit(
        open_page,
        "deal=2",
        init_script="if (location.host) navigator.storage.persist = async () => (window.asked = true);",
    )
    table.play_round()
    assert table.page.evaluate("window.asked")


def test_export_and_import_carry_everything_to_another_device(open_page, tmp_path):
    old = sit(open_page, "deal=2")
    old.set("theme", "dark")
    old.play_round()
    old.wait_until_judged()
    old["next-round"].click()
    old.wait("draw")
    old["arrange"].click()
    old.open("backup")
    with old.page.expect_download() as download:
        old["export"].click()
    text = json.dumps(json.loads(download.value.path().read_text()), indent=2)

    new = sit(open_page, "deal=7")
    before = new.stored("save")
    new.open("backup")
    for content, cause in [
        (text[:-50], "stops before its end"),
        ("[" * 9999, "nested"),
        (" " * 5_000_001, "larger than 5000 kB"),
        ("", "stops"),
    ]:
        (tmp_path / "bad.json").write_text(content)
        new["import"].set_input_files(tmp_path / "bad.json")
        expect(new["problem"]).to_contain_text(cause)
    (tmp_path / "good.json").write_text(text, encoding="utf-16", newline="\r\n")
    new["import"].set_input_files(tmp_path / "good.json")
    expect(new["confirm-screen"]).to_contain_text("You: 1 round in the statistics")
    assert new.stored("save") == before
    new["yes"].click()
    expect(new.notice("imported")).to_be_visible()
    assert (new.hand(), new.stored("page")) == (old.hand(), old.stored("page"))
    assert Client(None, new.stored("journal")).ask("history") == Client(None, old.stored("journal")).ask(
        "history"
    )
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_what_the_first_release_stored_opens_whole(open_page):
    stored = {
        key: (FORMATS / f"{key}-1.json").read_text(encoding="utf-8") for key in ("save", "journal", "page")
    }
    table = Table(open_page(init_script=storing(**stored)))
    table["leave"].click()
    table.wait("discard")
    assert table.hand() == json.loads(stored["page"])["orders"]["match"]["hands"]["0"]["cards"]
    assert (
        json.loads(table.stored("page"))["settings"].items() >= json.loads(stored["page"])["settings"].items()
    )
    expect(table.open("history").get_by_test_id("past-round")).to_have_count(2)
