"""An import joins. It counts nothing twice, rewinds nothing, and says what it will do."""

import json
import unicodedata
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.device.documents import seal
from tests.support.examples import examples
from tests.support.protocol import Client, named, sample

QUICK = "wild=rank,jokers=yes,wild_use=any"
NAMES = ("", "Vovô", "Vovó")


def play(client, deal, *names):
    return client.start(QUICK, named(*names), deal).finish_round()


def question(client, file):
    report = client.inspect(file)[-1]
    return {one["name"]: one["rounds"] for one in report["rounds"]}, report["added"], report["replaced"]


def totals(client):
    """Of what is stored. A streak depends on the order of play, which is not compared."""
    reloaded = Client(None, client.journal)
    everyone = {
        one["name"]: reloaded.ask("history", person=one["id"])
        for one in reloaded.ask("people")
        if one["rounds"]
    }
    return {
        name: [history["total"][key] for key in ("rounds", "wins", "luck", "quickest")]
        for name, history in everyone.items()
    }


def recount(rounds):
    """What one device would hold, had it seen all of these."""
    client = Client()
    for deal, name in sorted(rounds):
        play(client, deal, name)
    return totals(client)


PHONE = st.integers(0, 2)
STEPS = st.lists(
    st.tuples(PHONE, st.sampled_from(NAMES)) | st.tuples(PHONE, st.integers(0, 20)), min_size=3, max_size=12
)


@examples(15)
@given(STEPS)
def test_phones_that_play_and_import_any_earlier_export_agree_with_a_plain_recount(steps):
    phones, known, files = [Client(), Client(), Client()], [set(), set(), set()], []
    for deal, (at, step) in enumerate(steps):
        if isinstance(step, str):
            play(phones[at], deal, step)
            known[at].add((deal, step))
        elif files:
            file, held = files[step % len(files)]
            promised, before = question(phones[at], file)[0], phones[at].rounds_by_name()
            phones[at].import_file(file)
            after = phones[at].rounds_by_name()
            assert promised == {
                name: n - before.get(name, 0) for name, n in after.items() if n > before.get(name, 0)
            }
            known[at] |= held
        files.append((phones[at].export(), set(known[at])))
    for phone, rounds in zip(phones, known, strict=True):
        assert totals(phone) == recount(rounds)
        assert len(phone.ask("history")["rounds"]) == len(rounds)


@cache
def three_phones():
    """Exports from before and after each of three rounds, with a rename between."""
    files = []
    for phone in range(3):
        client = play(Client(), 10 * phone, NAMES[phone], "Ana")
        files.append(client.export())
        if phone == 1:
            client.ask("edit-person", person=client.id_of("Ana"), name="Aninha", face=3)
        files.append(play(client, 10 * phone + 1, NAMES[phone]).export())
    return files


@examples(8)
@given(st.permutations(range(6)), st.lists(st.integers(0, 5), max_size=3))
def test_the_order_of_imports_and_any_repeats_make_no_difference(order, repeats):
    client = Client()
    for at in (*repeats, *order, *repeats):
        client.import_file(three_phones()[at])
    assert client.rounds_by_name() == {"": 2, "Aninha": 3, "Vovô": 2, "Vovó": 2}
    assert len(client.ask("history")["rounds"]) == 6


def test_the_day_that_was_played_on_a_new_phone_outlives_an_import_from_the_old():
    old, new = play(Client(), 1, "Zé", "Ana"), Client()
    for client, day in ((old, 20_000), (new, 20_001)):
        client.ask("daily", day=day, today=day)
        client.finish_round().ask("leave")
    rounds, added, replaced = question(new, old.export())
    assert (rounds, replaced) == ({"Zé": 1, "Ana": 1}, {})
    assert added == {"replays": 2, "people": 2, "days": 1, "game": 1, "score": 1}
    new.import_file(old.export())
    practice = new.ask("practice", today=20_001)
    assert ([one["day"] for one in practice["days"]], practice["run"]) == ([20_000, 20_001], 2)
    assert question(new, old.export()) == ({}, {}, {})


def test_the_game_in_play_is_set_aside_and_can_be_brought_back():
    old, new = play(Client(), 1, "Zé"), Client().start(deal=2)
    new.advance()
    mine = new.view
    assert question(new, old.export())[2] == {"game": 1}
    new.import_file(old.export())
    assert new.view == old.view
    new.import_file(new.set_aside["save"])
    assert (new.view, new.rounds_by_name()) == (mine, {"": 0, "Zé": 1})


