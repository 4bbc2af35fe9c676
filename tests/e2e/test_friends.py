"""Browsers at one table, through real relays on loopback."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.e2e.friends import (
    FORMATS,
    FROZEN_INVITATION,
    HIDE,
    RELAY_DOWN,
    dialling_only,
    finish_round,
    follow,
    hurry,
    invitation_of,
    join,
    open_table,
    phase,
    play_until,
    reopen_with_clock,
    seat,
    waiting,
)
from tests.e2e.hosting import FAILED_REQUEST
from tests.e2e.table import PHONE, STORAGE, Table, sit
from tools.servers.relay import LoopbackRelay

NOTE_SIGNALS = """window.signals = [];
navigator.vibrate = () => signals.push("vibration");
OscillatorNode.prototype.start = () => signals.push("sound");
OscillatorNode.prototype.stop = () => {};"""
NOTE_SOCKETS = """window.dialled = [];
window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); dialled.push(address); }
};"""
FILL_STORAGE = """() => {
    Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
}"""


def lives(table):
    return table.page.locator(".plate .score b").all_inner_texts()


def test_a_first_guest_types_a_name_while_python_downloads_and_is_seated_after_a_failure_and_a_retry(
    open_page, host, relay
):
    dona = open_table(open_page, f"friends=1&seats=6&deal=7&relays={relay.url}")
    host.faults["*.wasm*"] = "missing"
    open_page.allow(FAILED_REQUEST)
    ana = join(open_page, invitation_of(dona), " <b>Ana</b> ", url=host.url)
    expect(ana["failure"]).to_be_visible()
    expect(ana["sit"]).to_be_disabled()
    host.faults.clear()
    ana["retry"].click()
    expect(waiting(ana, "first-deal")).to_contain_text("Waiting for Host")
    expect(dona["person"]).to_contain_text(["", "<b>Ana</b>"])
    dona["start-table"].click()
    finish_round([dona, ana])
    expect(ana.open("history").get_by_test_id("past-round")).to_have_count(1)


def test_a_match_goes_on_through_a_dead_relay_and_two_reloads(open_page, relay):
    open_page.allow(RELAY_DOWN)
    rules = "cacheta,lives=1"
    host = open_table(open_page, f"friends=1&seats=5&deal=34&rules={rules}&relays={relay.url}", rules)
    expect(host["start-table"]).to_be_disabled()
    ana = join(open_page, invitation_of(host), "Ana", rules, locale="pt-BR")
    expect(ana["person"]).to_contain_text(["Anfitrião", "Ana"])
    host["start-table"].click()
    expect(ana.page.locator('[data-seat="0"]')).to_contain_text("Anfitrião")

    play_until([host, ana], lambda: phase(ana) == "draw")
    relay.kill()
    ana["stock"].click()
    expect(waiting(ana, "unreachable")).to_be_visible()
    relay.start()
    ana.wait("discard")
    ana.page.evaluate("location.hash = 'how-to-play'")
    ana.page.wait_for_url(re.compile("#join="))
    ana.cards.first.click()
    ana["move-right"].click()
    for table in (ana, host):
        hand = table.hand()
        table.page.reload()
        expect(table.cards).to_have_count(len(hand))
        assert table.hand() == hand

    finish_round([host, ana])
    expect(ana["podium"]).to_be_visible()
    for table in (host, ana):
        table["rematch"].click()
        expect(table.cards).to_have_count(9)


def test_an_idle_host_is_nudged_then_played_for_and_takes_her_seat_back_with_a_touch(open_page, relay):
    host = open_table(open_page, f"friends=1&seats=2&deal=7&relays={relay.url}", init_script=NOTE_SIGNALS)
    host["host-name"].fill("Dona")
    [ana] = seat(open_page, host, "Ana")
    host["start-table"].click()
    for table in (host, ana):
        reopen_with_clock(table)
        expect(table.cards).to_have_count(9)
    assert hurry([host, ana], host["nudge"]) < 25
    assert 15 < hurry([host, ana], ana["stand-in"]) < 30
    ana["stand-in"].click()
    ana.wait("draw")
    expect(waiting(host, "stand-in-you")).to_be_visible()
    host.cards.first.click()
    expect(ana["away"]).to_have_count(0)


def test_a_guest_whose_page_was_frozen_catches_up_when_it_thaws(open_page, relay):
    """As Chrome on Android freezes a hidden page: no timer or message runs until it is resumed."""
    host = open_table(open_page, f"friends=1&seats=2&deal=7&relays={relay.url}")
    [ana] = seat(open_page, host, "Ana")
    host["start-table"].click()
    expect(ana.cards).to_have_count(9)
    ana.page.evaluate(HIDE, True)
    expect(host["away"]).to_be_visible()
    lifecycle = ana.page.context.new_cdp_session(ana.page)
    lifecycle.send("Page.setWebLifecycleState", {"state": "frozen"})
    host.move()
    host.move()
    expect(waiting(host, "away")).to_be_visible()
    lifecycle.send("Page.setWebLifecycleState", {"state": "active"})
    ana.page.evaluate(HIDE, False)
    ana.wait("draw")
    expect(host["away"]).to_have_count(0)


def test_three_browsers_finish_a_cacheta_match_through_a_planned_and_a_sudden_loss_of_the_host(
    open_page, relay
):
    rules = "cacheta,lives=3"
    dona = open_table(open_page, f"friends=3&seats=6&deal=13&rules={rules}&relays={relay.url}", rules)
    dona["host-name"].fill("Dona")
    invitation = invitation_of(dona)
    ana, bia = seat(open_page, dona, "Ana", "Bia")
    dona["start-table"].click()
    finish_round([dona, ana, bia])
    dona["next-round"].click()
    for guest in (ana, bia):
        expect(guest.page.locator("[data-testid=waiting][data-code^=dealt]")).to_be_visible()
        assert phase(guest) == "over"
        guest["next-round"].click()
        expect(guest["table"]).to_have_attribute("data-round", "2")

    hands = [table.hand() for table in (ana, bia)]
    dona["open-people"].click()
    dona["leave-table"].click()
    dona["yes"].click()
    expect(bia.notice("new-host")).to_contain_text("Ana now runs the table")
    assert [table.hand() for table in (ana, bia)] == hands
    dona.wait("draw", "fold")
    dona.page.clock.install()
    dona.page.evaluate("(fragment) => { location.hash = fragment; }", invitation)
    dona["sit"].click()
    expect(dona["table"]).to_have_attribute("data-round", "2")

    reopen_with_clock(bia)
    expect(bia.cards).to_have_count(9)
    score = lives(bia)
    ana_address = ana.page.url
    ana.page.goto("about:blank")
    assert hurry([dona, bia], bia["take-over"]) <= 60
    bia["take-over"].click()
    expect(dona.notice("dealt-again")).to_contain_text("Bia now runs the table")
    expect(bia.cards).to_have_count(9)
    assert (lives(bia), bia["table"].get_attribute("data-round")) == (score, "2")

    ana.page.goto(ana_address)
    expect(bia.page.locator("[data-testid=away]")).to_have_count(0)
    tables = [bia, ana, dona]
    finish_round(tables)
    while not bia["podium"].count():
        for table in tables:
            table["next-round"].click()
        finish_round(tables)
    endings = [table["ending-standings"].inner_text() for table in tables]
    assert "Dona" in endings[0] and endings == [endings[0]] * 3


def test_an_evening_of_comings_and_goings_leaves_the_hosts_own_game_intact(open_page, site, relay):
    host = sit(open_page, f"deal=7&relays={relay.url}", init_script=NOTE_SOCKETS)
    host["stock"].click()
    host.wait("discard")
    own_hand, own_save = host.hand(), host.stored("save")
    assert host.page.evaluate("dialled") == []
    host.page.goto(f"{host.page.url}&friends=1&deal=7")
    expect(host["lobby-rules"]).to_contain_text("numbered deal")
    host["change-table"].click()
    host["fewer-seats"].click()
    host["apply"].click()
    invitation = invitation_of(host)
    assert set(host.page.evaluate("dialled")) == {relay.url}

    # A Brazilian host's link names the Portuguese page. Her browser is in English, and so is her table.
    vovo = join(open_page, invitation, "Vovô", url=f"{site.url}pt-BR.html", init_script=NOTE_SIGNALS)
    host["start-table"].click()
    expect(host.page.locator("[data-seat]")).to_have_count(2)
    expect(host["hint"]).to_have_count(0)
    play_until([host], lambda: phase(vovo) == "draw")
    expect(vovo.page).to_have_title(re.compile("Your turn"))
    assert set(vovo.page.evaluate("signals")) == {"sound", "vibration"}

    # His move shows before the host has heard of it, and the host's menu stalls nobody.
    host["menu"].click()
    vovo.move()
    vovo.wait("discard")
    thrown = vovo.worst_card()
    vovo.card(thrown).click()
    assert vovo.page.evaluate("""() => {
        document.querySelector("[data-testid=discard-pile]").click();
        const cards = (hook) => [...document.querySelectorAll(`[data-testid=${hook}] [data-card]`)];
        return [cards("hand").length, cards("discard-pile")[0].dataset.card];
    }""") == [9, thrown]
    host.wait("draw")
    host.close()
    expect(vovo.page).not_to_have_title(re.compile("Your turn"))

    vovo["phrases"].click()
    vovo["say-nice"].click()
    expect(host.page.locator('[data-seat="1"] [data-testid=phrase]')).to_have_text("Nice one!")

    # Vovó is someone else, and nothing offers her his cards.
    other = join(open_page, invitation, "Vovó")
    expect(waiting(other, "watching")).to_be_visible()
    expect(host.notice("arrived")).to_contain_text("Vovó has arrived")
    other["phrases"].click()
    other["say-thanks"].click()
    expect(other["notice"]).to_contain_text("Vovó: Thanks!")
    again = join(open_page, invitation, "vovo")
    expect(host.notice("arrived")).to_contain_text("Vovó and vovo have arrived")
    host["open-people"].click()
    host.page.get_by_label("Give Vovó a seat").select_option("1")
    expect(host["confirm-screen"]).to_contain_text("From the next deal, Vovó has the seat")
    host["no"].click()
    host.close()

    vovo.page.evaluate(HIDE, True)
    play_until([host], waiting(host, "away").count)
    host["stand-in"].click()
    host.wait("draw")
    expect(vovo.page.locator('[data-seat="0"] [aria-current]')).to_be_visible()
    hand = sorted(vovo.hand())

    assert again.hand() == []
    again["open-claim"].click()
    again["claim-person"].filter(has_text="Vovô").click()
    asking = host["notice"].filter(has_text="says that they are Vovô")
    asking.get_by_role("button", name="Answer").click()
    host.close()
    asking.get_by_role("button", name="Close").click()
    host["open-people"].click()
    host["answer-request"].click()
    host["yes"].click()
    host.close()
    expect(again.cards).to_have_count(9)
    assert (sorted(again.hand()), other.hand()) == (hand, [])
    expect(vovo["friends-moved"]).to_be_visible()
    expect(host.notice("arrived")).to_contain_text("Vovó has arrived")

    again["open-people"].click()
    again["change-name"].click()
    again["new-name"].fill("Vô Zé")
    again["save-name"].click()
    host["open-people"].click()
    host.page.get_by_label("Remove Vô Zé", exact=True).click()
    host["yes"].click()
    expect(again["friends-removed"]).to_be_visible()
    host["leave-table"].click()
    host["close-table"].click()
    expect(other["friends-closed"]).to_be_visible()
    host.wait("discard")
    assert (host.hand(), host.stored("save")) == (own_hand, own_save)
    assert "Host" not in (host.stored("journal") or "")


@pytest.mark.sweep
def test_a_closed_table_leaves_its_result_to_be_read_and_the_guest_free_to_host(open_page, relay):
    host = open_table(open_page, f"friends=1&seats=6&deal=7&relays={relay.url}")
    invitation = invitation_of(host)
    [ana] = seat(open_page, host, "Ana")
    host["start-table"].click()
    finish_round([host, ana])
    expect(ana["explain-shuffle"]).to_have_accessible_name(re.compile("numbered deal"))
    expect(ana["fair-deal"]).to_have_attribute("data-verified", "no")
    host["phrases"].click()
    host["say-one-more"].click()
    expect(ana["result"].get_by_test_id("phrase")).to_be_in_viewport(ratio=1)

    host["open-people"].click()
    host["leave-table"].click()
    host["close-table"].click()
    expect(waiting(ana, "closed")).to_be_visible()
    expect(ana["winning-hand"]).to_be_visible()
    ana["next-round"].click()
    expect(ana["friends-closed"].locator("[data-person]")).to_have_count(2)
    ana.page.evaluate(
        "(relay) => history.replaceState(null, '', `?relays=${relay}${location.hash}`)", relay.url
    )
    ana["menu"].click()
    ana["open-friends"].click()
    assert invitation_of(ana) != invitation

    # The relay's copy of the last bulletin is gone too.
    open_page.allow(RELAY_DOWN)
    relay.kill()
    relay.start()
    late = follow(open_page, invitation)
    reopen_with_clock(late)
    expect(waiting(late, "table")).to_be_visible()
    hurry([late], waiting(late, "nobody"))


@pytest.mark.sweep
def test_a_table_goes_on_behind_other_tabs_and_games_and_waits_to_be_resumed(open_page, site, relay):
    open_page.allow("favicon")
    host = open_table(open_page, f"friends=1&seats=2&deal=7&relays={relay.url}")
    [ana] = seat(open_page, host, "Ana")
    host["start-table"].click()
    host.wait("draw")
    hand = sorted(host.hand())

    other_tab = Table(host.page.context.new_page())
    other_tab.page.goto(f"{site.url}?deal=77")
    expect(other_tab.notice("friends-waiting")).to_contain_text("It is your turn")
    other_tab.notice("friends-waiting").get_by_role("button", name="Go back").click()
    expect(other_tab["open-people"]).to_be_visible()
    assert sorted(other_tab.hand()) == hand
    host.page.close()
    host = other_tab

    ana.page.goto(site.url)
    ana["link-table"].click()
    expect(ana["open-people"]).to_be_visible()
    ana["menu"].click()
    ana["open-new-game"].click()
    ana["start"].click()
    expect(ana.notice("friends-waiting")).to_contain_text("still on")
    host.move()
    host.move()
    expect(ana.notice("friends-waiting")).to_contain_text("It is your turn")
    hand = sorted(host.hand())

    host.page.goto(f"{site.url}NOTICES.txt")
    host.page.clock.install(time=time.time() + 13 * 3600)
    host.page.goto(site.url)
    host.wait("draw")
    expect(host["link-table"]).to_contain_text("unfinished match")
    host["menu"].click()
    host["open-friends"].click()
    expect(host["confirm-screen"]).to_contain_text("was not finished")
    host["yes"].click()
    expect(host["open-people"]).to_be_visible()
    assert sorted(host.hand()) == hand
    for hook in ("open-people", "leave-table", "close-table"):
        host[hook].click()
    expect(ana.notice("friends-waiting")).to_have_count(0)


@pytest.mark.sweep
def test_a_host_whose_storage_is_full_is_told_and_takes_its_guest_back_with_it(open_page, relay):
    host = open_table(open_page, f"friends=1&seats=2&deal=7&relays={relay.url}")
    [ana] = seat(open_page, host, "Ana")
    host["start-table"].click()
    host.wait("draw")
    hands = [sorted(host.hand()), sorted(ana.hand())]
    host.page.evaluate(FILL_STORAGE)
    for table in (host, host, ana, ana, host, host):
        table.move()
    ana.wait("draw")
    expect(host.notice("not-saving")).to_be_visible()
    host.page.reload()
    host.wait("draw")
    ana.wait("wait")
    assert [sorted(host.hand()), sorted(ana.hand())] == hands
    for table in (host, host, ana):
        table.move()


def test_a_table_that_the_last_release_was_hosting_resumes_and_its_invitation_opens(open_page, relay):
    stored = json.loads((FORMATS / "friends-1.json").read_text(encoding="utf-8"))
    redirect = dialling_only(relay)

    def holding(*keys):
        values = json.dumps({STORAGE + key: stored[key] for key in keys})
        return f"{redirect} if (location.host && !localStorage.length) Object.assign(localStorage, {values});"

    stored["hosting"] = json.dumps({**json.loads(stored["hosting"]), "used": 2**45})
    host = Table(open_page("pace=instant", init_script=holding("hosting", "friends")))
    guest = follow(open_page, FROZEN_INVITATION, init_script=holding("visits"))
    expect(guest["result"]).to_be_visible()  # which he had yet to put away
    guest["next-round"].click()
    guest.wait("discard")
    assert sorted(guest.hand()) == sorted(["5H", "7H", "8H", "QH", "8D", "KD", "AC", "2C", "8C", "10C"])
    guest.move()
    host.wait("draw")


def test_a_host_inside_another_apps_browser_is_advised_to_open_a_real_one(open_page, relay):
    agent = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 Instagram 350.0"
    host = open_table(open_page, f"friends=1&relays={relay.url}", user_agent=agent)
    expect(host["in-app-browser"]).to_contain_text("Chrome or Safari")


@pytest.mark.sweep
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
    expect(host["problem"].last).to_contain_text("must be on the internet, and start with wss://")
    field.fill(f" {relay.url}/ ,\n{dead}")
    host["check-connection"].click()
    expect(host["check-summary"]).to_contain_text("1 relay works")
    expect(host["relay"]).to_contain_text(["works", "does not answer"])
    assert json.loads(host.stored("friends"))["relays"] == [relay.url, dead]
    host.close()
    host.close()
    host["pass-and-play"].click()
    host.wait("handover")


def test_an_invitation_that_was_cut_short_says_so_and_deals_a_game(open_page):
    table = Table(open_page(f"relays={LoopbackRelay().url}#join=1AbCdEf", init_script=NOTE_SOCKETS))
    expect(table.notice("bad-invitation")).to_contain_text("cut short")
    table.wait("draw")
    assert table.page.evaluate("[location.hash, dialled]") == ["", []]
