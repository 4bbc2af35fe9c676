"""Finding Cacheta, setting it up as a family plays it, and calling one's own wins."""

import json

from playwright.sync_api import expect

from pife_core.rules import Rules
from tests.e2e.table import PHONE, STORAGE, sit
from tests.e2e.test_accessibility import assert_accessible
from tests.e2e.test_front_door import SMALL_PHONE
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


def test_the_rules_sheet_switches_to_cacheta_and_a_family_saves_its_own(open_page):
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
    expect(screen.locator("[name=preset][value=cacheta]")).to_be_checked()
    expect(table["preset-note"]).to_contain_text("Cacheta, our way")
    screen.locator("[name=pile][value=empty]").check()
    screen.locator("[name=call][value=auto]").check()
    screen.locator("summary").click()
    screen.locator("[name=ten][value=no]").check()
    screen.locator("[name=family-name]").fill(" <i>Vó</i>  Lu ")
    assert_accessible(table)
    table.page.keyboard.press("Enter")
    expect(screen.locator("[name=saved-rules] :checked")).to_have_text("<i>Vó</i> Lu")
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
    screen.locator("[name=preset][value=cacheta]").click()
    expect(screen.locator("[name=lives]")).to_have_value("10")
    expect(screen.locator("[name=call][value=auto]")).to_be_checked()
    screen.locator("[name=saved-rules]").select_option(label="<i>Vó</i> Lu")
    expect(screen.locator("[name=lives]")).to_have_value("1")
    table["forget-family"].click()
    table["yes"].click()
    expect(screen.locator("[name=saved-rules]")).to_have_count(0)
    assert json.loads(table.stored("page"))["families"] == []


def test_rules_that_came_by_link_are_saved_by_deal_as_they_are_under_the_name_typed(open_page):
    table = sit(open_page, "deal=7&rules=cacheta,wild=suit,scoring=lives", **PHONE)
    expect(table["rules"]).to_contain_text("Cacheta, our way")
    screen = table.open("new-game")
    expect(screen.locator("[name=preset][value=cacheta]")).to_be_checked()
    expect(screen.locator("[name=call][value=auto]")).to_be_checked()
    screen.locator("[name=family-name]").fill("Domingo")
    table["start"].click()
    expect(table["rules"]).to_contain_text("Domingo")
    stored = json.loads(table.stored("page"))
    (saved,) = stored["families"]
    assert Rules.parse(saved["rules"]) == Rules.parse("cacheta,wild=suit,scoring=lives")
    assert stored["call"] == "asked", "the link is not the player's own choice"


def test_sharing_rules_keeps_the_name_that_was_typed_for_them(open_page):
    table = sit(open_page, "deal=7&rules=cacheta,lives=3", **PHONE)
    table.open("new-game").locator("[name=family-name]").fill("Domingo")
    table["share-table"].click()
    expect(table["link"]).to_be_visible()
    assert [saved["name"] for saved in json.loads(table.stored("page"))["families"]] == ["Domingo"]


def test_no_button_takes_the_place_of_save(open_page):
    table = sit(open_page, "deal=7&rules=cacheta,lives=3", **PHONE)
    table.open("new-game").locator("[name=family-name]").fill("Domingo")
    table["save-family"].scroll_into_view_if_needed()
    box = table["save-family"].bounding_box()
    table["save-family"].click()
    expect(table["forget-family"]).to_be_visible()
    assert sum(table["forget-family"].bounding_box()[key] for key in ("x", "width")) < box["x"]


def test_a_dozen_saved_rules_push_nothing_out_of_view(open_page):
    saved = [
        {"name": f"Cacheta da tia Lurdes {count}", "rules": f"cacheta,lives={count}"}
        for count in range(11, 23)
    ]
    table = sit(open_page, "deal=7", **SMALL_PHONE)
    stored = json.dumps({"version": 1, "families": saved})
    table.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORAGE + "page", stored])
    table.page.reload()
    table.wait("draw")
    expect(table.open("new-game").locator("summary")).to_be_in_viewport(ratio=1)
    table.close()
    table["menu"].click()
    expect(table["open-backup"]).to_be_in_viewport(ratio=1)
    table["open-rules"].click()
    expect(table["rules-screen"].locator("dd").first).to_be_in_viewport(ratio=1)
    table["deal-saved"].last.click()
    expect(table["rules"]).to_contain_text("Cacheta da tia Lurdes 22")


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
