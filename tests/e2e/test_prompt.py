"""What the line above the hand says, and the buttons under it."""

from playwright.sync_api import expect

from tests.e2e.table import PHONE, sit
from tests.support.protocol import Client, seats


def test_whenever_you_can_win_a_button_does_it(open_page):
    rules = "cacheta,call=asked,pile=empty"
    client = Client().start(rules, deal=50).until(lambda it: it.view["winning"] or it.view["result"])
    assert [move.split()[0] for move in client.view["winning"]] == ["discard"]
    table = sit(open_page, "deal=7&lang=pt", **PHONE)
    table.load(client.save)
    expect(table["prompt"]).to_contain_text("Dá para bater!")
    expect(table["win"]).to_contain_text("Bater!")
    table.cards.first.click()
    expect(table["confirm-discard"]).to_contain_text("Descartar")
    table["win"].click()
    expect(table["result"]).to_have_attribute("data-outcome", "won")


def test_the_first_redraw_is_explained_while_it_is_on_offer(open_page):
    table = sit(open_page, "deal=7&rules=pile=redraw")
    table.draw("stock")
    expect(table["prompt"]).to_contain_text("away and you draw again")
    table.page.locator(".held.drawn").click()
    expect(table["confirm-discard"]).to_contain_text("Swap")
    table["confirm-discard"].click()
    expect(table["prompt"]).to_have_text("Now draw again, from the stock.")
    table.draw("stock")
    expect(table["prompt"]).to_have_text("Choose a card to discard.")


def test_the_others_are_told_of_a_claim_and_its_seat_that_a_pass_is_seen(open_page):
    people = [{"name": name, "bot": None} for name in ("Ana", "Maria", "Zé")]
    client = (
        Client().start("pifpaf,call=asked", people, 5).until(lambda it: it.view["phase"] in ("claim", "over"))
    )
    claimer = people[client.view["turn"]]["name"]
    table = sit(open_page, "deal=7")
    assert table.load(client.save) == "handover"
    expect(table["prompt"]).to_contain_text(f"{claimer} can win with")
    table["hand-over"].click()
    expect(table["pass"]).to_have_text("Pass everyone will see")


def test_someone_who_is_out_gets_the_whole_screen_for_watching(open_page):
    client = Client().start("cacheta,lives=3", seats(None, *["normal"] * 5), 2)
    client.until(lambda it: it.view["seats"][0]["status"] == "out")
    table = sit(open_page, "deal=7", pace="relaxed", **PHONE)
    playing = table.page.locator(".felt").bounding_box()["height"]
    table.put(client.save)
    expect(table["prompt"]).to_contain_text("You are out.")
    expect(table["hand"]).to_be_hidden()
    expect(table.page.locator(".stage .button:visible")).to_have_text(["Skip to the result"])
    assert table.page.locator(".felt").bounding_box()["height"] > playing + 150
