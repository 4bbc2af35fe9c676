import pytest

from pife_core.device.statistics import Tally
from tests.support.protocol import Client, seats


def test_the_last_hundred_rounds_are_kept_and_all_are_counted():
    client = Client().start("wild=rank,jokers=yes,wild_use=any", seats(None, "normal"))
    first = client.view["roundId"]
    for _ in range(104):
        client.finish_round().advance()
    history = Client(client.save, client.journal).ask("history")
    assert len(history["rounds"]) == history["kept"] == 100
    assert (history["total"]["rounds"], history["total"]["luck"]) == (104, 52)
    assert history["total"]["wins"] == client.view["seats"][0]["wins"] > 0
    assert client.refusal("replay", round=first, step=0) == "unknown-round"


def test_statistics_are_split_by_rules_and_opponents():
    client = Client()
    tables = [
        ("base", "easy easy"),
        ("base", "easy normal"),
        ("cacheta,lives=3", "easy"),
        ("cacheta", "easy"),
        ("base", "- easy"),
    ]
    for deal, (rules, others) in enumerate(tables):
        client.start(
            rules, seats(None, *(level.strip("-") or None for level in others.split())), deal
        ).finish_round()
    client.start("base", seats("easy", "easy")).finish_round()
    rows = [
        (row["rules"]["text"], row["opponents"], row["rounds"], row["luck"])
        for row in client.ask("history")["rows"]
    ]
    third = pytest.approx(1 / 3)
    assert rows == [
        ("base", "easy", 1, third),
        ("base", "mixed", 1, third),
        ("cacheta", "easy", 2, 1),
        ("base", "people", 1, third),
    ]


def test_streaks_and_the_quickest_win():
    tally = Tally()
    for won, turns in [(True, 9), (True, 0), (True, 4), (False, 2), (True, 6)]:
        tally = tally.with_round(won, 210, turns)
    assert tally == Tally(rounds=5, wins=4, luck=1050, streak=1, best_streak=3, quickest=4)
