"""Browsers at one table, through real relays on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.conftest import PATIENCE_MS
from tests.e2e.hosting import FAILED_REQUEST, Host
from tests.e2e.table import PHONE, Table, sit
from tools.servers.relay import LoopbackRelay

RELAY_DOWN = "WebSocket connection to 'ws://127.0.0.1"
NOTE_SIGNALS = """window.signals = [];
navigator.vibrate = () => signals.push("vibration");
OscillatorNode.prototype.start = () => signals.push("sound");
OscillatorNode.prototype.stop = () => {};"""
WITHOUT_CLIPBOARD = """() => {
    delete Navigator.prototype.clipboard;
    document.addEventListener("copy", () => { window.copied = getSelection().toString(); });
}"""
NOTE_SOCKETS = """window.dialled = [];
window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); dialled.push(address); }
};"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def relay():
    with LoopbackRelay() as running:
        yield running


def open_table(open_page, query, rules="base", **options):
    table = Table(open_page(f"{query}&pace=instant", reduced_motion="reduce", **options), rules)
    table.wait("lobby")
    return table


def invitation_of(table):
    return "#" + table["invite-link"].input_value().partition("#")[2]


def join(open_page, invitation, name, rules="base", **options):
    page = open_page(f"?pace=instant{invitation}", reduced_motion="reduce", **{**PHONE, **options})
    table = Table(page, rules)
    table["guest-name"].fill(name)
    table["sit"].click()
    return table


def waiting(table, code):
    return table.page.locator(f"[data-testid=waiting][data-code={code}]")


def phase(table):
    return table["table"].get_attribute("data-phase")


