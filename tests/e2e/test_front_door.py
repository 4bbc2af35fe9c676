"""The ways in: the row under the bar, the menu, and the sheets that it leads to."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.friends import finish_round, open_table
from tests.e2e.friends import seat as seat_friends
from tests.e2e.table import PHONE, STORAGE, Table, sit
from tests.e2e.tour.table import knocked_out
from tests.support.protocol import Client
from tests.table.test_familiar_rules import group_index

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 512}}
FIRST_LINKS = ("link-cacheta", "link-friends", "link-learn", "link-large")
COUNT_TONES = """window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };"""


def overlap(one, other):
    first, second = one.bounding_box(), other.bounding_box()
    return all(
        first[at] + 1 < second[at] + second[size] and second[at] + 1 < first[at] + first[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def pick(table, cards):
    for card in cards.split():
        table[f"pick-{card}"].click()


def test_a_newcomer_sees_four_ways_in_beside_a_whole_table(open_page):
    table = sit(open_page, "deal=7&lang=pt", **PHONE)
    others = [table.page.locator(".board"), *(table[hook] for hook in ("rules", "hint", "menu"))]
    for is_large in ("false", "true"):
        expect(table["link-large"]).to_have_attribute("aria-pressed", is_large)
        for width, height in ((320, 450), (360, 512), (390, 664), (750, 295), (1280, 800)):
            table.page.set_viewport_size({"width": width, "height": height})
            assert table["stock"].bounding_box()["width"] >= 44, (width, is_large)
            assert not any(overlap(table["quick-links"], other) for other in others), (width, is_large)
            for hook in FIRST_LINKS:
                expect(table[hook]).to_be_in_viewport(ratio=1)
        table["link-large"].click()


def test_large_text_is_one_tap_away_and_reaches_the_menu_and_the_rules(open_page):
    table = sit(open_page, "deal=7", **SMALL_PHONE)
    parts = table["prompt"].locator("p"), table["open-new-game"], table.page.locator(".glossary dd").first

    def font_sizes():
        table["menu"].click()
        sizes = [part.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)") for part in parts]
        table.close()
        return sizes

    usual = font_sizes()
    table["link-large"].click()
    growth = [large / size for large, size in zip(font_sizes(), usual, strict=True)]
    assert min(growth) >= 1.1, growth


def test_cacheta_is_one_tap_away_and_the_links_stay_until_a_round_has_been_played(open_page):
    table = sit(open_page, "lang=en", **SMALL_PHONE)
    table["link-cacheta"].click()
    table.wait("fold")
    expect(table["rules"]).to_contain_text("Cacheta Round 1")
    table["fold"].click()
    table.wait("over")
    expect(table["quick-links"]).to_be_hidden()
    table["next-round"].click()
    expect(table["table"]).to_have_attribute("data-round", "2")
    expect(table["quick-links"]).to_be_hidden()


def test_a_desktop_explains_the_bots_and_keeps_its_ways_in_after_a_round(open_page):
    table = sit(open_page, "deal=7")
    expect(table["legend"]).to_have_text("Your opponents are bots, and ★ is their level. D marks the dealer.")
    table.play_round()
    for daily in ("to-daily", "link-daily"):
        for hook in ("link-how-to-play", "link-cacheta", "link-friends", daily):
            expect(table[hook]).to_be_in_viewport(ratio=1)
        table[daily].click()
        table.wait("draw")
        expect(table["legend"]).to_have_count(0)
        table["leave"].click()
        table.wait("over")
        table.page.reload()


def test_a_groups_member_is_dealt_its_rules_unless_she_asks_for_a_deal(open_page):
    table = sit(open_page, "lang=en")
    index = json.dumps(group_index("cacheta,lives=7"))
    table.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORAGE + "groups", index])
    table.page.reload()
    table.wait("fold")
    expect(table["rules"]).to_contain_text("Cacheta, our way")
    table.page.goto(f"{table.page.url}?deal=7")
    table.wait("draw")
    table.page.reload()
    table.move()
    expect(table["rules"]).to_contain_text("Base game")


def test_a_guest_who_leaves_the_table_is_dealt_what_she_played_there(open_page, relay):
    rules = "cacheta,lives=7"
    host = open_table(open_page, f"friends=1&seats=2&deal=7&rules={rules}&relays={relay.url}", rules)
    [guest] = seat_friends(open_page, host, "Cida")
    host["start-table"].click()
    finish_round([host, guest])
    guest["open-people"].click()
    guest["leave-table"].click()
    guest["yes"].click()
    guest.wait("fold")
    expect(guest["rules"]).to_contain_text("Cacheta, our way")
    expect(guest["seat"].get_by_label("7 lives")).to_have_count(3)


def test_the_rules_open_on_a_rule_however_little_room_there_is(open_page):
    table = sit(open_page, "deal=7&rules=cacheta&lang=pt", **SMALL_PHONE)
    table["rules"].click()
    for width, height in ((360, 512), (750, 295), (320, 260)):
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table["rules-screen"].locator("dd").first).to_be_in_viewport(ratio=0.99)


def test_a_return_shows_todays_deal_and_offers_the_home_screen_once(open_page):
    table = sit(open_page, "deal=7", **SMALL_PHONE)
    table.play_round()
    table["next-round"].click()
    table.wait("draw")
    table.page.reload()
    table["link-install"].click()
    expect(table["install-screen"]).to_contain_text("Add to Home screen")
    table.close()
    table.play_round()
    expect(table["quick-links"]).to_be_hidden()

    table.page.reload()
    expect(table["link-daily"]).to_be_visible()
    expect(table["link-install"]).to_have_count(0)
    table["link-daily"].click()
    table.wait("draw")
    table.play_round()
    expect(table["quick-links"]).to_be_hidden()
    table.page.reload()
    expect(table["result"]).to_be_visible()
    expect(table["link-daily"]).to_have_text("Today’s deal ✓ 1 day in a row")
    table["dismiss-links"].click()
    expect(table["quick-links"]).to_be_hidden()


def test_the_menu_has_seven_entries_and_a_notice_covers_no_part_of_the_bar(open_page):
    table = sit(open_page, "seats=9", **SMALL_PHONE)
    table.load(Client().start().save)
    for width, height in ((750, 295), (320, 260), (360, 512)):
        table.page.set_viewport_size({"width": width, "height": height})
        assert table["notice"].count()
        assert not any(overlap(notice, table.page.locator(".bar")) for notice in table["notice"].all())
    table["menu"].click()
    expect(table["menu-screen"].locator(".screen-body button")).to_have_count(7)


def test_a_face_shows_what_that_player_took_and_threw(open_page):
    client = Client().start().finish_round()
    log = client.view["log"]
    seat, count = next(
        (event["seat"], at) for at, event in enumerate(log) if event["kind"] == "take" and event["seat"]
    )
    client = Client().start().until(lambda it: len(it.view["log"]) > count + 8 and it.phase == "draw")
    table = sit(open_page, "deal=7", **PHONE)
    table.load(client.save)
    table.page.locator(f'[data-seat="{seat}"]').click()
    expect(table["moves-screen"]).to_be_visible()
    for kind, hook in (("take", "cards-took"), ("discard", "cards-threw")):
        cards = [
            event["card"] for event in client.view["log"] if (event["seat"], event["kind"]) == (seat, kind)
        ]
        assert table.shown(hook) == cards[::-1] != []
    table["moves-screen"].get_by_role("radio", name="Everyone").check()
    assert table.shown("cards-pile") == client.view["discards"][::-1]
    expect(table["moves-screen"].locator("li")).to_have_count(len(client.view["log"]))


def test_sound_is_one_tap_away_and_a_win_knocks_twice(open_page):
    table = sit(open_page, "deal=7&rules=cacheta&seats=2", init_script=COUNT_TONES)
    table["sound"].click()
    expect(table["sound"]).to_have_accessible_name("Turn the sound off")
    table["fold"].click()
    table.wait("over")
    assert table.page.evaluate("tones") == 2


def test_the_checker_settles_an_argument(open_page):
    table = sit(open_page, "deal=7", reading=True, **SMALL_PHONE)

    def judge_by(preset):
        table["checker-rules"].click()
        table.page.locator(f"[name=preset][value={preset}]").check()
        table["done"].click()

    table["checker"].click()
    pick(table, "QS KS AS 2H 3H 4H 6C 6D")
    expect(table["verdict"]).to_contain_text("Pick 1 more card")
    places = [table[hook].bounding_box() for hook in ("pick-KD", "clear", "picked")]
    pick(table, "6S")
    expect(table["verdict"]).to_contain_text("It does not win. 1 card from Pife")
    assert [table[hook].bounding_box() for hook in ("pick-KD", "clear", "picked")] == places
    expect(table["verdict"].locator(".chips").get_by_label("jack of spades")).to_be_attached()

    judge_by("pifpaf")
    expect(table["verdict"]).to_contain_text("It wins!")
    judge_by("cacheta")
    expect(table["checker-rules"]).to_have_text("Rules: Cacheta")
    expect(table["verdict"]).to_contain_text("Tap the card that was turned")
    pick(table, "5H")
    expect(table["verdict"].locator(".card.wild")).to_have_attribute("data-card", "6D")
    judge_by("base")
    pick(table, "KH")
    expect(table["verdict"]).to_contain_text("No discard wins")

    table["clear"].click()
    pick(table, "AS 2S 3S 4S 7H 7D 7C JD QD KD")
    expect(table["winning-discards"].locator(".chip")).to_have_text(["A", "4"])
    expect(table["checker-screen"]).to_contain_text("Ten is the most")
    table["clear"].click()
    pick(table, "QS QS QS")
    expect(table["verdict"]).to_contain_text("Two packs hold no more of")
    expect(table["picked"].locator("button")).to_have_count(2)


def test_printing_gives_the_rules_without_the_table_and_a_tables_own_on_one_sheet(open_page):
    table = sit(open_page, "deal=7&rules=cacheta,jokers=yes,pile=redraw,call=asked&lang=pt", reading=True)

    def sheets(paper):
        return len(re.findall(rb"/Type /Page\b", table.page.pdf(format=paper)))

    assert sheets("A4") <= 5
    table["rules"].click()
    expect(table["print"]).to_be_visible()
    assert (sheets("A4"), sheets("Letter")) == (1, 1)
    table.page.emulate_media(media="print")
    expect(table["rules-screen"].locator("dd").last).to_be_visible()
    for rule in ("Virou rei, o curinga é o ás", "Na última vida não pode correr", "a partida quem sobrar"):
        expect(table["rules-screen"]).to_contain_text(rule)
    expect(table.page.locator("#cacheta")).to_be_hidden()
    table.page.keyboard.press("Escape")
    expect(table.page.locator("#cacheta")).to_be_visible()
    expect(table["table"]).to_be_hidden()


@pytest.mark.sweep
def test_an_invitation_whose_mark_was_escaped_still_joins(open_page, relay):
    host = Table(open_page(f"friends=1&relays={relay.url}"))
    site, _, invitation = host["invite-link"].input_value().partition("#")
    guest = Table(open_page("missing", allow_errors=["404"]))
    expect(guest.page.get_by_role("link")).to_have_text(["Back to the table", "Voltar à mesa"])
    for before in ("", "pt-BR.html", "?lang=pt"):
        guest.page.goto(f"{site}{before}%23{invitation}", wait_until="commit")
        expect(guest["guest-name"]).to_be_visible()
        assert guest.page.url.endswith(f"#{invitation}")
    guest["guest-name"].fill("Ana")
    guest["sit"].click()
    expect(host["start-table"]).to_be_enabled()


def test_someone_who_is_out_watches_on_the_whole_screen(open_page):
    table = sit(open_page, "deal=7", pace="relaxed", **PHONE)
    playing = table.page.locator(".felt").bounding_box()["height"]
    table.page.evaluate(
        "([key, save]) => localStorage.setItem(key, save)", [STORAGE + "save", knocked_out().save]
    )
    table.page.reload()
    expect(table["skip"]).to_be_enabled()
    assert table.page.locator(".felt").bounding_box()["height"] > playing
    expect(table["table"].locator("[aria-disabled]:not([data-draw])")).to_have_count(0)
    expect(table["hand"]).to_be_hidden()
