import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.device.documents import seal
from pife_core.table.views import view_for
from tests.support.examples import examples
from tests.support.protocol import Client, seats
from tests.support.strategies import any_rules, seeds

tables = st.lists(st.sampled_from([None, "easy", "normal"]), min_size=2, max_size=8)


@examples(25)
@given(any_rules, tables, seeds)
def test_loading_at_every_step_gives_the_same_views_and_the_same_ending(rules, levels, deal):
    steady = Client().start(str(rules._replace(lives=min(rules.lives, 2))), seats(*levels), deal)
    reloaded = Client(steady.save)
    while not (result := steady.view["result"]) or (
        result["champion"] is None and steady.view["at"]["round"] < 3
    ):
        steady.advance()
        if steady.save != reloaded.save:  # uncovering a hand is not saved
            if reloaded.phase == "handover":
                reloaded.advance()
            reloaded.advance()
        reloaded = Client(reloaded.save, reloaded.journal)
        assert (view_for(reloaded.table, steady.view["me"]), reloaded.save) == (steady.view, steady.save)
    assert reloaded.ask("history")["total"] == steady.ask("history")["total"]


def test_loading_runs_no_bot(monkeypatch):
    client = Client().start().finish_round()
    monkeypatch.setattr("pife_core.table.table.make_bot", None)
    assert Client(client.save).view == client.view


def test_an_unnumbered_game_keeps_its_cards_on_loading_and_gets_new_ones_each_round():
    client = Client().start(deal=None)
    twin = Client(client.save)
    assert client.send("act", move="stock") == twin.send("act", move="stock")
    first_seed = client.finish_round().table.round.seed
    client.advance()
    assert client.table.round.seed != first_seed


def test_a_round_is_counted_once_even_if_the_journal_was_not_stored():
    client = Client().start().finish_round()
    assert Client(client.save, client.journal).ask("history")["total"]["rounds"] == 1
    without_journal = Client(client.save)
    assert Client(None, without_journal.journal).ask("history")["total"]["rounds"] == 1


def resealed(save, **changes):
    body = {key: value for key, value in json.loads(save).items() if key in ("game", "aside")}
    body["game"]["record"] |= changes
    return seal("save", body)


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda save: save[: len(save) // 2], "truncated"),
        (lambda save: "", "truncated"),
        (lambda save: save + "}", "not-json"),
        (lambda save: save.replace('"name":""', '"name":"x"', 1), "edited"),
        (lambda save: save.replace('"version":4,', '"version":5,'), "newer"),
        (lambda save: '{"level": 3}', "foreign"),
        (lambda save: save.replace("pife-save", "pife-journal"), "foreign"),
        (lambda save: "[" * 100_000, "too-deep"),
        (lambda save: save + " " * 5_000_000, "too-large"),
        (lambda save: resealed(save, moves="stock stock"), "illegal-record"),
        (lambda save: resealed(save, moves="shuffle"), "bad-field"),
        (lambda save: resealed(save, dealer=4), "bad-field"),
        (lambda save: resealed(save, wins=[5, 0, 0, 0]), "bad-field"),
        (lambda save: resealed(save, rules="ace=sideways"), "unknown-value"),
    ],
)
def test_a_bad_save_is_named_and_the_journal_still_opens(damage, code):
    client = Client().start().finish_round()
    opened = Client(damage(client.save), client.journal)
    assert {key: problem["code"] for key, problem in opened.unreadable.items()} == {"save": code}
    assert opened.view is None
    assert opened.ask("history")["total"]["rounds"] == 1


def test_brackets_in_a_name_are_not_nesting():
    name = '[[[[[[[[[[[[[[[[[[\\"{{é'
    client = Client().start(table=[{"name": name, "bot": None}, *seats("easy")])
    assert Client(client.save).view["seats"][0]["name"] == name