def test_an_older_export_does_not_rewind_the_game():
    client = Client().start(QUICK, named(""))
    client.advance()
    older = client.export()
    client.finish_round().advance()
    view = client.view
    assert question(client, older) == ({}, {}, {})
    client.import_file(older)
    assert (client.view, client.set_aside) == (view, {})


@pytest.mark.parametrize("new_moves", [0, 1])
@pytest.mark.parametrize("old_moves", [0, 1])
@pytest.mark.parametrize("is_own_export", [False, True])
def test_an_export_does_not_bring_back_a_game_that_was_left(is_own_export, old_moves, new_moves):
    client = Client().start(deal=1).until(lambda one: len(one.table.round.actions) == old_moves)
    file = client.export()
    if not is_own_export:
        client = Client()
        client.import_file(file)
    client = client.start(deal=2).until(lambda one: len(one.table.round.actions) == new_moves).reloaded()
    before = client.view, client.export()
    assert question(client, file) == ({}, {}, {})
    client.import_file(file)
    assert (client.view, client.export(), client.set_aside) == (*before, {})

    third = Client()
    for export in (client.export(), file):
        third.import_file(export)
    assert (third.view, third.set_aside) == (client.view, {})


@pytest.mark.parametrize("is_finished", [False, True])
def test_an_untouched_or_finished_game_replaces_neither_one_under_way_nor_a_later_one(is_finished):
    old, client = Client().start("scoring=lives,lives=1", named(""), deal=1), Client().start(deal=2)
    file = (old.finish_round() if is_finished else old).export()
    client.advance()
    view = client.view
    client.import_file(file)
    assert client.view == view
    assert question(client.start(deal=3), file) == ({}, {}, {})


def test_a_game_that_was_left_here_and_played_on_elsewhere_is_taken():
    here = Client().start(deal=1)
    there = here.reloaded()
    there.advance()
    here.start(deal=2).import_file(there.export())
    assert here.view == there.view


def test_each_table_is_weighed_by_itself():
    here = Client().start(QUICK, named(""))
    there = here.reloaded()
    here.advance()
    match = here.view
    there.ask("daily", day=20_000, today=20_000)
    there.advance()
    here.import_file(there.export())
    assert (here.view, here.set_aside) == (there.view, {})
    assert (here.ask("leave"), here.view) == (None, match)


def test_a_history_that_would_pass_a_limit_is_left_out_by_name_and_the_game_is_taken(monkeypatch):
    old, new = play(Client(), 1, "Zé"), play(Client(), 2, "")
    old.advance()
    old.advance()
    monkeypatch.setattr("pife_core.device.totals.MOST_SOURCES", 1)
    (left_out,) = new.import_file(old.export())[-1]["leftOut"]
    assert (left_out["part"], left_out["problem"]["code"]) == ("journal", "too-many-sources")
    assert (new.view, new.rounds_by_name()) == (old.view, {"": 1, "Zé": 0})


def test_a_round_that_two_phones_finished_from_one_save_counts_once():
    old, new = Client().start(QUICK, named("")), Client()
    old.advance()
    new.import_file(old.export())
    new.finish_round().import_file(old.finish_round().export())
    new.import_file(old.export())
    assert totals(new) == totals(old)


def test_an_older_export_of_the_last_release_adds_nothing_to_a_later_one():
    def export(rounds):
        body = json.loads(sample("journal-2-people.json"))
        statistics = body["statistics"]
        if rounds == 4:  # before the last round, which was Zé's and Ana's
            statistics |= {"total": [2, *statistics["total"][1:]], "others": []}
        return seal("journal", {"rounds": body["rounds"][:rounds], "statistics": statistics}, 2)

    for order in ((4, 5), (5, 4), (5, 5)):
        client = Client()
        for rounds in order:
            client.import_file(export(rounds))
        assert client.rounds_by_name() == {"Zé": 3, "Ana": 1}


@pytest.mark.parametrize("form", ["NFD", "NFC"])
def test_a_file_whose_names_were_rewritten_to_another_unicode_form_opens(form):
    old, new = play(Client(), 1, "Vovô", "Conceic\u0327a\u0303o"), Client()
    new.import_file(unicodedata.normalize(form, json.dumps(json.loads(old.export()), ensure_ascii=False)))
    assert new.rounds_by_name() == {"": 0, "Vovô": 1, "Conceição": 1}


def test_the_question_says_when_the_file_is_someone_elses():
    mine, theirs = Client(), play(Client(), 1, "")
    mine.ask("edit-person", person="", name="Ana")
    theirs.ask("edit-person", person="", name="Zé")
    assert mine.import_file(theirs.export())[-1]["otherOwner"] == "Zé"
    assert [one["name"] for one in mine.ask("people")] == ["Ana"]
