"""Documents that were set aside, and journals that were kept apart."""

import json

from hypothesis import given
from hypothesis import strategies as st

from tests.support.examples import examples
from tests.support.protocol import Client, as_file, seats, stray


def play(client, rounds, deal=7):
    client.start("wild=rank,jokers=yes,wild_use=any", seats(None, "normal"), deal)
    for _ in range(rounds):
        client.finish_round().advance()
    return client


def counted(client):
    history = client.ask("history")
    assert sum(row["rounds"] for row in history["rows"]) == history["total"]["rounds"]
    return history["total"]["rounds"], len(history["rounds"])


def test_a_save_that_was_set_aside_comes_back_and_leaves_the_history_alone():
    old, now = Client().start("cacheta"), play(Client(), 2)
    assert now.import_file(old.save)[-1]["replaced"] == {"game": 1}
    assert (now.view, counted(now)) == (old.view, (2, 2))


def test_a_journal_that_was_set_aside_joins_the_history_once_and_reports_progress():
    old, now = play(Client(), 12), play(Client(), 2)
    view = now.view
    assert [report["checked"] for report in now.import_file(old.journal)] == [5, 10, 12]
    now.import_file(old.journal)
    assert (now.view, counted(Client(None, now.journal))) == (view, (14, 14))


def test_settings_that_were_set_aside_come_back_and_are_no_longer_set_aside():
    text = json.dumps({"version": 1, "settings": {"theme": "dark"}})
    client = Client(documents={"unreadable:page-1": text})
    client.import_file(text, setAside="unreadable:page-1")
    assert (json.loads(client.documents["page"])["settings"]["theme"], client.set_aside) == ("dark", {})


def test_only_what_is_set_aside_can_be_deleted():
    client = Client("{").start()
    for key in list(client.documents):
        client.ask("delete-set-aside", key=key)
    assert (client.set_aside, client.reloaded().view) == ({}, client.view)


def test_a_document_is_set_aside_once_however_often_the_move_is_tried():
    first = Client("{")
    assert Client(documents=first.documents | {"save": "{"}).documents == first.documents


def test_a_document_from_a_newer_version_says_so():
    client = play(Client(), 1)
    for document in (client.save, client.journal, client.export()):
        assert (
            client.refusal("inspect", file=as_file(json.dumps(json.loads(document) | {"version": 99})))
            == "newer"
        )


def test_nothing_is_imported_before_it_is_checked_to_its_end():
    client = Client().start()
    assert client.refusal("import") == "wrong-phase"
    client.ask("inspect", file=as_file(play(Client(), 6).export()))
    assert client.refusal("import") == "wrong-phase"


@examples(12)
@given(st.integers(0, 2), st.integers(1, 3), st.integers(1, 3))
def test_two_tabs_that_played_apart_lose_no_round_and_count_none_twice(common, first, second):
    before = play(Client(), common).journal
    stored, other = (play(Client(None, before), *game).journal for game in ((first, 8), (second, 9)))
    total = common + first + second
    assert counted(Client(None, stored, strays=[stray("journal", other)] * 2)) == (total, total)


def test_a_stray_journal_that_cannot_be_read_is_named():
    client = Client(strays=[stray("journal", "{")])
    assert (client.unreadable["journal"]["code"], client.set_aside) == ("truncated", {"journal": "{"})


def test_another_tabs_game_is_set_aside_unless_play_went_on_from_it():
    here, there = Client().start(deal=1), Client().start(deal=2)
    there.advance()
    client = Client(here.save, strays=[stray("save", there.save)])
    assert (client.view, client.set_aside) == (here.view, {"save": there.save})
    assert client.unreadable["save"]["code"] == "other-tab"
    passed_on = stray("save", there.save)
    for play_on in (there.advance, there.finish_round, there.advance, there.start):
        play_on()
        assert Client(documents=there.documents, strays=[passed_on]).set_aside == {}


def test_what_a_tab_could_not_store_replaces_what_it_grew_from_and_the_latest_stands():
    client = Client().start()
    stored, strays = client.documents, [stray("lesson", None, "3")]
    for _ in range(2):
        client.advance()
        strays.insert(0, stray("save", client.save, stored["save"]))
    other = Client(documents=stored | {"lesson": "3"}, strays=strays)
    assert (other.view, other.documents) == (client.view, client.documents)
