import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from pife_core.cards import names
from tests.e2e.table import PHONE, sit
from tests.support.protocol import Client, seats

ODD_NAME = '<b>Zé</b> & "Lu"'


def test_a_cacheta_match_to_its_end(open_page):
    table = sit(open_page, "deal=5&rules=cacheta,lives=3")
    assert len(table.shown("turned")) == 1
    expect(table["wilds"].locator(".chip")).to_have_count(2)
    table["fold"].click()
    table.wait("over")
    expect(table["result"]).to_contain_text("You −1")
    expect(table.open("history").locator("tr", has_text="You").locator("td")).to_have_text(["2", "0", "1"])
    table.close()
    while not table["champion"].count():
        table["next-round"].click()
        table.play_round()
    expect(table["champion"]).to_contain_text("won the match")
    expect(table["finisher"]).to_have_count(4)
    expect(table["next-round"]).to_have_count(0)
    table["rematch"].click()
    table.wait("fold")
    expect(table.page.locator(".me")).to_contain_text("3 lives")


@pytest.mark.sweep
def test_when_every_person_has_folded_or_is_out_the_rest_can_be_skipped(open_page):
    table = sit(open_page, "deal=5&rules=cacheta,lives=3&seats=6", pace="relaxed")
    table["fold"].click()
    table["skip"].click()
    table.wait("over")
    expect(table["result"]).to_contain_text("folded")

    client = Client().start("scoring=lives,lives=3", seats("normal", "easy", "normal"))
    table.page.evaluate(
        "(save) => localStorage.setItem('pife:/pife/:save', save)", client.finish_round().save
    )
    table.page.reload()
    table.wait("over")
    table["result"].get_by_test_id("skip").click()
    expect(table["champion"]).to_be_visible()


def test_a_claim_is_shown_as_a_claim_and_a_stand_in_as_what_it_stood_for(open_page):
    table = sit(open_page, "deal=18&rules=claim=yes")
    result = table.play_round()
    assert re.search(r"Chico (claimed|won the round with) .* Last discard", result), result
    table.page.goto(table.page.url + "?deal=3&rules=wild=rank,jokers=yes")
    table["yes"].click()
    expect(table["turned"]).to_be_visible()
    table.rules = table.rules.parse("wild=rank,jokers=yes")
    table.play_round()
    expect(table["winning-hand"].locator(".card.wild").first).to_be_visible()
    expect(table["winning-hand"].locator(".stand-in").first).to_contain_text("=")


def test_an_eight_seat_round_on_a_small_phone(open_page):
    table = sit(open_page, "deal=8&seats=8", **PHONE)
    expect(table["seat"]).to_have_count(7)
    assert "You won" in table.play_round()
    expect(table["next-round"]).to_be_in_viewport(ratio=1)
    assert len(table.shown("result")) == 72


def test_a_table_is_set_up_shared_remembered_and_asks_before_it_replaces_a_game(open_page):
    table = sit(open_page, "deal=7", reading=True)
    table.move()
    table.wait("discard")
    screen = table.open("new-game")
    screen.locator("[value=cacheta]").check()
    screen.locator("summary").click()
    screen.locator("[name=ace][value=wrap]").check()
    for typed in ("", "0", "1e1"):
        screen.locator("[name=lives]").fill(typed)
        table["start"].click()
        expect(table["problem"]).to_contain_text("how many lives: a whole number from 1 to 99.")
    screen.locator("[name=lives]").fill("7")
    table["more-seats"].click()
    screen.locator("[name=name-1]").fill(ODD_NAME)
    screen.locator("[name=seat-1]").select_option("expert")
    table["share-table"].click()
    expect(table["link"]).to_have_value(table.page.url + "?rules=cacheta,ace=wrap,lives=7,call=asked&seats=5")
    table.close()
    table["start"].click()
    table["no"].click()
    assert len(table.moves()) == 1
    table["start"].click()
    table["yes"].click()
    table.wait("fold")
    expect(table.page.locator('[data-seat="1"] .name')).to_have_text(ODD_NAME)
    table["rules"].click()
    expect(table["rules-screen"]).to_contain_text("from king to ace to two")
    table.close()

    table.page.reload()
    table.wait("fold")
    screen = table.open("new-game")
    expect(screen.locator("[name=name-1]")).to_have_value(ODD_NAME)
    expect(screen.locator("[name=seat-1]")).to_have_value("expert")
    table.close()
    table.page.get_by_role("link", name="Try it: Four jokers").click()
    expect(table["rules"]).to_contain_text("Base game, our way")
    expect(table.page.locator('[data-seat="1"] .name')).to_have_text(ODD_NAME)

    # An option that another has switched off leaves no trace.
    screen = table.open("new-game")
    screen.locator("summary").click()
    screen.locator("[name=wild_use][value=any]").check()
    screen.locator("[name=jokers][value=no]").check()
    expect(screen.locator("[value=base]")).to_be_checked()
    table["share-table"].click()
    expect(table["link"]).to_have_value(table.page.url + "?rules=base&seats=5")


def test_two_people_on_one_device_never_see_each_others_cards(open_page, is_sweep):
    table = sit(open_page, "deal=7", **PHONE)
    save = Client().start(table=[{"name": ODD_NAME, "bot": None}, {"name": "Ana", "bot": None}], deal=17).save
    table.page.evaluate("(save) => localStorage.setItem('pife:/pife/:save', save)", save)
    table.page.reload()
    table.wait("handover")
    expect(table["hand-over"]).to_have_text(f"{ODD_NAME}: show my cards")
    orders, covers = {}, 0
    while (phase := table.wait()) != "over" and (is_sweep or covers < 4):
        played = Client(table.stored("save")).table.round
        on_table = Counter(table.shown("table"))
        if phase == "handover":
            covers += 1
            assert on_table == Counter(names(played.discards[-1:]))
            assert table.page.locator(".hand .card:not(.back)").count() == 0
            assert json.loads(table.stored("view"))["state"]["shown"]["view"]["hand"] == []
            spoken = table.page.locator("#announcements p").all_text_contents()
            assert not [
                line for line in spoken if line.startswith(("You drew", "Your hand")) or "place" in line
            ]
        else:
            assert on_table == Counter(names(played.hands[played.turn] + played.discards[-1:]))
            assert table.stored("view") is None
        if phase == "draw":
            assert table.hand() == orders.get(played.turn, table.hand())
            table.cards.first.click()
            table["move-right"].click()
        if phase == "discard":
            orders[played.turn] = table.hand()
            orders[played.turn].remove(table.worst_card())
        table.move()
    assert covers > 2
