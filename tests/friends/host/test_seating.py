"""The lobby, seats, stand-ins and the pace of bulletins."""

import pytest

from pife_core.friends.host import events
from pife_core.messages.room import LONGEST_RUN
from tests.support.rooms import ONE_ROUND, SHORT_MATCH, Browser, Evening

MINUTE = 60_000
CLAIMING_DEAL = 2


def test_friends_sit_next_after_the_host_and_bots_fill_the_rest():
    (evening,) = Evening.lobby(rules="cacheta", size=4, open=2, bots=["easy"])
    evening.command("start")
    assert evening.bulletin["now"] is None, "a table with no friend does not start"
    onlooker = evening.look_in(Browser("Onlooker"))
    ana, _, caio = map(evening.arrive, ("Ana", "Bia", "Caio"))
    for browser in (evening.host, ana, onlooker):
        assert browser.seats == ["Dona", "Ana", "Bia", "easy"]
        assert browser.bulletin["lobby"]["rules"]["preset"] == "cacheta"
    assert (caio.person["seat"], onlooker.part) == (None, None)
    evening.command("remove", ana)
    assert (ana.admission, caio.seats) == ("removed", ["Dona", "Bia", "Caio", "easy"])


def test_a_lobby_grows_to_eight_seats_then_takes_watchers_and_then_is_full():
    evening, *friends = Evening.lobby(*(f"F{number}" for number in range(16)), size=2)
    assert (len(evening.host.seats), friends[7].person["seat"], friends[15].admission) == (8, None, "full")
    evening.leave(friends[8])
    evening.wake(friends[15])
    assert friends[15].admission == "in"
    evening.sleep(friends[9])
    assert evening.arrive("Late").admission == "in", "a watcher who is away makes way"


def test_a_table_that_grew_shrinks_to_the_size_that_was_chosen():
    evening, _, bia = Evening.lobby("Ana", "Bia", size=2)
    evening.leave(bia)
    assert evening.host.seats == ["Dona", "Ana"]


def test_someone_removed_while_out_of_reach_is_told_on_returning_and_a_bot_has_their_seat():
    evening, ana, bia = Evening.dealt("Ana", "Bia")
    ana.is_reachable = False
    evening.command("remove", ana)
    assert bia.seats == ["Dona", "normal", "Bia"]
    evening.finish_round()
    evening.reload_host()
    evening.wake(ana)
    assert (ana.admission, evening.names) == ("removed", ["Dona", "Bia"])


def test_a_latecomer_sees_no_hand_and_takes_a_bots_seat_only_at_the_next_deal():
    evening, _ = Evening.dealt("Ana", size=3)
    late = evening.arrive("Late")
    evening.command("give-seat", late, 2)
    assert (late.seen["me"], late.seen["hand"], late.person["reserved"]) == (None, [], 2)
    evening.finish_round()
    assert late.seen["result"]["fate"] == "none"
    evening.next_round()
    assert (late.seen["me"], len(late.seen["hand"]), late.seats[2]) == (2, 9, "Late")


def test_a_silent_guest_is_found_away_when_due_and_a_bot_stands_in_until_they_return():
    evening, ana, bia = Evening.dealt("Ana", "Bia", rules="base", deal=7)
    ana.is_reachable = False
    evening.play_until(lambda: evening.due is ana)
    evening.wait(14_000)
    assert bia.bulletin["people"][1]["away"]
    evening.command("stand-in", ana)
    assert (evening.due, bia.seats) == (bia, ["Dona", "Ana", "Bia"])
    evening.wake(ana)
    assert (ana.person["away"], ana.person["standIn"]) == (False, False)
    evening.play_until(lambda: evening.due is ana)
    evening.wait(5 * MINUTE)
    assert (evening.due, ana.person["away"]) == (ana, False), "thinking is not being away"


@pytest.mark.parametrize("trouble", ["offline", "frozen"])
def test_a_host_does_not_take_its_own_silence_for_a_guests(trouble):
    evening, ana = Evening.dealt("Ana", rules="base", deal=7)
    ana.is_reachable = False
    evening.play_until(lambda: evening.due is ana)
    if trouble == "offline":
        evening.is_online = False
        evening.wait(2 * MINUTE)
    for _ in range(4 * (trouble == "frozen")):
        evening.now += MINUTE
        evening.call(events.Tick())
    assert not evening.bulletin["people"][1]["away"]


def test_a_bot_can_play_for_someone_whose_phone_answers_though_they_do_not():
    evening, ana = Evening.dealt("Ana")
    evening.command("stand-in", ana)
    evening.finish_round()
    evening.next_round()
    evening.wait(5 * MINUTE)
    assert ana.person["standIn"]
    evening.wake(ana)
    assert not ana.person["standIn"]


@pytest.mark.parametrize("by_stand_in", [False, True])
def test_a_seat_can_call_a_win_out_of_turn_and_a_stand_in_calls_it_too(by_stand_in):
    evening, *_ = Evening.dealt("Ana", "Bia", rules="pifpaf,call=asked", deal=CLAIMING_DEAL)
    evening.play_until(lambda: evening.table.round.phase == "claim")
    claimant = evening.due
    assert (claimant.seen["legal"], claimant is evening.host) == (["call", "pass"], False)
    if by_stand_in:
        evening.command("stand-in", claimant)
    else:
        evening.tell(claimant, move={"at": claimant.seen["at"], "move": "call"})
    assert (claimant.seen["result"]["fate"], claimant.seen["result"]["reason"]) == ("won", "claim")


