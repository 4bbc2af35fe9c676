import pytest
from playwright.sync_api import expect

from tests.e2e.hosting import FAILED_REQUEST
from tests.e2e.table import PHONE, Table, sit
from tests.support.protocol import Client, seats


@pytest.mark.pyodide
def test_a_round_that_you_win_and_then_one_that_a_bot_wins(open_page):
    table = sit(open_page, "deal=31")
    assert "?" not in table.page.url
    assert (len(table.hand()), table["seat"].count()) == (9, 3)
    assert table.page.locator(".stage [data-card]").count() == 10
    expect(table["stock"]).to_have_accessible_name("Stock, 67 cards")
    expect(table["seat"].filter(has=table.page.get_by_label("Dealer"))).to_contain_text("Dora")

    assert table.play_round_by_hand().strip().startswith("Pife! You won You won the round with")
    assert table["winning-hand"].locator(".group.whole").count() == 3
    assert len(table.shown("result")) == 36
    expect(table["result"]).to_contain_text("from Pife")

    table["next-round"].click()
    table.wait("draw")
    expect(table["rules"]).to_contain_text("Round 2")
    expect(table["table"]).to_have_attribute("data-round", "2")
    expect(table.page.locator(".me")).to_contain_text("1 win")
    expect(table["seat"].filter(has_text="Bia")).to_contain_text("threw")
    assert "Bia won the round" in table.play_round()


def test_the_log_and_the_pile_can_be_looked_through(open_page):
    table = sit(open_page, "deal=7")
    table.draw("stock")
    table.wait("discard")
    table.discard("QC")
    table.wait("draw")
    top = table.shown("discard-pile")
    table["look"].click()
    expect(table["moves-screen"]).to_be_visible()
    assert table.shown("cards-pile")[:1] == top
    assert table.shown("cards-pile")[-1] == "6S"
    expect(table["moves-screen"].locator("li")).to_have_count(8)
    expect(table["moves-screen"].locator("li").last).to_have_text("You drew from the stock.")


def test_a_reshuffle_is_announced(open_page):
    client = Client().start(table=seats(None, *["normal"] * 7), deal=14)
    client.until(lambda it: it.phase == "draw" and it.view["stock"] < 8)
    table = sit(open_page, "deal=7")
    table.load(client.save)
    while "The discards were shuffled" not in table.page.locator(".notices").text_content():
        assert table.move() != "over"


def test_the_reading_sections_need_no_javascript(open_page):
    page = open_page(reading=True, java_script_enabled=False)
    expect(page.get_by_role("heading", name="01 How to play")).to_be_visible()
    expect(page.get_by_role("img", name="7 of spades").first).to_be_visible()
    page.get_by_role("link", name="Português").click()
    expect(page.get_by_role("heading", name="02 História e variações")).to_be_visible()


def test_the_language_follows_the_browser_switches_mid_round_and_is_remembered(open_page):
    table = sit(open_page, "deal=7", reading=True, locale="pt-PT", **PHONE)
    expect(table["prompt"]).to_contain_text("Sua vez")
    expect(table.page.get_by_role("heading", name="01 Como jogar")).to_be_visible()
    table.move()
    table.wait("discard")
    hand = table.hand()
    table.set("language", "en")
    expect(table["prompt"]).to_contain_text("Choose a card")
    expect(table.page.get_by_role("heading", name="01 How to play")).to_be_visible()
    table.page.reload()
    table.wait("discard")
    assert (table.page.locator("html").get_attribute("lang"), table.hand()) == ("en", hand)
    table.page.get_by_role("link", name="Português").click()
    expect(table.page.get_by_role("heading", name="01 Como jogar")).to_be_visible()


def test_screens_and_languages_are_fetched_only_when_they_are_wanted(open_page, host):
    table = sit(open_page, "deal=7", url=host.url, allow_errors=[FAILED_REQUEST])
    scripts = [name for name in host.requested if name.endswith(".js")]
    assert sorted(scripts) == ["language-en.js", "main.js", "pyodide.asm.js", "worker.js"]
    table.set("language", "pt-BR")
    expect(table["prompt"]).to_contain_text("Sua vez")
    assert {"settings.js", "language-pt-BR.js"} <= set(host.requested)
    host.faults["moves.js"] = "missing"
    table["look"].click()
    expect(table.notice("not-loaded")).to_be_visible()


def test_a_fault_in_drawing_does_not_stop_the_game(open_page):
    table = sit(open_page, "deal=7", allow_errors=["drawing broke"])
    table.page.evaluate("""() => {
        const { toggleAttribute } = Element.prototype;
        let faults = 2;
        Element.prototype.toggleAttribute = function (...given) {
            if (faults-- > 0) throw new Error("drawing broke");
            return toggleAttribute.apply(this, given);
        };
    }""")
    table.draw("stock")
    table.page.wait_for_function("() => localStorage['pife:/pife/:save'].includes('stock')")
    table.open("settings")
    table.close()
    assert "won the round" in table.play_round()


def test_a_bad_address_is_explained_and_leaves_a_game_to_play(open_page):
    table = sit(open_page, "seats=9")
    expect(table.notice("refused")).to_contain_text("“seats=9” is not valid. The choices are 2-8")
    hand = table.hand()
    table.page.goto(table.page.url + "?rules=ace=<b>")
    expect(table.notice("refused")).to_contain_text("“ace=<b>” is not valid. The choices are low, high, wrap")
    assert table.hand() == hand


def test_sounds_are_off_until_asked_for(open_page):
    count_sounds = """window.sounds = 0;
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () { window.sounds++; start.call(this); };"""
    table = Table(open_page("deal=7", init_script=count_sounds))
    table.move()
    table.wait("discard")
    assert table.page.evaluate("sounds") == 0
    table.open("settings").locator("[name=sound]").check()
    table.close()
    table.move()
    table.page.wait_for_function("() => sounds >= 2")