def play_until(tables, condition):
    """Each plays when due, as the normal bot would."""
    for _ in range(PATIENCE_MS // 20):
        if condition():
            return
        due = [table for table in tables if phase(table) in ("draw", "discard", "fold")]
        if due:
            due[0].move()
        else:
            tables[0].page.wait_for_timeout(20)
    pytest.fail(f"the table is stuck at {[phase(table) for table in tables]}")


def finish_round(tables):
    play_until(tables, lambda: all(phase(table) == "over" for table in tables))


def test_three_browsers_play_a_cacheta_match_through_a_dead_relay_and_two_reloads(open_page, dist, relay):
    open_page.allow(RELAY_DOWN, FAILED_REQUEST)
    rules = "cacheta,lives=3"
    host = open_table(open_page, f"friends=2&seats=4&rules={rules}&deal=104&relays={relay.url}", rules)
    expect(host["start-table"]).to_be_disabled()
    with Host(dist) as without_python:
        without_python.faults["*.wasm"] = "missing"
        ana = join(open_page, invitation_of(host), " Ana ", rules, locale="pt-BR")
        expect(waiting(ana, "first-deal")).to_contain_text("Você já está na mesa")
        bia = join(open_page, invitation_of(host), "<b>Bia</b>", rules, url=without_python.url)
        expect(ana["person"]).to_contain_text(["Host", "Ana", "<b>Bia</b>"])
        expect(bia["lobby-rules"]).to_contain_text("Cacheta")
        assert not [name for name in without_python.requested if re.search("worker|pyodide|sw.js", name)]
        tables = [host, ana, bia]
        host["start-table"].click()

        play_until(tables, lambda: phase(ana) == "draw")
        relay.kill()
        ana["stock"].click()
        expect(waiting(ana, "unreachable")).to_be_visible()
        relay.start()
        ana.wait("discard")
        assert len(ana.hand()) == 10

        bia.page.evaluate("location.hash = 'how-to-play'")
        bia.page.wait_for_url(re.compile("#join="))
        bia.cards.first.click()
        bia["move-right"].click()
        for table in (bia, host):
            hand = table.hand()
            table.page.reload()
            expect(table.cards).to_have_count(9)
            assert table.hand() == hand

        rounds = 1
        finish_round(tables)
        while not host["champion"].count():
            host["next-round"].click()
            for guest in (ana, bia):
                expect(guest.page.locator("[data-testid=waiting][data-code^=dealt]")).to_be_visible()
                assert phase(guest) == "over"
                guest["next-round"].click()
            finish_round(tables)
            rounds += 1
        lives = [table["result"].locator(".standings td").all_inner_texts() for table in tables]
        assert lives[0] and lives == [lives[0]] * 3
        outcomes = {table["result"].get_attribute("data-outcome") for table in tables}
        assert outcomes <= {"champion", "out"}

        # Bia's rounds wait for a Python that she was never sent. Ana's have joined her history.
        assert (
            len(json.loads(bia.page.evaluate("localStorage['pife:/games/pife/:played']"))["rounds"]) == rounds
        )
        expect(ana.open("history").get_by_test_id("past-round")).to_have_count(rounds)
        ana.close()
        host["rematch"].click()
        for table in (ana, bia):
            table["rematch"].click()
            expect(table.cards).to_have_count(9)


def test_an_evening_of_comings_and_goings_leaves_the_hosts_own_game_intact(open_page, site, relay):
    host = sit(open_page, f"deal=7&relays={relay.url}", init_script=NOTE_SOCKETS)
    host["stock"].click()
    host.wait("discard")
    own_hand, own_save = host.hand(), host.stored("save")
    assert host.page.evaluate("dialled") == []
    host.page.goto(f"{host.page.url}&friends=1&deal=7")
    host["change-table"].click()
    host["fewer-seats"].click()
    host["apply"].click()
    invitation = invitation_of(host)
    assert host.page.evaluate("dialled") == [relay.url]
    host.page.evaluate(WITHOUT_CLIPBOARD)
    host["copy"].click()
    assert host.page.wait_for_function("window.copied").json_value().endswith(invitation)

    # A Brazilian host's link names the Portuguese page. Her browser is in English, and so is her table.
    ana = join(open_page, invitation, "Ana", url=f"{site.url}pt-BR.html", init_script=NOTE_SIGNALS)
    host["start-table"].click()
    expect(host.page.locator("[data-seat]")).to_have_count(2)
    expect(host["hint"]).to_have_count(0)
    play_until([host], lambda: phase(ana) == "draw")
    expect(ana.page).to_have_title(re.compile("Your turn"))
    assert set(ana.page.evaluate("signals")) == {"sound", "vibration"}

    # Her move shows before the host has heard of it, and the host's menu stalls nobody.
    host["menu"].click()
    ana.move()
    ana.wait("discard")
    thrown = ana.worst_card()
    ana.card(thrown).click()
    assert ana.page.evaluate("""() => {
        document.querySelector("[data-testid=discard-pile]").click();
        const cards = (hook) => [...document.querySelectorAll(`[data-testid=${hook}] [data-card]`)];
        return [cards("hand").length, cards("discard-pile")[0].dataset.card];
    }""") == [9, thrown]
    host.wait("draw")
    host.close()
    expect(ana.page).not_to_have_title(re.compile("Your turn"))

    ana["phrases"].click()
    ana["say-nice"].click()
    expect(host.page.locator('[data-seat="1"] [data-testid=phrase]')).to_have_text("Nice one!")

    ana.page.evaluate(HIDE, True)
    play_until([host], waiting(host, "away").count)
    host["stand-in"].click()
    host.wait("draw")
    expect(ana.page.locator('[data-seat="0"] [aria-current]')).to_be_visible()
    hand = sorted(ana.hand())

    again = join(open_page, invitation, "ana")
    expect(again["watching"]).to_be_visible()
    assert again.hand() == []
    host.notice("arrival").get_by_role("button", name="Give the seat back").click()
    expect(again.cards).to_have_count(9)
    assert sorted(again.hand()) == hand

    host["people"].click()
    host.page.get_by_label("Remove ana", exact=True).click()
    host["yes"].click()
    expect(again["friends-removed"]).to_be_visible()
    host["leave-table"].click()
    host["yes"].click()
    expect(ana["friends-closed"]).to_be_visible()
    host.wait("discard")
    assert (host.hand(), host.stored("save")) == (own_hand, own_save)


def test_with_no_relay_the_page_says_so_checks_others_and_offers_pass_and_play(open_page, relay):
    open_page.allow(RELAY_DOWN)
    dead = LoopbackRelay().url
    host = sit(open_page, f"relays={dead}", **PHONE)
    host["menu"].click()
    host["open-friends"].click()
    expect(waiting(host, "unreachable")).to_be_visible()
    host.page.evaluate("history.replaceState(null, '', location.pathname)")
    host.open("settings").get_by_test_id("open-relays").click()
    field = host.page.locator("[name=relays]")
    field.fill("ws://relay.example")
    host["check-connection"].click()
    expect(host["problem"]).to_contain_text("must be on the internet, and start with wss://")
    field.fill(f" {relay.url}/ ,\n{dead}")
    host["check-connection"].click()
    expect(host["check-summary"]).to_contain_text("1 relay works")
    expect(host["relay"]).to_contain_text(["works", "does not answer"])
    assert json.loads(host.stored("friends"))["relays"] == [relay.url, dead]
    host.close()
    host.close()
    host["pass-and-play"].click()
    host["start"].click()
    host.wait("handover")


def test_an_invitation_that_was_cut_short_says_so_and_deals_a_game(open_page):
    table = Table(open_page(f"relays={LoopbackRelay().url}#join=1AbCdEf", init_script=NOTE_SOCKETS))
    expect(table.notice("bad-invitation")).to_contain_text("cut short")
    table.wait("draw")
    assert table.page.evaluate("[location.hash, dialled]") == ["", []]
