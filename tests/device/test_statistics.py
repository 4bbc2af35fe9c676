"""Whose a round is, whether it counts, and the accuracy that is worked out afterwards."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.device.documents import seal
from pife_core.device.trend import MOST_STRETCHES, Stretch, extended
from tests.support.protocol import Client, named, seats, stray

DUEL = seats(None, "easy")


def history(client, name=None):
    """Of what is stored, so that every figure is known to survive a reload."""
    person = None if name is None else client.id_of(name)
    return Client(client.save, client.journal).ask("history", person=person)


def rounds_by_person(client):
    people = history(client)["people"]
    return {one["name"] or one["seat"]: one["rounds"] for one in people}


def judge_all(client):
    requests = 1
    while client.ask("judge"):
        requests += 1
    return requests


def on_a_streak():
    client = Client().start("base", DUEL, deal=2).finish_round()
    assert history(client)["total"]["streak"] == 1
    return client


def test_a_numbered_deal_counts_once_whatever_the_rules_or_the_bots():
    client = on_a_streak()
    client.start("base", DUEL, deal=2).finish_round()
    client.start("ace=high", seats(None, "normal"), deal=2).finish_round()
    found = history(client)
    assert [past["repeated"] for past in found["rounds"]] == [False, True, True]
    assert (found["total"]["rounds"], found["total"]["wins"], found["unjudged"]) == (1, 1, 1)

    client.advance()  # round 2 of the deal is new, and so are the hands of a bigger table
    client.finish_round().start(deal=2).finish_round()
    assert history(client)["total"]["rounds"] == 3


def test_a_deal_is_remembered_after_its_round_has_left_the_history():
    client = on_a_streak()
    client.start("base", DUEL, deal=3).device.journal.entries.clear()
    client.start("base", DUEL, deal=2).finish_round()
    assert history(client)["total"]["rounds"] == 1


def test_quitting_ends_a_streak_but_only_after_a_move():
    client = on_a_streak().start("base", DUEL, deal=3).start("base", DUEL, deal=3)
    assert (history(client)["total"]["streak"], history(client)["unfinished"]) == (1, 0)
    client.advance()
    client.start("base", DUEL, deal=3)
    found = history(client)
    assert (found["total"]["streak"], found["rows"][0]["streak"], found["unfinished"]) == (0, 0, 1)
    # Nor does the second try at those cards count.
    assert history(client.finish_round())["total"] == found["total"]


def test_a_match_counts_when_it_is_won_lost_or_dropped():
    client, won = Client(), 0
    for deal in range(6):
        client.start("scoring=lives,lives=2", seats(None, "normal"), deal)
        client.until(lambda client: client.table.champion is not None)
        won += client.table.champion == 0
    assert 0 < won < 6
    assert (history(client)["matches"], history(client)["matchesWon"]) == (6, won)
    client.start("scoring=lives", DUEL, deal=9).finish_round().start("base", DUEL, deal=10)
    client.finish_round().start()
    assert (history(client)["matches"], history(client)["matchesWon"]) == (7, won)


def test_each_person_has_their_own_wherever_they_sit_and_however_they_type_their_name():
    client, wins = Client(), {"Zé": 0, "Ana": 0}
    for deal, names in enumerate([("Zé", "Ana"), ("ana ", "ZÉ"), ("Ana", "Zé")]):
        winner = client.start("base", named(*names), deal).finish_round().table.round.outcome.winner
        if winner < 2:
            wins["Ana" if "n" in names[winner] else "Zé"] += 1
    client.start("base", named("Ana"), deal=9).finish_round()
    assert rounds_by_person(client) == {"Zé": 3, "Ana": 4}
    assert history(client, "Zé")["total"]["wins"] == wins["Zé"]
    assert history(client)["person"] == client.id_of("Ana")


@pytest.mark.parametrize(
    ("tables", "rounds"),
    [
        ([[""], ["Zé"], ["Ana", "Zé"], [""]], {None: 2, "Zé": 2, "Ana": 1}),
        ([[""], ["", ""]], {None: 2, 2: 1}),
        ([["Zé"], ["", "Zé"]], {"Zé": 2, None: 1}),
    ],
    ids=["a name is someone else", "no names", "the owner sits first"],
)
def test_people_without_a_name_of_their_own(tables, rounds):
    client = Client()
    for deal, names in enumerate(tables):
        client.start("base", named(*names), deal).finish_round()
    assert rounds_by_person(client) == rounds


def test_a_shared_deal_is_in_the_history_marked_and_counts_for_nothing():
    link = (sender := on_a_streak()).ask("link", round=sender.view["roundId"])
    client = Client()
    client.ask("same-deal", link=link)
    found = history(client.finish_round())
    assert [(past["origin"], past["luck"]) for past in found["rounds"]] == [("shared", None)]
    assert (found["people"], found["unjudged"]) == ([], 0)


def test_playing_on_from_a_replay_is_not_filed_as_a_shared_deal():
    client = on_a_streak()
    client.ask("same-deal", round=client.view["roundId"], step=2)
    found = history(Client(client.save, client.journal).finish_round())
    assert ([past["origin"] for past in found["rounds"]], found["total"]["rounds"]) == (
        ["match", "continued"],
        1,
    )


def test_a_daily_deal_is_in_the_history_marked_and_counts_toward_accuracy_alone():
    client = Client()
    client.ask("daily", day=20_000, today=20_000)
    judge_all(client.finish_round())
    found = history(client)
    assert [past["origin"] for past in found["rounds"]] == ["daily"]
    assert (found["total"]["rounds"], len(found["trend"])) == (0, 1)


def test_a_round_still_on_a_table_is_not_dropped_and_counted_again(monkeypatch):
    monkeypatch.setattr("pife_core.device.journal.ROUNDS_KEPT", 3)
    client = on_a_streak()
    own = client.view["roundId"]
    for _ in range(4):
        client.ask("same-deal", round=own)
        client.finish_round()
    found = history(client)
    assert [past["origin"] for past in found["rounds"]] == ["match", "shared", "shared"]
    assert found["total"]["rounds"] == 1


def test_accuracy_covers_every_round_of_every_person_one_decision_a_request():
    client, reviewed = Client().start("base", named("Zé", "Ana")), {}
    for _ in range(2):
        client.until(lambda client: client.phase == "discard")
        client.ask("act", move=client.view["legal"][0])
        client.finish_round().advance()
    reader = Client(client.save, client.journal)
    for seat, person in enumerate(("Zé", "Ana")):
        reviewed[person] = []
        for past in history(client)["rounds"]:
            while (review := reader.ask("review", round=past["id"], seat=seat))["judged"] < review[
                "decisions"
            ]:
                pass
            reviewed[person].append((review["decisions"], len(review["mistakes"])))

    assert judge_all(client) == sum(decisions for rounds in reviewed.values() for decisions, _ in rounds)
    assert any(mistakes for rounds in reviewed.values() for _, mistakes in rounds)
    for person, rounds in reviewed.items():
        found = history(client, person)
        assert [point["accuracy"] for point in found["trend"]] == [1 - bad / count for count, bad in rounds]
        assert found["total"] == history(reader, person)["total"]
    assert judge_all(reader) == 1, "a round that was reviewed by hand is not judged again"


def test_a_stored_round_that_does_not_replay_is_passed_over():
    client = on_a_streak()
    client.advance()
    body = json.loads(client.finish_round().journal)
    body["rounds"][0]["record"]["moves"] = "fold"
    damaged = Client(journal=seal("journal", {key: body[key] for key in body.keys() - {"checksum"}}))
    judge_all(damaged)
    assert len(history(damaged)["trend"]) == 1


@pytest.mark.parametrize("as_export", [True, False], ids=["export", "journal"])
def test_everything_moves_to_another_device(as_export):
    sender = on_a_streak().start("scoring=lives,lives=1", named("Zé", "Ana"), deal=4).finish_round()
    judge_all(sender)
    receiver = Client()
    receiver.import_file(sender.export() if as_export else sender.journal)
    for person in ("", "Zé", "Ana"):
        assert history(receiver, person) == history(sender, person)
    receiver.device.journal.entries.clear()
    assert receiver.start("base", DUEL, deal=2).finish_round().ask("history")["rounds"][-1]["repeated"]


def test_journals_that_grew_apart_join_with_nothing_counted_twice():
    one = on_a_streak()
    other, both = Client(one.save, one.journal), Client(one.save, one.journal)
    for clients, names, deal in (((one, both), ("Zé", "Ana"), 4), ((other, both), ("Ana", "Bia"), 5)):
        for client in clients:
            judge_all(client.start("base", named(*names), deal).finish_round())
    joined = Client(None, one.journal, strays=[stray("journal", other.journal)])
    judge_all(joined)
    assert rounds_by_person(joined) == {None: 1, "Zé": 1, "Ana": 2, "Bia": 1}
    for person in ("", "Zé", "Ana", "Bia"):
        mine, expected = (history(client, person)["total"] for client in (joined, both))
        assert mine | {"streak": 0} == expected | {"streak": 0}


@given(st.integers(0, 700))
def test_a_trend_keeps_every_round_in_order_in_a_few_even_stretches(count):
    trend = []
    for number in range(count):
        trend = extended(trend, [Stretch(1, 1000, number)])
    assert min(count, MOST_STRETCHES // 2) <= len(trend) <= MOST_STRETCHES
    assert len({stretch.rounds for stretch in trend[:-1]}) <= 1
    start = 0
    for rounds, decisions, mistakes in trend:
        assert (decisions, mistakes) == (1000 * rounds, sum(range(start, start + rounds)))
        start += rounds
    assert start == count
