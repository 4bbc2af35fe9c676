"""Winning, losing and going out each look like what they are."""

import re

from playwright.sync_api import expect

from tests.e2e.table import PHONE, sit
from tests.support.protocol import Client, seats

MOVING = "document.getAnimations().map((motion) => motion.animationName)"


def first_results():
    """For each outcome, the first Cacheta round that ends in it for the first seat."""
    found = {}
    for deal in range(1, 100):
        client = Client().start("cacheta,lives=4", seats(None, "easy", "normal", "easy"), deal)
        while True:
            result = client.finish_round().view["result"]
            if result["decider"]:
                found.setdefault(result["fate"], (client.save, client.view))
            if result["fate"] in ("champion", "out"):
                break
            client.advance()
        if len(found) == 5:
            break
    return found


def test_each_outcome_has_its_own_result_with_the_deciding_card_and_the_lives_that_drop(open_page):
    table = sit(open_page, "deal=7&lang=pt", **PHONE)
    titles = {"won": "^Bati!$", "lost": "bateu!$", "folded": "bateu!$", "out": "fora$", "champion": "é sua!$"}
    results = first_results()
    assert set(results) == set(titles)
    for fate, (save, view) in results.items():
        table.load(save)
        result, shown = view["result"], table["result"]
        expect(shown).to_have_attribute("data-outcome", fate)
        expect(shown.locator("h2")).to_have_text(re.compile(titles[fate]))
        expect(shown.locator(".deciding")).to_have_attribute("data-card", result["decider"]["card"])
        expect(shown.locator(":is(header, .last-round) .chip")).to_have_count(1 + bool(result["thrown"]))
        # The podium has the score of a match that is over.
        lost = result["livesLost"] if result["champion"] is None else []
        lives = [seat["lives"] for seat in view["seats"]] if lost else []
        expect(shown.locator(".counter.lost")).to_have_count(sum(lost))
        expect(shown.locator(".counter.kept")).to_have_count(sum(lives))
        expect(shown).not_to_contain_text(re.compile(r"\d vida"))
        left = [count for count, dropped in zip(lives, lost, strict=True) if dropped]
        expect(shown.locator(".stamp.last")).to_have_count(left.count(1))
        expect(shown.locator(".stamp.gone")).to_have_count(left.count(0))
        expect(table["champion"]).to_have_count(int(result["champion"] is not None))
        assert table.page.evaluate(MOVING) == []


def test_a_win_is_called_and_celebrated_without_holding_up_the_next_round_and_the_guides_give_way(open_page):
    table = sit(open_page, "deal=31&lang=pt&bots=easy,normal,expert", reduced_motion="no-preference")
    page = table.page
    guides = [page.locator(".direction"), page.locator(".steps"), page.locator(".masthead h1")]
    for guide in guides:
        expect(guide).to_be_in_viewport()
    portraits = table["seat"].locator(".portrait")
    assert portraits.all_text_contents() == ["★", "★★", "★★★"]
    assert (
        len(set(portraits.evaluate_all("(all) => all.map((it) => getComputedStyle(it).backgroundImage)")))
        == 3
    )

    client = Client().start(deal=31).until(lambda client: client.view["winning"])
    table.load(client.save)
    winning = client.view["winning"][0].removeprefix("discard ")
    table.card(next(card for card in table.hand() if card != winning)).click()
    expect(table["confirm-discard"]).to_contain_text("Descartar")
    table.card(winning).click()
    expect(table["confirm-discard"]).to_contain_text("Bater!")
    # Held at its very start, to show that the button does not wait for it.
    page.evaluate("""() => new MutationObserver(() => document.getAnimations().forEach((motion) => {
        if (motion.animationName && motion.animationName !== "untouchable") motion.pause();
    })).observe(document.body, { subtree: true, childList: true })""")
    table["confirm-discard"].click()
    expect(table["result"]).to_have_attribute("data-outcome", "won")
    assert {"shower", "land", "rise"} <= set(page.evaluate(MOVING))
    table["next-round"].click()
    table.wait("draw")
    for guide in guides:
        expect(guide).not_to_be_in_viewport()


def test_on_a_shared_device_headlines_name_people(open_page, is_sweep):
    table = sit(open_page, "deal=7&lang=pt", **PHONE)
    family = [{"name": name, "bot": None} for name in ("Ana", "Beto", "Cida")]
    found = {}
    for deal in range(1, 40):
        client = Client().start("base,scoring=lives,lives=2", family, deal)
        while True:
            result = client.finish_round().view["result"]
            found.setdefault((result["fate"], result["champion"] is not None), (client.save, result))
            if result["champion"] is not None:
                break
            client.advance()
        if len(found) >= (3 if is_sweep else 2):
            break
    assert {is_final for _, is_final in found} == {False, True}
    for (_, is_final), (save, result) in found.items():
        table.load(save)
        name = family[result["winner"]]["name"]
        expect(table["result"].locator("h2")).to_have_text(f"Deu {name}!" if is_final else f"{name} bateu!")
        expect(table["result"]).not_to_contain_text(re.compile("você", re.IGNORECASE))
