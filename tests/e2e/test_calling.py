"""Finding Cacheta, setting it up as a family plays it, and calling one's own wins."""

import json

from playwright.sync_api import expect

from tests.e2e.table import PHONE, STORAGE, sit
from tests.e2e.test_accessibility import assert_accessible
from tests.support.protocol import YOU_AND_THREE, Client, seats


def about_to_call(rules, deal, table=YOU_AND_THREE):
    client = Client().start(rules, table, deal)
    while "call" not in client.view["legal"]:
        assert client.phase != "over"
        client.advance()
    return client


def resume(table, client):
    table.page.evaluate("([key, save]) => localStorage.setItem(key, save)", [STORAGE + "save", client.save])
    table.page.reload()


def test_cacheta_is_two_taps_away_and_a_family_saves_its_own(open_page):
    table = sit(open_page, "deal=7", painted=True, **PHONE)
    table["rules"].click()
    table["deal-cacheta"].click()
    table.wait("fold")
    assert "call=asked" in table.stored("save")
    expect(table["rules"]).to_contain_text("Cacheta Round 1")
    expect(table.page.locator('[data-seat="1"]')).to_contain_text("bold")

    screen = table.open("new-game")
    for option in ("scoring", "lives", "wild", "pile", "call"):
        expect(screen.locator(f"[name={option}]").first).to_be_visible()
    expect(screen.locator("[name=ace]").first).to_be_hidden()
    screen.locator("[name=lives]").fill(" 02")
    table["fewer-lives"].click()
    expect(screen.locator("[value=cacheta]")).not_to_be_checked()
    screen.locator("[name=pile][value=empty]").check()
    screen.locator("[name=call][value=auto]").check()
    screen.locator("summary").click()
    screen.locator("[name=ten][value=no]").check()
    screen.locator("[name=family-name]").fill(" <i>Vó</i>  Lu ")
    assert_accessible(table)
    table.page.keyboard.press("Enter")
    expect(screen.get_by_role("radio", name="<i>Vó</i> Lu")).to_be_checked()
    table["start"].click()
    table.wait("draw")
    expect(table["prompt"]).to_contain_text("Last life: no folding. Your turn. Draw from the stock.")
    assert table.shown("discard-pile") == []
    table["rules"].click()
    expect(table["rules-screen"]).to_contain_text("losing costs two")
    expect(table["rules-screen"]).not_to_contain_text("ten-card")

    table.page.reload()
    table.wait("draw")
    expect(table["rules"]).to_contain_text("<i>Vó</i> Lu")
    screen = table.open("new-game")
    screen.locator("[value=cacheta]").check()
    expect(screen.locator("[name=lives]")).to_have_value("10")
    expect(screen.locator("[name=call][value=auto]")).to_be_checked()
    screen.get_by_role("radio", name="<i>Vó</i> Lu").check()
    expect(screen.locator("[name=lives]")).to_have_value("1")
    table["forget-family"].click()
    expect(screen.locator("[name=preset]")).to_have_count(3)
    assert json.loads(table.stored("page"))["families"] == []


def test_a_claim_waits_for_a_call_or_a_pass_and_so_do_ten_cards(open_page):
    claim = about_to_call("pifpaf,call=asked,pile=empty", 3)
    table = sit(open_page, "deal=7&rules=pifpaf", painted=True, **PHONE)
    resume(table, claim)
    table.wait("claim")
    expect(table["call"]).to_be_in_viewport(ratio=1)
    expect(table.page.locator("#announcements")).to_contain_text("5 of clubs wins for you")
    assert_accessible(table)
    table["stock"].click()
    expect(table["prompt"]).to_contain_text("call or pass")
    table["pass"].click()
    table.play_round()
    table["review"].click()
    expect(table["finding"].filter(has_text="There was a win here").first).to_contain_text("Call")

    resume(table, claim)
    table.wait("claim")
    table["hint"].click()
    table["follow"].click()
    expect(table["result"]).to_have_attribute("data-outcome", "won")
    assert table.moves()[-1] == "call"

    resume(table, about_to_call("pifpaf,call=asked", 33))
    table.wait("discard")
    expect(table["call"]).to_be_visible()
    table.page.keyboard.press("c")
    expect(table["result"]).to_contain_text("ten")
    expect(table["result"]).to_have_attribute("data-outcome", "won")


def test_on_a_shared_device_each_claim_is_asked_behind_its_own_cover(open_page):
    client = about_to_call("pifpaf,call=asked", 50, seats(None, None, None))
    hands = [sorted(map(str, hand)) for hand in client.table.round.hands]
    table = sit(open_page, "deal=7", **PHONE)
    resume(table, client)
    for seat, answer in ((2, "pass"), (0, "call")):
        table.wait("handover")
        expect(table["hand-over"]).to_contain_text(f"Player {seat + 1}")
        assert table.hand() == []
        table["hand-over"].click()
        table.wait("claim")
        assert sorted(table.hand()) == hands[seat]
        table[answer].click()
    expect(table["result"]).to_contain_text("Player 1")
