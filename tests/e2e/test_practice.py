"""The daily deal, puzzles and mistakes."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from pife_core.puzzles.shipped import shipped
from tests.device.test_daily import played_as
from tests.e2e.table import PHONE, Table, sit
from tests.support.protocol import Client

# Christmas Day in both São Paulo and Tokyo, which is Python's day 20812.
NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
DAY = 20_812


def open_on_the_day(open_page, query, **options):
    page = open_page("NOTICES.txt", allow_errors=["favicon"], reduced_motion="reduce", **options)
    page.clock.set_fixed_time(NOW)
    page.goto(page.url.replace("NOTICES.txt", f"?{query}&pace=instant"))
    table = Table(page)
    table.wait()
    return table


def test_the_same_daily_moves_give_the_same_text_in_two_browsers(open_page):
    texts = []
    for zone in ("America/Sao_Paulo", "Asia/Tokyo"):
        table = open_on_the_day(open_page, "daily=2026-12-25", timezone_id=zone, **PHONE)
        expect(table["hint"]).to_have_count(0)
        table.play_round()
        table["share-daily"].click()
        texts.append(table["daily-text"].inner_text())
    assert texts[0] == texts[1]
    assert texts[0].startswith("Pife daily deal 2026-12-25\n")
    table["daily-name"].fill("Vovó")
    expect(table["daily-text"]).not_to_have_text(texts[0], use_inner_text=True)
    code = re.search(r"/pife/\?daily=2026-12-25&rival=(\S+)$", table["daily-text"].inner_text())[1]
    assert Client().ask("daily-link", day=DAY, today=DAY, rival=code)["sender"] == "Vovó"

    table.close()
    table["return"].click()
    table.wait("draw")
    screen = table.open("practice")
    expect(table["play-daily"]).to_contain_text("1 day in a row")
    expect(screen.locator(".played")).to_have_text(["25"])
    expect(table["day"].nth(25)).to_be_disabled()
    table["day"].first.click()
    expect(table["leave"]).to_contain_text("Dec 1 · does not count")
    yesterday = Client()
    yesterday.ask("daily", day=DAY - 24, today=DAY)
    assert sorted(table.hand()) == sorted(yesterday.view["hand"])


def test_a_puzzle_is_opened_by_its_link_solved_and_followed_by_another(open_page):
    puzzle = list(shipped().values())[700]
    table = sit(open_page, f"puzzle={puzzle.id}", **PHONE)
    table.page.reload()
    expect(table["prompt"]).to_contain_text("Which card do you throw?")
    assert table.shown("turned") == [str(puzzle.position.turned)]
    expect(table["seen"].locator(".chip")).to_have_count(len(puzzle.position.seen) + 1)
    expect(table["puzzle-rules"]).to_contain_text("wild")
    expect(table.page.locator("[data-seat]")).to_have_count(0)
    table["share-puzzle"].click()
    expect(table["link"]).to_have_value(table.page.url)
    table.close()
    hand = table.hand()
    table.discard(str(puzzle.answers[0]))
    expect(table["solution-screen"]).to_contain_text("That’s it!")
    expect(table["answer"]).to_contain_text("from Pife")
    expect(table["sequel"]).to_contain_text("(+")
    expect(table["counts"].locator("summary")).to_have_count(len(set(hand)))
    table["solution-onward"].click()
    table.wait("discard")
    assert table.hand() != hand
    table.close()
    assert (table.wait("draw"), "puzzle" in table.page.url) == ("draw", False)


def test_a_mistake_is_graphed_played_on_from_tried_again_and_comes_back_the_next_day(open_page):
    table = open_on_the_day(open_page, "deal=14")
    client = Client().start(deal=14)
    for move in ("stock", "discard 3D"):
        client.ask("act", move=move)
    table.load(client.finish_round().save)
    table["review"].click()
    table["retry-mistake"].first.click()
    table.wait("discard")
    table.discard("3D")
    expect(table["sequel"]).to_have_text("This one comes back tomorrow.")
    table["solution-onward"].click()
    table["show-in-replay"].first.click()
    expect(table["chances"].locator(".mistake").first).to_be_attached()
    table.page.get_by_role("button", name="Play on from here").click()
    assert (table.wait("discard"), "3D" in table.hand()) == ("discard", True)

    expect(table.open("practice").get_by_test_id("play-mistakes")).to_have_count(0)
    table.close()
    table.page.clock.set_fixed_time(NOW.replace(day=26))
    table.open("practice")
    table["play-mistakes"].click()
    expect(table["exercise"]).to_contain_text("Try again")


def test_a_friends_link_shows_nothing_until_you_have_played_and_then_both_side_by_side(open_page):
    code = played_as("normal").ask("daily-code", name="<b>Vovó</b>")["code"]
    table = open_on_the_day(open_page, f"daily=2026-12-25&rival={code}olha?igsh=MXx0", **PHONE)
    expect(table.notice("daily")).to_contain_text("<b>Vovó</b> has played this deal")
    expect(table["rival"]).to_have_count(0)
    table.draw("discard-pile")
    table.wait("discard")
    table.discard(table.hand()[0])
    table.play_round()
    expect(table["rival"]).to_contain_text("<b>Vovó</b> won in 6 turns")
    table["compare"].click()
    expect(table["scorecards"].locator("tbody bdi")).to_have_text(["Expert bot", "<b>Vovó</b>", "You"])
    expect(table["turns"].locator("thead th")).to_have_text(["You", "<b>Vovó</b>"])
    table["departure"].first.click()
    expect(table["story"]).to_contain_text("The expert")
    table.close()

    table.page.clock.set_fixed_time(NOW.replace(day=26))
    table["return"].click()
    table.wait("draw")
    table.open("practice")
    expect(table["friends-days"]).to_contain_text("<b>Vovó</b> won in 6 turns")
    table["day"].nth(24).click()
    expect(table["rival"]).to_contain_text("<b>Vovó</b>")
    table["compare"].click()
    table["remove-rival"].click()
    table["yes"].click()
    expect(table["scorecards"].locator("tbody bdi")).to_have_text(["Expert bot", "You"])
    table.close()
    expect(table["rival"]).to_have_count(0)
    table["todays-deal"].click()
    table.wait("draw")
    expect(table["leave"]).to_contain_text("Dec 26")


def test_a_shared_round_of_todays_deal_offers_the_deal_before_it_shows_a_card(open_page):
    sender = played_as("normal")
    table = open_on_the_day(open_page, "deal=7")
    link = f"{table.page.url}#round={sender.ask('link', round=sender.view['roundId'])}"
    table.page.goto(link)
    table["play-daily"].click()
    expect(table["leave"]).to_contain_text("Dec 25")
    expect(table["story"]).to_have_count(0)
    assert "#round" not in table.page.url
    table.page.goto(link)
    table["watch-anyway"].click()
    expect(table["story"]).to_have_text("The cards are dealt.")


def test_a_link_from_tomorrow_says_so_and_a_damaged_one_still_opens_the_deal(open_page):
    code = played_as("normal", DAY + 1).ask("daily-code", name="Yuki")["code"]
    table = open_on_the_day(open_page, f"daily=2026-12-26&rival={code}")
    expect(table.notice("daily")).to_contain_text("It is already December 26 where your friend is")
    expect(table.notice("daily")).to_contain_text("Yuki")
    table.notice("daily").get_by_role("button", name="Today’s deal").click()
    expect(table["leave"]).to_contain_text("Dec 25")
    table["leave"].click()
    table.page.goto(table.page.url + f"?daily=2026-12-25&rival={code[:-2]}")
    expect(table.notice("refused")).to_contain_text("it stops before its end")
    expect(table["leave"]).to_contain_text("Dec 25")


def test_a_retried_fold_is_given_its_reason_in_good_portuguese(open_page):
    client = Client().start("cacheta", deal=5)
    assert client.ask("hint")["move"] == "play"
    client.ask("act", move="fold")
    table = sit(open_page, "deal=7&lang=pt")
    table.load(client.finish_round().save)
    table["review"].click()
    table["retry-mistake"].click()
    table["fold"].click()
    expect(table["choice-worse"]).to_contain_text("Você escolheu correr")
    expect(table["choice-better"]).to_contain_text(re.compile(r"Era melhor ir\s+Esta mão ganha cerca de"))
