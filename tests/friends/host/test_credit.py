"""Whose round and whose match it was, the evening's score, and rounds in a guest's history."""

import pytest

from pife_core.friends.guest.guest import keep_round
from pife_core.friends.host.credit import Hand, Tally
from pife_core.messages.room import MOST_UNCOLLECTED
from tests.support.protocol import Client
from tests.support.rooms import ONE_ROUND, SHORT_MATCH, Browser, Evening

BOT_WINS_SECOND = 1
"""A deal in which the host wins the first round, and the other seat the second."""


def play_a_round_and_sleep_through_its_result(evening, guest):
    guest.is_reachable = False
    ended = evening.finish_round()
    evening.sleep(guest)
    evening.command("stand-in", guest)
    return ended


def test_a_sleeper_gets_the_round_that_she_played_and_not_the_one_that_a_bot_won_for_her():
    evening, ana = Evening.dealt("Ana", deal=BOT_WINS_SECOND)
    played = play_a_round_and_sleep_through_its_result(evening, ana)
    assert evening.table.round.outcome.winner == 0
    evening.next_round()
    evening.finish_round()
    assert evening.table.round.outcome.winner == 1
    evening.wake(ana)
    assert (ana.rounds, ana.seen["result"]["fate"]) == ({played: 1}, "none")
    assert [(row["name"], row["rounds"]) for row in ana.bulletin["evening"]["standings"]] == [
        ("Dona", 1),
        ("Ana", 0),
    ]
    assert evening.bulletin["finished"] == []


def test_a_result_waits_for_someone_who_slept_through_it_and_the_next_deal():
    evening, ana = Evening.dealt("Ana")
    ended = play_a_round_and_sleep_through_its_result(evening, ana)
    result = evening.bulletin["now"]
    evening.next_round()
    evening.reload_host()
    evening.wake(ana)
    assert (ana.bulletin["before"], ana.part["before"]["me"]) == (result | {"run": []}, 1)
    assert ana.seen["at"]["round"] == 2
    evening.say(ana, ready=ended)
    assert ana.bulletin["before"] is None


def test_a_round_waits_however_long_she_sleeps_even_beside_someone_who_collects_none():
    evening, ana, bia = Evening.dealt("Ana", "Bia")
    bia.is_reachable = False
    played = play_a_round_and_sleep_through_its_result(evening, ana)
    for _ in range(MOST_UNCOLLECTED + 2):
        evening.next_round()
        evening.finish_round()
    assert len(evening.bulletin["finished"]) == MOST_UNCOLLECTED
    evening.wake(ana)
    assert ana.rounds == {played: 1}


def test_a_watcher_who_is_given_a_seat_during_a_result_is_not_credited_with_it():
    evening, _ = Evening.dealt("Ana", size=3)
    late = evening.arrive("Late")
    evening.finish_round()
    evening.command("give-seat", late, 2)
    assert (late.seen["me"], late.seen["result"]["fate"]) == (None, "none")
    evening.next_round()
    assert (late.rounds, late.part["before"], late.seen["me"]) == ({}, None, 2)
    assert "Late" not in [row["name"] for row in late.bulletin["evening"]["standings"]]


@pytest.mark.parametrize(
    ("own", "moves", "has_stand_in", "is_earned"),
    [(2, 4, True, True), (2, 5, False, False), (0, 0, False, True), (0, 0, True, False)],
)
def test_a_round_takes_half_of_its_moves(own, moves, has_stand_in, is_earned):
    assert Hand("a", own, moves).is_earned(has_stand_in=has_stand_in) == is_earned


def test_a_match_takes_half_of_its_seats_rounds():
    tally = Tally("", [0, 0])
    for holder in "aaab":
        tally.count([0, 1], {0: holder, 1: "c"}, winner=0)
    assert tally.placings([1, 2]) == (("a", 1, 3), ("c", 2, 0), ("b", 0, 1))
    assert tally.placings(None) == (("a", 0, 3), ("c", 0, 0), ("b", 0, 1))
    tally.reassign("b", "a")
    assert tally.placings([1, 2]) == (("a", 1, 4), ("c", 2, 0))


def test_the_evenings_score_goes_on_across_rematches_and_a_reload_and_bots_have_no_row():
    evening, ana = Evening.dealt("Ana", rules=SHORT_MATCH, size=3)
    matches, rounds = [0, 0, 0], [0, 0, 0]
    for played in (1, 2, 3):
        evening.finish_match()
        wins = evening.table.scores.wins
        matches[evening.table.champion] += 1
        rounds = [sum(pair) for pair in zip(rounds, wins, strict=True)]
        rows = {row["name"]: row for row in ana.bulletin["evening"]["standings"]}
        assert {name: (row["matches"], row["rounds"], row["played"]) for name, row in rows.items()} == {
            "Dona": (matches[0], rounds[0], played),
            "Ana": (matches[1], rounds[1], played),
        }
        assert (rows["Ana"]["newMatches"], rows["Ana"]["newRounds"]) == (evening.table.champion == 1, wins[1])
        evening.reload_host()
        evening.next_round()


def test_someone_who_came_in_as_new_and_then_says_who_they_are_has_one_row():
    evening, beto = Evening.dealt("Beto", rules=ONE_ROUND)
    evening.finish_match()
    evening.leave(beto)
    evening.command("to-lobby")
    again = evening.arrive(Browser("again", "Betinho"))
    evening.command("start")
    evening.finish_match()
    evening.command("confirm-claim", evening.claim(again, beto.id))
    assert sorted((row["name"], row["played"]) for row in again.bulletin["evening"]["standings"]) == [
        ("Beto", 2),
        ("Dona", 2),
    ]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_round_joins_the_history_once_from_the_seat_that_was_played(seat):
    evening, _ = Evening.dealt("Ana", deal=7)
    ended, guest = evening.finish_round(), Client()
    for _ in range(2):
        keep_round(guest.device.journal, ended, evening.bulletin["now"]["link"], seat)
    guest.ask("people")
    guest = Client(journal=guest.journal)
    history = guest.ask("history")
    (past,) = history["rounds"]
    assert (past["me"], history["total"]["rounds"]) == (seat, 1)
    assert history["total"]["wins"] == (evening.table.round.outcome.winner == seat)
    assert guest.ask("replay", round=past["id"], step=0)["view"]["me"] == seat
    assert guest.ask("review", round=past["id"], seat=seat)["decisions"] > 0


def test_a_hosts_link_is_not_trusted():
    evening, ana = Evening.dealt("Ana", size=3, deal=7)
    evening.finish_round()
    link = ana.bulletin["now"]["link"]
    journal = Client().device.journal
    for given, seat in ((link[:-30], 1), (link, 2), (link, 7)):
        keep_round(journal, "r", given, seat)
    assert journal.entries == {}
