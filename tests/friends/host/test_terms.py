"""Passing the table on, carrying on without its host, and two hosts at once."""

import json

import pytest

from pife_core.friends.host import events
from pife_core.friends.host.documents import write_room
from tests.support.rooms import SHORT_MATCH, Browser, Evening

BASE_DEAL = {"rules": "base", "deal": 7}


def meet(evening, rival):
    evening.call(events.RivalHeard(rival.host.key, rival.update["term"]))


def score(view):
    return view["at"]["round"], [(seat["lives"], seat["wins"]) for seat in view["seats"]]


def test_a_host_who_leaves_passes_the_round_on_with_the_same_cards():
    old, ana, bia = Evening.dealt("Ana", "Bia", **BASE_DEAL)
    old.play_until(lambda: old.due is bia)
    views = ana.seen, bia.seen
    old.command("pass-on")
    assert (old.bulletin["heir"], old.bulletin["successor"]) == (ana.id, ana.key)
    old.tell(bia, move={"at": bia.seen["at"], "move": "stock"})
    assert bia.seen == views[1], "no move is played once the table is signed over"
    new = old.hosted_by(ana, ana.handover)
    assert (ana.seen, bia.seen, new.update["term"], bia.bulletin["host"]) == (*views, 2, ana.id)
    meet(old, new)
    assert old.update["isOver"]
    new.finish_round()
    assert [one["name"] for one in bia.bulletin["people"] if one["left"] and one["standIn"]] == ["Dona"]


def test_the_table_goes_to_a_seated_friend_and_best_of_all_to_one_who_is_playing():
    evening, ana, bia = Evening.dealt("Ana", "Bia", **BASE_DEAL)
    evening.arrive("Watcher")
    evening.command("stand-in", ana)
    evening.command("pass-on")
    assert (ana.handover, bia.bulletin["successor"]) == (None, bia.key)


def test_a_successor_who_never_takes_the_table_up_is_passed_over():
    evening, ana, bia = Evening.dealt("Ana", "Bia", **BASE_DEAL)
    ana.is_reachable = False
    evening.command("pass-on")
    assert evening.bulletin["successor"] == ana.key
    evening.reload_host()
    bia.is_reachable = False
    evening.wait(15_000)
    assert evening.bulletin["successor"] == bia.key
    evening.wait(15_000)
    assert (evening.bulletin["heir"], evening.bulletin["successor"]) == (None, None)
    evening.move()
    assert evening.table.moment["step"] == 1


@pytest.mark.parametrize("at_result", [False, True])
def test_a_friend_carries_on_from_the_score_and_the_old_host_returns_to_their_seat(at_result):
    old, ana, _ = Evening.dealt("Ana", "Bia", rules=SHORT_MATCH)
    old.finish_round()
    checkpoint = ana.bulletin["checkpoint"]
    old.next_round()
    abandoned, started = ana.seen, old.now
    new = old.hosted_by(ana, checkpoint if at_result else ana.bulletin["checkpoint"])
    assert new.bulletin["lobby"]["dealing"]
    new.wait(0)
    assert new.now - started < 100, "the deal waits only for the friends' part in the shuffle"
    assert score(ana.seen) == score(abandoned)
    assert ana.seen["hand"] != abandoned["hand"]
    assert ana.seen["roundId"] != abandoned["roundId"]
    assert [one["standIn"] for one in new.bulletin["people"]] == [True, False, False]
    dona = new.arrive(old.host)
    assert (dona.seen["me"], dona.person["standIn"]) == (0, False)
    new.finish_match()
    rows = new.bulletin["evening"]["standings"]
    assert [sum(row[key] for row in rows) for key in ("matches", "played")] == [1, 3]
    rounds = {row["name"]: row["rounds"] for row in rows}
    assert (rounds["Ana"], rounds["Bia"]) == new.table.scores.wins[1:]


def test_a_friend_who_is_silent_holds_the_fresh_deal_up_for_two_seconds_only():
    old, ana, bia = Evening.dealt("Ana", "Bia")
    bia.is_reachable = False
    new = old.hosted_by(ana, ana.bulletin["checkpoint"])
    new.wait(2000)
    assert new.bulletin["now"]


