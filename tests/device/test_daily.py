import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.analysis.exact import distance
from pife_core.bots import make_bot
from pife_core.device.practice.days import Days
from pife_core.fields import Field
from tests.support.examples import examples
from tests.support.protocol import Client

TODAY = 20_812


def daily(client, day=TODAY, today=None):
    client.ask("daily", day=day, today=today or day)
    return client


def counted_days(client, today=TODAY):
    stored = Client(client.save, client.journal).ask("practice", today=today)
    return [played["day"] for played in stored["days"] if played["own"]["counts"]], stored["run"]


def test_a_day_has_the_same_cards_in_every_release():
    assert " ".join(daily(Client()).view["hand"]) == "6S 8S JS KS 5H KH 2D 5D 9D"


@examples(8)
@given(st.integers(20_000, 30_000))
def test_a_day_is_neither_over_in_two_turns_nor_hopeless(day):
    table = daily(Client(), day).table
    assert min(distance(table.round.table, hand) for hand in table.round.hands) > 2
    assert table.played_by("normal").round.outcome.winner == 0


def test_the_same_moves_give_the_same_result_and_the_players_own_game_waits():
    client = Client().start()
    own = client.view
    results = [daily(one).finish_round().ask("daily-result") for one in (client, Client())]
    assert results[0] == results[1]
    turns = sum(event["seat"] == 0 and event["kind"] == "discard" for event in client.view["log"])
    scorecard = results[0]["own"]
    assert (scorecard["counts"], scorecard["turns"], len(scorecard["played"])) == (True, turns, turns)
    thrown = [
        event["card"] for event in client.view["log"] if (event["seat"], event["kind"]) == (0, "discard")
    ]
    assert [turn["thrown"] for turn in scorecard["played"]] == thrown
    client.ask("leave")
    assert client.view == own


@pytest.mark.parametrize("escape", ["reload", "leave", "new", "another day"])
def test_the_first_attempt_cannot_be_begun_again(escape):
    client = daily(Client()).until(lambda client: client.view["at"]["step"] == 9)
    position = client.view
    if escape == "another day":
        daily(client, TODAY - 1, TODAY)
    elif escape != "reload":
        client.ask(escape, rules="base", seats=position["seats"])
    client = daily(Client(client.save, client.journal))
    assert client.view == position
    ending = client.finish_round().view
    client.ask("leave")
    assert daily(Client(client.save, client.journal)).view == ending
    assert counted_days(client) == ([TODAY], 1)


def test_a_past_day_does_not_count_and_a_future_one_cannot_be_played():
    client = daily(Client(), TODAY - 1, TODAY).finish_round()
    assert (client.ask("daily-result")["own"]["counts"], counted_days(client)) == (False, ([], 0))
    assert client.refusal("daily", day=TODAY + 1, today=TODAY) == "future-day"


def test_an_attempt_that_runs_past_midnight_counts_for_its_own_day():
    client = daily(Client())
    client.advance()
    client.ask("leave")
    daily(client, TODAY, TODAY + 1).finish_round()
    assert counted_days(client, TODAY + 1) == ([TODAY], 1)
    assert counted_days(daily(client, TODAY + 1).finish_round(), TODAY + 1) == ([TODAY, TODAY + 1], 2)
    assert counted_days(client, TODAY + 3)[1] == 0


def test_a_clock_set_back_fills_no_gap_and_one_that_was_far_ahead_does_no_harm():
    client = Client()
    for day in (TODAY + 400, TODAY, TODAY - 1, TODAY):
        daily(client, day).finish_round()
    assert counted_days(client) == ([TODAY, TODAY + 400], 1)


def test_a_clock_set_far_back_and_put_right_gives_no_second_first_attempt():
    client = daily(Client())
    client.advance()
    daily(client, TODAY - 30)
    assert daily(client).state["daily"] == {"day": TODAY, "counts": False}


def test_two_devices_days_are_joined():
    def days(results):
        return Days.from_json(Field({"results": results}, "days"))

    mine = days("10w5 12l3 ")
    mine.join(days("11w9 12w4 "))
    assert (mine.to_json()["results"], mine.run(13)) == ("10w5 11w9 12w4 ", 3)


def played_as(level, day=TODAY, client=None, today=None):
    client, bot = daily(client or Client(), day, today), make_bot(level, day)
    while client.phase != "over":
        if client.phase == "wait":
            client.advance()
        else:
            client.ask("act", move=str(bot.choose(client.table.round.view(0))))
    return client


@pytest.mark.sweep
def test_the_score_separates_the_levels_and_is_nil_only_for_the_experts_play():
    days = range(TODAY, TODAY + 6)
    scores = {
        level: [played_as(level, day).ask("daily-result")["own"]["givenAway"] for day in days]
        for level in ("expert", "normal", "easy", "random")
    }
    assert scores["expert"] == [0] * len(days)
    assert 0 < sum(scores["normal"]) < sum(scores["easy"]) < sum(scores["random"])
    assert len(set(scores["normal"])) > 3
    # Random play soon has almost no chance left to lose, and gets no credit for that.
    assert min(scores["random"]) > max(60, *scores["normal"])


def test_the_result_shows_where_the_expert_chose_otherwise_and_opens_the_replay_there():
    client = played_as("easy")
    own = client.ask("daily-result")["own"]
    departures = [departure for turn in own["played"] for departure in turn["departures"]]
    assert departures
    kept = 1
    for departure in departures:
        kept *= 1 - departure["cost"]
        view = client.table.record.replay(departure["step"]).view(0)
        assert departure["played"] != departure["expert"] == str(make_bot("expert", 0).choose(view))
        frame = client.ask("replay", link=own["link"], step=departure["step"], seat=0)
        assert frame["view"]["hand"] == list(map(str, view.hand))
    assert own["givenAway"] == round(100 * (1 - kept))


def test_a_day_that_was_played_shows_its_result_again_and_is_no_new_round():
    client = played_as("easy")
    result = client.ask("daily-result")
    played_as("normal", TODAY + 1, client).device.journal.entries.clear()
    client.ask("leave")
    client = daily(Client(client.save, client.journal), TODAY, TODAY + 5)
    entered = list(client.device.journal.entries)
    assert Client(client.save, client.journal).ask("daily-result") == result
    assert client.view["roundId"] not in entered
    client.ask("daily-again")
    assert (client.phase, client.state["daily"]["counts"]) == ("draw", False)
    client.finish_round()
    assert daily(client, TODAY, TODAY + 5).ask("daily-result") == result


def test_the_front_door_is_told_how_today_stands():
    client = Client()
    states = [client.ask("daily-status", today=TODAY)]
    daily(client).advance()
    states.append(client.ask("daily-status", today=TODAY))
    states.append(client.finish_round().ask("daily-status", today=TODAY))
    states.append(client.ask("daily-status", today=TODAY + 1))
    assert [(one["state"], one["run"]) for one in states] == [
        ("new", 0),
        ("begun", 0),
        ("played", 1),
        ("new", 1),
    ]