def test_a_run_of_bots_stops_at_a_person_or_at_its_limit():
    evening, ana, _ = Evening.dealt("Ana", "Bia", rules="base", deal=7)
    evening.play_until(lambda: evening.due is ana)
    evening.command("stand-in", ana)
    assert [step["logged"] for step in evening.bulletin["now"]["run"]] == [3, 4]
    evening, ana = Evening.lobby("Ana", rules="base", size=8, deal=7, bots=["easy"])
    evening.command("stay-out")
    evening.command("start")
    evening.command("stand-in", ana)
    runs = [sent["bulletin"]["now"]["run"] for sent in evening.sent if sent["bulletin"]["now"]]
    assert max(map(len, runs)) == LONGEST_RUN


def test_friends_who_are_all_ready_get_the_next_round_without_the_host_who_keeps_the_result():
    evening, ana, bia = Evening.dealt("Ana", "Bia")
    ended = evening.finish_round()
    evening.say(ana, ready=ended)
    assert ana.seen["at"]["round"] == 1
    evening.say(bia, ready=ended)
    assert ana.seen["at"]["round"] == 2
    assert (evening.bulletin["before"]["view"]["roundId"], evening.host.part["before"]["me"]) == (ended, 0)
    assert ana.part["before"] is None


def test_one_link_serves_a_rematch_with_fresh_cards_and_then_other_rules():
    evening, ana = Evening.dealt("Ana", rules=ONE_ROUND, size=4, deal=7)
    first = ana.seen
    evening.say(ana, ready=evening.finish_round())
    assert ana.seen["result"]["onward"] == "rematch", "only a host who plays calls for a rematch"
    evening.next_round()
    assert (ana.seen["at"]["round"], ana.seen["me"], ana.seen["result"]) == (1, 1, None)
    assert ana.seen["hand"] != first["hand"]
    assert not ana.bulletin["now"]["shuffle"]["numbered"]
    evening.command("to-lobby")
    evening.call(events.SetUp(evening.update["setup"] | {"rules": "pifpaf", "size": 2}))
    evening.command("start")
    assert (ana.seen["rules"]["preset"], ana.seats) == ("pifpaf", ["Dona", "Ana"])


def test_a_host_who_takes_no_seat_is_shown_no_hand_and_holds_nothing_up():
    evening, ana, bia = Evening.lobby("Ana", "Bia", rules=SHORT_MATCH, size=2)
    evening.command("stay-out")
    assert (ana.seats, evening.host.person["staysOut"]) == (["Ana", "Bia"], True)
    evening.command("start")
    first = evening.table.id
    while evening.table.id == first:
        assert (evening.host.seen["me"], evening.host.seen["hand"]) == (None, [])
        ended = evening.finish_round()
        for friend in (ana, bia):
            evening.say(friend, ready=ended)
    assert {row["name"] for row in evening.bulletin["evening"]["standings"]} == {"Ana", "Bia"}
    assert evening.host.rounds == {}
    evening.command("to-lobby")
    evening.command("sit-in")
    assert ana.seats == ["Dona", "Ana", "Bia"]


def test_a_phrase_reaches_everyone_once_and_a_torrent_of_them_is_cut_short():
    evening, ana, bia = Evening.dealt("Ana", "Bia")
    for _ in range(3):
        evening.tell(ana, phrase={"number": 1, "phrase": "nice"})
    evening.settle()
    assert [(said["person"], said["phrase"]) for said in bia.bulletin["said"]] == [(ana.id, "nice")]
    evening.wait(MINUTE)
    assert bia.bulletin["said"] == []
    for number in range(1, 20):
        evening.tell(evening.host, phrase={"number": number, "phrase": "your-turn"})
    evening.settle()
    assert len(bia.bulletin["said"]) == 3


def test_closing_the_table_tells_the_guests_and_leaves_the_result_in_view():
    evening, ana = Evening.dealt("Ana")
    evening.finish_round()
    evening.command("close")
    assert (ana.bulletin["closed"], evening.update["isOver"]) == (True, True)
    assert ana.seen["result"]


def test_a_table_that_is_left_alone_has_at_most_four_events_in_any_minute():
    evening, ana, bia = Evening.dealt("Ana", "Bia", rules="base", deal=7)
    evening.play_until(lambda: evening.due is ana)
    evening.wait(1)
    start, last_note, evening.sent = evening.now, bia.number, []
    evening.wait(40 * MINUTE)
    times = [sent["at"] for sent in evening.sent for _ in range(1 + sent["parts"][ana.key]["asked"])]
    assert all(later - at >= MINUTE for at, later in zip(times, times[4:], strict=False))
    assert 0 < sum(at > start + 10 * MINUTE + 30_000 for at in times) <= 20
    assert (bia.number, ana.person["away"]) == (last_note, False)


def test_a_guests_flood_makes_the_host_publish_no_more_than_forty_events_a_minute():
    evening, ana = Evening.lobby("Ana")
    evening.sent = []
    for beat in range(200):
        evening.tell(ana, here=beat % 2 == 0, name=f"Ana {beat}", edited=evening.now, wantsAnswer=True)
        evening.wait(299)
    assert 10 < len(evening.sent) <= 40


def test_a_host_whose_clock_is_put_back_goes_on_answering():
    evening, ana = Evening.lobby("Ana")
    number = ana.saw
    evening.now -= 60 * MINUTE
    assert evening.arrive("Bia").admission == "in"
    assert ana.saw > number