def test_a_lobby_that_was_taken_over_does_not_wait_for_its_old_host():
    old, ana, _ = Evening.lobby("Ana", "Bia")
    new = old.hosted_by(ana, ana.bulletin["checkpoint"])
    new.command("start")
    assert [one["name"] for one in new.bulletin["people"] if one["standIn"]] == ["Dona"]


def test_only_someone_at_the_table_can_take_it_over():
    _, ana = Evening.dealt("Ana")
    stranger = Evening(Browser("Stranger"))
    checkpoint = ana.bulletin["checkpoint"]
    assert stranger.refusal(stranger.open, checkpoint) == "not-at-table"


def test_nobody_takes_the_table_from_a_host_who_is_there():
    evening, ana, bia = Evening.dealt("Ana", "Bia", **BASE_DEAL)
    view = bia.seen
    rival = Evening(ana, evening.now)
    rival.open(ana.bulletin["checkpoint"])
    ana.is_reachable = False
    meet(evening, rival)
    for witness in (ana, Browser("Stranger")):
        evening.call(events.WitnessHeard(witness.key, ana.key))
    evening.wait(10_000)
    assert (evening.update["isOver"], evening.update["term"], bia.seen) == (False, 3, view)
    rival.wait(60_000)
    meet(rival, evening)
    assert (rival.update["isOver"], rival.bulletin["successor"]) == (True, evening.host.key)


@pytest.mark.parametrize("gone", ["frozen", "offline", "reloaded", "unheard"])
def test_a_host_who_was_gone_gives_way_to_a_later_term(gone):
    old, ana, bia = Evening.dealt("Ana", "Bia")
    new = old.hosted_by(ana, ana.bulletin["checkpoint"])
    old.guests = []
    if gone == "offline":
        old.is_online = False
        old.wait(70_000)
        old.is_online = True
    elif gone == "unheard":
        meet(old, new)
        assert not old.update["isOver"]
    else:
        old.now += 60_000
    if gone == "reloaded":
        old.reload_host()
    if gone == "unheard":
        old.call(events.WitnessHeard(bia.key, ana.key))
    else:
        meet(old, new)
    assert (old.update["isOver"], old.bulletin["successor"]) == (True, ana.key)
    assert old.update["outgoing"]["handover"] is None


def test_of_two_who_carry_on_at_once_the_lower_key_stays():
    old, ana, bia = Evening.dealt("Ana", "Bia")
    tables = [old.hosted_by(heir, old.bulletin["checkpoint"]) for heir in (ana, bia)]
    lower, higher = sorted(tables, key=lambda table: table.host.key)
    meet(lower, higher)
    meet(higher, lower)
    assert (lower.update["isOver"], higher.update["isOver"]) == (False, True)


def test_an_earlier_term_or_the_hosts_own_echo_only_gets_a_bulletin():
    old, ana = Evening.dealt("Ana")
    new = old.hosted_by(ana, ana.bulletin["checkpoint"])
    for rival in (old, new):
        new.settle()
        sent = len(new.sent)
        meet(new, rival)
        new.settle()
        assert (new.update["isOver"], len(new.sent)) == (False, sent + 1)


def test_a_host_who_reloads_an_hour_later_resumes_and_plays_the_move_that_waited():
    evening, ana = Evening.dealt("Ana", **BASE_DEAL)
    evening.play_until(lambda: evening.due is ana)
    before = evening.bulletin
    evening.now += 3_600_000
    evening.reload_host()
    assert (evening.bulletin["now"], evening.bulletin["commitment"]) == (before["now"], before["commitment"])
    evening.tell(ana, move={"at": ana.seen["at"], "move": "stock"})
    assert len(ana.seen["hand"]) == 10


def test_a_host_whose_storage_fell_behind_still_numbers_its_bulletins_higher():
    evening, ana = Evening.dealt("Ana", **BASE_DEAL)
    stored, view = write_room(evening.room), ana.seen
    evening.play_until(lambda: evening.table.moment["step"] == 6)
    number = ana.saw
    evening.now += 1000
    evening.open(stored)
    assert (ana.saw > number, ana.seen) == (True, view)


def test_a_stored_room_that_was_edited_is_refused():
    evening, _ = Evening.dealt("Ana", **BASE_DEAL)
    edited = json.dumps(json.loads(write_room(evening.room)) | {"deals": 9})
    assert evening.refusal(evening.open, edited) == "edited"
