"""Practice from two devices, or from an older file, is joined: nothing twice, and nothing rewound."""

import json
from functools import cache
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from pife_core.device.past import PastRound
from pife_core.device.practice import Practice
from pife_core.device.practice.attempts import Attempt
from pife_core.fields import Field
from pife_core.table.daily import Daily
from tests.device.test_daily import TODAY, daily
from tests.support.examples import examples
from tests.support.protocol import Client


@cache
def finished(day, level):
    return Daily.of(day).played_by(level)


def read(written):
    return Practice.from_json(Field(json.loads(json.dumps(written)), "practice"))


def joined(*sides):
    practice = read(sides[0])
    for side in sides[1:]:
        practice.join(read(side))
    return practice.to_json()


def as_seen(written):
    practice = read(written)
    waiting = {id_: (retry.due, retry.solved) for id_, retry in practice.retries.waiting.items()}
    rating = practice.rating.points, practice.rating.tried, practice.rating.solved
    return practice.days.results(), practice.days.attempts(), practice.rivals.all(), rating, waiting


def live(steps):
    """A device's practice, as it would be exported after each step."""
    practice, today, exports = Practice(), TODAY, [Practice().to_json()]
    for kind, number, went_well in steps:
        if kind == "sleep":
            today = min(today + 1 + 2 * went_well, TODAY + 5)
        elif kind in ("begin", "play"):
            table = practice.days.deal(today, today)
            if not table.round.actions:
                moves = finished(today, "normal" if went_well else "easy").round.actions
                for move in moves if kind == "play" else moves[:8]:
                    table.round.apply(move)
            practice.days.follow([table])
        elif kind == "puzzle":
            practice.rating.answer(f"puzzle {number}", 1000, went_well)
        elif kind == "retry":
            past = PastRound.of(finished(TODAY, "easy"))
            practice.retries.answer(f"a-1@{number % 2}", past, went_well, today)
        else:
            practice.rivals.add(Attempt(today, went_well, True, "abc", str(number)))
        exports.append(practice.to_json())
    return exports


kinds = st.sampled_from(["sleep", "begin", "play", "puzzle", "retry", "retry", "rival"])
lives = st.lists(st.tuples(kinds, st.integers(0, 4), st.booleans()), min_size=4, max_size=16).map(live)


@examples(40)
@given(lives, lives, lives, st.integers(0, 16))
def test_joins_in_any_order_with_any_repeats_agree_and_an_older_file_changes_nothing(one, two, three, age):
    a, b, c = one[-1], two[-1], three[-1]
    whole = joined(a, b, c)
    assert as_seen(joined(c, joined(b, a), b)) == as_seen(whole)
    for side in (one, two, three):
        older = side[age % len(side)]
        assert as_seen(joined(side[-1], older)) == as_seen(joined(older, side[-1])) == as_seen(side[-1])
        assert joined(whole, older)["days"] == whole["days"]
        assert as_seen(joined(whole, older)) == as_seen(whole)
        assert read(whole).gains(read(older)) == (0, 0, 0, 0)

    sides = [read(side) for side in (a, b, c)]
    assert read(whole).days.results().keys() == {day for side in sides for day in side.days.results()}
    marks = [word for side in (a, b, c) for word in side["rating"]["tried"].split()]
    recount = len({mark.rstrip("+") for mark in marks}), len({mark for mark in marks if "+" in mark})
    assert as_seen(whole)[3][1:] == recount


def test_a_mistake_that_has_been_learnt_does_not_come_back_with_an_older_file():
    steps = [
        ("retry", 0, False),
        ("sleep", 0, False),
        ("retry", 0, True),
        ("sleep", 0, True),
        ("retry", 0, True),
    ]
    *older, latest = live(steps)
    assert [len(one["retries"]) for one in (*older, latest)] == [0, 1, 1, 1, 1, 0]
    assert joined(latest, *older)["retries"] == []


def test_the_gains_are_what_a_join_adds():
    mine = live([("puzzle", 0, True), ("play", 0, True)])[-1]
    steps = [("puzzle", 0, True), ("puzzle", 1, True), ("sleep", 0, False), ("play", 0, True)]
    theirs = live([*steps, ("retry", 0, False), ("rival", 0, True), ("rival", 1, True)])[-1]
    assert read(mine).gains(read(theirs)) == (1, 1, 1, 2)


def sample(version):
    path = Path(__file__).parents[1] / "data" / "formats" / f"practice-{version}.json"
    return path.read_text(encoding="utf-8")


def test_days_streaks_and_a_rating_from_a_version_2_journal_carry_over_whole():
    client = Client(None, sample("journal-2"))
    assert client.unreadable == {}
    overview = client.ask("practice", today=TODAY)
    assert [(day["day"], day["own"]["won"], day["own"]["turns"]) for day in overview["days"]] == [
        (20810, False, 8),
        (20811, True, 7),
        (20812, True, 6),
    ]
    assert [overview[key] for key in ("run", "rating", "tried", "solved", "due")] == [3, 1048, 3, 2, 1]
    earlier = daily(client, TODAY - 2, TODAY).ask("daily-result")["own"]
    assert (earlier["won"], earlier["turns"], earlier["counts"]) == (False, 8, True)
    # Once the history has forgotten them, only the latest day still has its moves.
    client.device.journal.entries.clear()
    daily(client, TODAY + 1).finish_round()
    latest = daily(client, TODAY, TODAY + 1).ask("daily-result")["own"]
    assert (TODAY, latest["won"], latest["turns"], latest["counts"]) == (20812, True, 6, True)
    assert daily(client, TODAY - 1, TODAY + 1).phase == "draw"
    before = client.finish_round().ask("practice", today=TODAY + 1)
    client.import_file(sample("journal-2"))
    assert client.ask("practice", today=TODAY + 1) == before
    assert before["run"] == 4


def test_the_practice_of_a_version_3_journal_and_its_links():
    written = json.loads(sample(3))
    client = Client()
    client.device.journal.practice = read(written)
    assert json.loads(json.dumps(client.device.journal.practice.to_json())) == written
    result = daily(client, TODAY - 1, TODAY).ask("daily-result")
    assert (result["own"]["turns"], client.ask("daily-code")["name"]) == (7, "Zé")
    (friend,) = client.ask("daily-result")["friends"]
    assert (friend["name"], friend["code"]) == ("Vovó", "1c.hidii.Vm92w7M.d63a79")
