"""The coach, replays, links and statistics."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.table import PHONE, STORAGE, Table, sit
from tests.support.protocol import Client, seats

# It outruns Python, and notes the steps that are shown on its way.
DRAG_THE_SLIDER = """(slider) => {
  const shown = (window.stepsShown = new Set());
  new MutationObserver(() => shown.add(document.querySelector("[data-step]")?.dataset.step))
    .observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-step"] });
  for (let step = 1; step <= 4; step++)
    Object.assign(slider, { value: step }).dispatchEvent(new Event("input"));
}"""


def test_the_guided_hand_from_start_to_finish(open_page):
    table = sit(open_page, "deal=7", **PHONE)
    own = table.hand()
    table["link-learn"].click()
    expect(table["prompt"]).to_contain_text("Tap the stock")
    table["discard-pile"].click()
    expect(table["prompt"]).to_contain_text("the card that glows")
    expect(table["prompt"]).to_contain_text("Tap the stock")
    table.follow_the_guide()
    expect(table["result"]).to_contain_text("You won the round")
    table["return"].click()
    table.wait("draw")
    assert table.hand() == own


def test_a_newcomer_plays_the_guided_hand_before_python_and_python_takes_over(open_page, host):
    host.faults["*.wasm"] = "held"
    table = Table(open_page("pace=instant", url=host.url, reduced_motion="reduce", **PHONE))
    table["newcomer"].click()
    table.follow_the_guide()
    expect(table["result"]).to_contain_text("You won the round")
    table["return"].click()
    table.wait("loading")

    table.open("rules")
    table["open-lesson"].click()
    table.follow_the_guide(moves=3)
    expect(table["prompt"]).to_contain_text("is a run")
    table.page.reload()
    expect(table["prompt"]).to_contain_text("is a run")
    table.card("AC").click()
    hand = table.hand()

    host.released.set()
    table.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.endsWith(':lesson'))")
    assert table.hand() == hand
    table["confirm-discard"].click()
    expect(table["prompt"]).to_contain_text("Sets and runs are called melds")
    table.page.reload()
    table.follow_the_guide(moves=1)
    expect(table["prompt"]).to_contain_text("The tinted card")
    table["leave"].click()
    table.wait("draw")
    expect(table.page.locator("[data-seat]")).to_have_count(3)


def test_the_guided_hand_follows_its_player_between_tabs_before_python(open_page, host):
    host.faults["*.wasm"] = "held"
    first = Table(open_page("pace=instant", url=host.url, reduced_motion="reduce", **PHONE))
    first["newcomer"].click()
    first.follow_the_guide(moves=3)
    second = Table(first.page.context.new_page())
    second.page.goto(host.url)
    expect(second["prompt"]).to_contain_text("is a run")
    first["play-here"].click()
    expect(first["prompt"]).to_contain_text("is a run")
    host.released.set()


def test_a_hint_that_is_followed(open_page):
    table = sit(open_page, "deal=7&bots=expert")
    expect(table.page.locator(".pointed")).to_have_count(0)
    table["hint"].click()
    expect(table["hint-reason"]).to_contain_text("cards from Pife")
    expect(table["hint-screen"].locator(".chip:visible")).to_have_count(2)
    expect(table["follow"]).to_contain_text("Take")
    table["hint-counts"].locator("summary").click()
    expect(table["hint-screen"].locator(".useful .chip").first).to_be_visible()
    table["follow"].click()
    table.wait("discard")
    table.card("8C").click()
    table["hint"].click()
    advised = table.page.locator("[data-move]").get_attribute("data-move").removeprefix("discard ")
    expect(table["hint-counts"].get_by_test_id("standing")).to_contain_text("After throwing")
    expect(table["choice-worse"].get_by_test_id("standing").get_by_label("8 of clubs")).to_be_visible()
    table["other-moves"].locator("summary").first.click()
    expect(table["why-not"]).to_have_count(len(set(table.hand())) - 1)
    table["why-not"].last.locator("summary").click()
    expect(table["why-not"].last.get_by_text("cards from Pife instead of")).to_be_visible()
    table.close()
    expect(table.page.locator(".pointed")).to_have_attribute("data-card", advised)
    table.discard(advised)
    table.wait("draw")
    assert table.moves()[1] == advised


def test_a_hint_counts_what_may_still_come_and_a_small_phone_shows_the_answer_that_was_asked_for(open_page):
    client = Client().start(deal=98)
    for _ in range(11):
        client.until(lambda one: one.view["legal"]).ask("act", move=client.ask("hint")["move"])
    table = sit(open_page, "deal=7", viewport={"width": 360, "height": 512})
    table.load(client.save)
    table.card("5D").click()
    table["hint"].click()
    helping = table.page.locator("[data-helping]")
    expect(helping).to_have_count(2)
    shown = helping.evaluate_all("(cards) => cards.map(({dataset}) => [dataset.helping, dataset.unseen])")
    assert shown == [["4D", "1"], ["7D", "1"]]
    expect(table["choice-worse"]).to_be_in_viewport(ratio=1)
    expect(table["follow"].get_by_label("king of hearts")).to_be_in_viewport(ratio=1)


def test_a_followed_hint_throws_the_twin_that_glows(open_page):
    table = sit(open_page, "deal=41")
    table.draw("discard-pile")
    table.wait("discard")
    table.card("QC").click()
    table.page.keyboard.press("Shift+Home")
    before = table.hand()
    table["hint"].click()
    glowing = table.page.locator(".held.pointed")
    expect(glowing).to_have_attribute("data-card", "QC")
    del before[glowing.evaluate("(card) => [...card.parentNode.children].indexOf(card)")]
    table["follow"].click()
    table.wait("draw", "over")
    assert table.hand() == before


def test_with_several_people_a_review_says_whose_moves_it_judges(open_page):
    table = sit(open_page, "deal=7")
    family = [{"name": name, "bot": None} for name in ("Ana", "Zé")]
    table.load(Client().start(table=[*family, *seats("normal")]).finish_round().save)
    expect(table["result"]).to_have_attribute("data-outcome", "none")
    table["review"].click()
    expect(table.page.locator("[name=reviewed] :checked")).to_have_text("Ana")
    table.page.select_option("[name=reviewed]", label="Zé")
    expect(table["accuracy"]).to_be_visible()
    expect(table["review-screen"]).not_to_contain_text("You")
    table["replay"].click()
    expect(table.page.locator(".me")).to_contain_text("Zé")


def test_a_review_opens_the_replay_and_joins_the_statistics(open_page):
    table = sit(open_page, "deal=14")
    table.draw("stock")
    table.wait("discard")
    table.discard("3D")
    table.play_round()
    table["review"].click()
    finding = table["finding"].filter(has_text="further from Pife").first
    expect(finding.get_by_test_id("choice-worse").get_by_label("3 of diamonds")).to_have_count(3)
    expect(finding.get_by_test_id("choice-worse")).to_contain_text("It breaks up")
    finding.get_by_test_id("reveal").click()
    finding.get_by_test_id("show-in-replay").click()
    expect(table["story"]).to_have_attribute("data-step", "1")
    expect(table["story"]).to_contain_text("Better: Discard")
    table["forward"].click()
    expect(table["story"]).to_contain_text("You discarded")
    fallen = re.search(r"to (\d+%)", table["fall"].inner_text())[1]
    expect(table["chances"].locator("b")).to_have_text(fallen)
    table["review-round"].click()
    finding.get_by_test_id("reveal").click()
    finding.get_by_test_id("show-in-replay").click()
    expect(table["story"]).to_have_attribute("data-step", "1")
    expect(table["review-screen"]).to_have_count(0)
    table.close()
    statistics = table.open_statistics()
    expect(statistics.get_by_test_id("accuracy").first).to_contain_text("%")
    expect(statistics.get_by_test_id("luck").first).to_have_text("0.3 (25%)")
    expect(table["chart"]).to_have_count(0)


@pytest.mark.sweep
def test_accuracy_is_worked_out_unasked_and_each_person_has_their_own(open_page):
    family = Client()
    for deal in range(5):
        while family.ask("judge"):  # the last round is left for the page
            pass
        family.start(table=[{"name": name, "bot": None} for name in ("Zé", "Ana")], deal=deal).finish_round()
    store = f"if (location.host) localStorage['{STORAGE}journal'] ??= {json.dumps(family.journal)}"
    table = sit(open_page, "deal=2", init_script=store)
    table.play_round()
    table.wait_until_judged()
    statistics = table.open_statistics()
    expect(table["judging"]).to_have_count(0)
    expect(statistics.get_by_test_id("rounds").first).to_have_text("1")
    statistics.locator("[name=person]").select_option(label="Ana")
    expect(statistics.get_by_test_id("rounds").first).to_have_text("5")
    expect(table["trend"]).to_contain_text("Over 5 rounds")
    expect(table["chart"]).to_be_visible()


def test_a_past_round_is_replayed_shared_and_dealt_again_beside_the_receivers_game(open_page):
    sender = sit(open_page, "deal=2")
    dealt = sender.hand()
    sender.play_round()
    expect(sender.open("history")).to_contain_text("last 100 rounds")
    sender["past-round"].click()
    expect(sender["story"]).to_have_text("The cards are dealt.")
    assert sorted(sender.hand()) == sorted(dealt)
    sender.page.select_option("[name=viewpoint]", "2")
    expect(sender.page.locator(".me")).to_contain_text("Chico")
    sender["all-cards"].click()
    expect(sender["all-cards-screen"].locator(".hands [data-card]")).to_have_count(36)
    expect(sender["stock-cards"].locator("[data-card]")).to_have_count(67)
    sender.close()
    sender["last"].click()
    expect(sender["story"]).to_contain_text("Chico won the round")
    sender["back"].click()
    expect(sender["story"]).not_to_contain_text("won")
    sender.page.locator("[type=range]").evaluate(DRAG_THE_SLIDER)
    expect(sender["story"]).to_have_attribute("data-step", "4")
    assert {"2", "3"}.isdisjoint(sender.page.evaluate("[...stepsShown]"))
    sender["share-round"].click()
    link = sender["link"].input_value()

    receiver = sit(open_page, "deal=7")
    receiver.move()
    receiver.wait("discard")
    own = receiver.hand(), receiver.moves()
    receiver.page.goto(link[:-30])
    expect(receiver.notice("refused")).to_contain_text("it stops before its end")
    receiver.page.goto("about:blank")
    receiver.page.goto(link)
    expect(receiver.page.locator(".me")).to_contain_text("Your friend")
    receiver.page.reload()
    receiver["same-deal"].click()
    receiver.wait("draw")
    receiver.page.reload()
    receiver.wait("draw")
    assert receiver.hand() == dealt
    receiver["leave"].click()
    receiver.wait("discard")
    assert (receiver.hand(), receiver.moves()) == own
