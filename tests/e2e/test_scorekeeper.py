"""The scorekeeper for real cards, and the people whom a device knows."""

import json
import re

from playwright.sync_api import expect

from tests.e2e.table import PHONE, STORAGE, Table, sit
from tests.support.scoring import Member


def mark(table, name, hook):
    table["score-round-screen"].locator(f'[data-player="{name}"]').get_by_test_id(hook).click()


def expect_lives(table, *lives):
    expect(table["scored-player"].locator(".figure b")).to_have_text([str(count) for count in lives])


def win(table, name):
    table["score-round"].click()
    mark(table, name, "score-won")
    table["score-save"].click()


def expect_matches(table, **won):
    for name, count in won.items():
        expect(table["standings"].locator(f'[data-person="{name}"]')).to_have_attribute(
            "data-matches", str(count)
        )


def test_real_cards_start_from_the_group_and_count_by_themselves(open_page, relay):
    rafa = Member().found(relays=(relay.url,))
    stored = json.dumps({STORAGE + key: text for key, text in rafa.documents.items()})
    restore = f"if (location.host && !localStorage.length) Object.assign(localStorage, {stored});"
    table = Table(open_page(str(rafa.group.link), init_script=restore, reduced_motion="reduce", **PHONE))
    table["score-cards"].click()
    table["add-seat"].click()
    table["name-0"].fill("Cida")
    table["is-them"].click()
    table["player"].filter(has_text="Rafa").click()
    table["add-seat"].click()
    table["name-2"].fill("Duda")
    expect(table.page.locator("[name=wild]")).to_have_count(0)
    table["start-scoring"].click()
    expect(table["scored-player"].locator("bdi")).to_have_text(["Tia Cida", "Rafa", "Duda"])
    for name in ("Duda", "Duda"):
        win(table, name)
    table["new-score"].click()
    expect(table["score-matches"]).to_have_text("Domingo, today: Duda 1")
    for name in ("Rafa", "Duda", "Duda"):
        win(table, name)

    table["score-log"].click()
    table["scored-round"].nth(1).click()
    mark(table, "Rafa", "score-won")
    table["score-save"].click()
    expect(table["confirm-screen"]).to_contain_text("its last round will be deleted")
    table["yes"].click()
    expect(table["scored-round"]).to_have_count(2)
    table.close()
    table["score-standings"].click()
    expect_matches(table, Duda=1, Rafa=1)
    assert "score" not in table.page.url.split("#")[0]


def test_naming_the_tally_makes_a_group(open_page, relay):
    table = Table(
        open_page(f"?score&rules=cacheta,lives=2&relays={relay.url}", reduced_motion="reduce", **PHONE)
    )
    table["name-1"].fill("Cida")
    table["start-scoring"].click()
    win(table, "Cida")
    table["score-matches"].click()
    table["name-tally"].click()
    table["group-name"].fill("Domingo")
    table["keep-group"].click()
    expect(table["problem"]).to_contain_text("everyone needs a name")
    table["name-0"].fill("Rafa")
    table["keep-group"].click()
    expect_matches(table, Cida=1, Rafa=0)


def test_a_match_with_real_cards_is_scored_corrected_and_resumed(open_page):
    table = Table(open_page("?score&rules=cacheta,lives=3", reduced_motion="reduce", **PHONE))
    table["add-seat"].click()
    for seat, name in enumerate(("Vovô", "Vovó", "<b>Ana")):
        table[f"name-{seat}"].fill(name)
    table["start-scoring"].click()
    table["score-round"].click()
    mark(table, "Vovó", "score-folded")
    mark(table, "Vovô", "score-won")
    table["score-save"].click()
    expect_lives(table, 3, 2, 1)
    expect(table["scored-player"].filter(has=table["dealer"])).to_have_attribute("data-player", "Vovô")

    table.page.reload()
    expect_lives(table, 3, 2, 1)
    table["check-hand"].click()
    expect(table["checker-screen"]).to_contain_text("Cacheta")
    table.close()
    table["score-log"].click()
    table["scored-round"].click()
    table["score-ten"].click()
    table["score-save"].click()
    expect(table["scored-round"]).to_contain_text("Vovô won with ten")
    table.close()
    expect_lives(table, 3, 2, 0)

    table["score-round"].click()
    mark(table, "Vovô", "score-won")
    table["score-save"].click()
    expect(table["score-ending"]).to_contain_text("Vovô won the match in 2 rounds")
    table["undo-score"].click()
    table["yes"].click()
    table["scored-player"].last.click()
    table["set-lives"].click()
    table["score-arrival"].click()
    table["arrival-name"].fill("Beto")
    table["fewer-lives"].click()
    table["join-game"].click()
    expect_lives(table, 3, 2, 2, 1)

    table["scored-player"].first.click()
    table.page.select_option("[name=after]", label="Plays after Vovó")
    expect_lives(table, 2, 3, 2, 1)

    table["leave"].click()
    table.wait("draw")
    assert "score" not in table.page.url


def test_seats_are_chosen_from_people_who_can_be_given_faces_renamed_and_merged(open_page):
    table = sit(open_page, "deal=2")
    table.play_round()
    table.open("new-game")
    table["name-0"].fill("a" * 48)
    expect(table["new-game-screen"]).to_contain_text("at most 24")
    table["name-0"].fill("\u202eCarlos")
    table["start"].click()
    table["yes"].click()
    expect(table["new-game-screen"]).to_have_count(0)

    table.open("new-game")
    carlos = table["player"].filter(has_text="Carlos")
    expect(carlos).to_have_attribute("aria-pressed", "true")
    table["edit-people"].click()
    expect(table["known-person"].locator("bdi")).to_have_text(["You", "Carlos"])
    table["known-person"].last.click()
    table["person-name"].fill("Carlão")
    table["person-screen"].get_by_test_id("choose-face").click()
    table["face"].nth(5).click()
    table["save-person"].click()
    expect(table.page.locator(".me img")).to_have_attribute("src", re.compile(r"/5\.svg$"))
    table["known-person"].last.click()
    table.page.select_option("[name=merge]", index=1)
    table["yes"].click()
    expect(table["known-person"]).to_have_text([re.compile(r"Carlão\s+You · 1 round")])
    table["known-person"].click()
    expect(table["person-name"]).to_have_attribute("aria-label", "Your name")
    table["split-person"].click()
    expect(table["known-person"].locator("bdi")).to_have_text(["You", "Carlão"])
