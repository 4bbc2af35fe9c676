"""Groups go with an export, and a match that was played on the device counts in one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from tests.support.groups import GROUP, ME, TIME, VOVO, family, portable
from tests.support.protocol import Client, as_file, named
from tests.test_scorekeeper import Scorer


def standings(client):
    rows = client.ask("group-summary", id=GROUP, today=TIME["today"], period="all", matches=0)["standings"]
    return {
        row["name"]: (row["matches"], row["played"], row["rounds"])
        for row in rows
        if row["played"] or row["rounds"]
    }


def draft(client, venue):
    return client.ask("group-draft", id=GROUP, venue=venue, me=ME)


def count(client, venue, drafted=None):
    client.ask("group-count", id=GROUP, time=TIME, venue=venue, **(drafted or draft(client, venue)))


def test_a_match_with_real_cards_counts_once_and_a_correction_replaces_it():
    scorer = Scorer().begin("cacheta,lives=3", ("", "vovó", "Vovô", "Betinho")).won(1)
    scorer.ask("group-open", id=GROUP, document=family().document())
    drafted = draft(scorer, "cards")
    assert [one["id"] for one in drafted["people"]] == [ME, VOVO, None, None]
    drafted["people"][3]["id"] = next(one["id"] for one in drafted["members"] if one["name"] == "Beto")
    count(scorer, "cards", drafted)
    assert standings(scorer) == {"Vovó": (0, 0, 1)}
    count(scorer.won(1), "cards")
    assert standings(scorer) == {"Vovó": (1, 1, 2), "Ana": (0, 1, 0), "Vovô": (0, 1, 0), "Beto": (0, 1, 0)}
    scorer.ask("score-remove", entry=1)
    count(scorer.won(3), "cards")
    assert standings(scorer) == {"Vovó": (0, 0, 1), "Beto": (0, 0, 1)}


@pytest.mark.parametrize("deal", range(4))
def test_a_match_on_a_shared_device_counts_with_no_row_for_a_bot(deal):
    client = Client().start("scoring=lives,lives=1", named("Beto", "Vovó"), deal).finish_round()
    client.ask("group-open", id=GROUP, document=family().document())
    count(client, "device")
    won = [int(client.table.champion == seat) for seat in range(2)]
    assert standings(client) == {"Beto": (won[0], 1, won[0]), "Vovó": (won[1], 1, won[1])}


MATCHES = st.sets(st.integers(0, 6))


@examples(30)
@given(st.none() | MATCHES, st.lists(MATCHES, min_size=1, max_size=3))
def test_imported_ledgers_join_and_the_question_says_what_they_add(held, files):
    client = Client()
    for matches in (*files, files[0]):
        own = [] if held is None else [portable(family(held))]
        file = Client().ask("export", page="{}", groups=[portable(family(matches))])
        gains = client.ask("inspect", file=as_file(file), groups=own)["groups"]
        added = len(matches - (held or set()))
        link = "#join=1" if held is None else None
        assert gains == ([{"name": "Domingo", "matches": added, "link": link}] if added or link else [])
        assert client.ask("import") == [portable(family(matches))] * len(gains)
        held = matches | (held or set())


def test_a_ledger_by_itself_comes_back_only_to_a_member_and_a_damaged_one_stops_the_import():
    client, document = Client(), family([1]).document()
    assert client.refusal("inspect", file=as_file(document)) == "not-a-member"
    assert (
        client.ask("inspect", file=as_file(document), groups=[portable(family())])["groups"][0]["matches"]
        == 1
    )
    damaged = portable(family()) | {"document": document.replace("Beto", "Bete")}
    file = Client().ask("export", page="{}", groups=[damaged])
    assert client.refusal("inspect", file=as_file(file)) == "edited"
