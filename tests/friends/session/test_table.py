"""Sessions together. Who sits where, and who sees what, is tested with the host alone."""

from copy import deepcopy

import pytest

from tests.support.phones import MINUTE, ONE_ROUND, SECOND, Evening


def test_friends_sit_next_after_the_host_bots_fill_the_rest_and_all_see_the_rules():
    evening = Evening.begin(rules="cacheta", size=4, open=2, bots=["easy"])
    onlooker = evening.add("Onlooker").open()
    evening.command("start")
    assert evening.table is None, "a table with no friend does not start"
    ana, _, caio = map(evening.arrive, ("Ana", "Bia", "Caio"))
    evening.settle()
    for phone in (evening.Dona, ana, onlooker):
        assert (phone.seats, phone.view["room"]["rules"]["preset"]) == (
            ["Dona", "Ana", "Bia", "easy"],
            "cacheta",
        )
    assert (caio.me["seat"], caio.line, onlooker.me, onlooker.offers) == (
        None,
        ("no-seat", "Dona"),
        None,
        ["sit", "claim"],
    )
    evening.command("remove", ana)
    assert (ana.state, caio.seats) == ("removed", ["Dona", "Bia", "Caio", "easy"])


def test_a_lobby_grows_to_eight_seats_then_takes_watchers_and_then_is_full():
    evening = Evening.begin(*(f"F{number}" for number in range(1, 17)), size=2)
    assert (len(evening.Dona.seats), evening.F8.me["seat"], evening.F16.state) == (8, None, "full")
    evening.F9.act("leave")
    assert evening.until(lambda: evening.F16.state == "guest") < 10 * SECOND


def test_someone_removed_while_out_of_reach_is_told_when_they_return():
    evening = Evening.dealt("Ana", "Bia")
    evening.Ana.stop()
    evening.command("remove", evening.Ana)
    assert evening.Bia.seats == ["Dona", "normal", "Bia"]
    evening.Ana.open()
    evening.settle()
    assert (evening.Ana.state, evening.Ana.open().state) == ("removed", "removed")


def test_a_guest_who_arrives_while_the_host_is_away_is_not_left_hoping_and_is_seated_on_her_return():
    evening = Evening.begin()
    evening.Dona.stop()
    ana = evening.add("Ana").open().sit()
    evening.run(30 * SECOND)
    assert ana.line == ("unknown-host",)
    evening.run(10 * MINUTE)
    assert (ana.line, ana.offers) == (("nobody",), [])
    assert len(evening.sent_by(ana)) < 14
    evening.Dona.open()
    assert evening.until(lambda: ana.me) < SECOND
    assert ana.line == ("first-deal", "Dona")


def test_a_guest_can_correct_their_name_and_is_told_of_one_that_cannot_be_seen():
    evening = Evening.dealt("Ana")
    evening.Ana.sit("Ana\u202e Clara", 3)
    blank = evening.add("Blank").open()
    with pytest.raises(AssertionError, match="name-missing"):
        blank.sit("\uffa0")
    evening.settle()
    assert [evening.table["seats"][1][key] for key in ("name", "face")] == ["Ana Clara", 3]
    assert (blank.state, evening.Ana.client.device.journal.people.owner.name) == ("outside", "Ana Clara")


def test_a_latecomer_is_announced_sees_no_hand_and_takes_a_bots_seat_only_at_the_next_deal():
    evening = Evening.dealt("Ana")
    late = evening.arrive("Late")
    assert (evening.Dona.view["notices"], late.line) == (
        [{"code": "arrived", "names": ["Late"]}],
        ("watching",),
    )
    evening.command("give-seat", late, 2)
    assert (late.table["hand"], late.line, evening.Dona.view["notices"]) == ([], ("next-round",), [])
    evening.finish_round()
    assert late.table["result"]["fate"] == "none"
    evening.next_round()
    assert (late.table["me"], len(late.table["hand"]), late.seats[2], late.rounds) == (2, 9, "Late", {})


def test_a_silent_guest_is_found_away_when_due_and_a_bot_stands_in_until_they_return():
    evening = Evening.dealt("Ana", "Bia", rules="base", deal=1)
    dona, ana, bia = evening.everyone
    evening.wire.cut_off.add(ana.loop)
    evening.until_due(ana)
    assert evening.until(lambda: bia.line == ("away", "Ana")) < 20 * SECOND
    dona.act("stand-in")
    evening.settle()
    assert (evening.table["turn"], bia.seats) == (2, ["Dona", "Ana", "Bia"])
    evening.wire.cut_off.clear()
    ana.act("back")
    evening.until_due(ana)
    evening.run(5 * MINUTE)
    assert (evening.table["turn"], bia.person("Ana")["tags"]) == (1, []), "thinking is not being away"


@pytest.mark.parametrize("by_stand_in", [False, True])
def test_a_seat_can_call_a_win_out_of_turn_and_a_stand_in_calls_it_too(by_stand_in):
    for seed in range(50):
        evening = Evening.dealt(
            "Ana", "Bia", rules="cacheta,jokers=yes,wild_use=any,call=asked", seed=seed, deal=seed
        )
        evening.play_until(lambda evening=evening: evening.table["phase"] in ("claim", "over"))
        evening.settle()
        if evening.table["phase"] == "claim" and evening.table["turn"]:
            break
    claimant = evening.everyone[evening.table["turn"]]
    assert claimant.table["legal"] == ["call", "pass"]
    if by_stand_in:
        evening.command("stand-in", claimant)
    else:
        claimant.play("call")
    evening.settle()
    assert (claimant.table["result"]["winner"], claimant.table["result"]["reason"]) == (
        claimant.me["seat"],
        "claim",
    )


def test_a_guest_who_sleeps_through_her_rounds_result_and_a_bots_round_is_given_hers_alone():
    evening = Evening.dealt("Ana", rules="base", size=4, deal=1)
    dona, ana = evening.everyone

    def sleep_at_the_result(message, _):
        if message["kind"] == "bulletin" and message["shared"]["now"]["view"]["result"]:
            ana.stop()
        return message

    evening.wire.tamper = sleep_at_the_result
    evening.finish_round()
    evening.wire.tamper, hers = lambda message, _: message, evening.table["roundId"]
    evening.command("stand-in", ana)
    evening.next_round()
    evening.finish_round()
    evening.next_round()
    dona.open()
    assert ana.rounds == {}
    ana.open()
    evening.settle()
    assert ana.open().rounds == {hers: 1}
    evening.settle()
    assert all(
        one["person"] != ana.id
        for owed in dona.session.hosting.room.dealer.uncollected
        for one in owed["players"]
    )


def test_a_guest_who_slept_through_a_result_and_the_next_deal_is_still_shown_it():
    evening = Evening.dealt("Ana", rules="base", size=4, deal=1)
    dona, ana = evening.everyone
    evening.finish_round()
    ended = ana.view["now"]
    ana.loop.close()
    evening.next_round()
    assert dona.person("Ana")["tags"] == ["away"], "a closing page says so"
    dona.open()
    ana.open()
    evening.until(lambda: ana.view["before"])
    assert (ana.view["before"], ana.table["at"]["round"]) == ({**ended, "run": []}, 2)
    ana.move_on()
    evening.settle()
    assert evening.sent_by(dona)[-1].message["bulletin"]["before"] is None


def test_no_host_can_pour_rounds_into_a_guests_history():
    evening = Evening.dealt("Ana")
    evening.finish_round()
    ana, link = evening.Ana, evening.Ana.view["now"]["link"]

    def add_a_round(message, _):
        message = deepcopy(message)
        if message["kind"] == "bulletin":
            players = [{"person": ana.id, "seat": 1}]
            message["shared"]["finished"] = [{"id": str(message["number"]), "link": link, "players": players}]
        return message

    evening.wire.tamper = add_a_round
    evening.run(10 * MINUTE)
    assert 1 < len(ana.rounds) <= 4 < len(evening.sent_by(evening.Dona))


def test_friends_who_are_all_ready_get_the_next_round_without_the_host_who_keeps_the_result():
    evening = Evening.dealt("Ana", "Bia", size=5, deal=1)
    evening.finish_round()
    first = evening.table["roundId"]
    evening.Ana.move_on()
    evening.settle()
    assert (evening.Ana.line, evening.Bia.line) == (("deal", "Dona", "Bia"), ("ready", "Ana"))
    evening.Bia.move_on()
    evening.settle()
    assert (evening.table["at"]["round"], evening.Dona.view["before"]["view"]["roundId"]) == (2, first)


def test_one_link_serves_a_rematch_with_fresh_cards_and_the_evenings_score_and_then_other_rules():
    evening = Evening.dealt("Ana", rules=ONE_ROUND, size=4, deal=1)
    dona, ana = evening.everyone
    first = ana.table
    evening.finish_round()
    assert ana.table["result"]["onward"] == "rematch"
    assert [row["played"] for row in ana.view["room"]["evening"]] == [1, 1]
    evening.next_round()
    assert (ana.table["at"]["round"], ana.table["me"], ana.table["at"]["table"] == first["at"]["table"]) == (
        1,
        1,
        False,
    )
    assert ana.table["hand"] != first["hand"]
    evening.command("to-lobby")
    dona.act("set-up", setup=dona.view["setup"] | {"rules": "pifpaf", "size": 2})
    evening.command("start")
    assert (ana.table["rules"]["preset"], ana.seats) == ("pifpaf", ["Dona", "Ana"])


def test_a_host_who_returns_an_hour_later_resumes_and_the_guests_waiting_move_is_played():
    evening = Evening.dealt("Ana", rules="base")
    evening.until_due(evening.Ana)
    evening.Dona.stop()
    evening.Ana.play("stock")
    evening.run(60 * MINUTE)
    assert evening.Ana.view["isSending"]
    evening.Dona.open()
    assert evening.until(lambda: len(evening.Ana.table["hand"]) == 10) < SECOND


def test_a_host_whose_storage_was_full_goes_back_some_moves_when_it_reloads_and_its_guest_follows():
    evening = Evening.dealt("Ana", rules="base", size=2)
    at, evening.Dona.kept = evening.table["at"], dict(evening.Dona.client.documents)
    evening.play_until(lambda: evening.table["at"]["step"] >= at["step"] + 6)
    evening.Dona.open()
    evening.settle()
    assert evening.table["at"] == evening.Ana.table["at"] == at
    evening.play_until(lambda: evening.Ana.table["at"]["step"] > at["step"] + 8)


def test_a_phrase_reaches_everyone_once_and_a_torrent_of_them_is_cut_short():
    evening = Evening.dealt("Ana", "Bia", faults={"repeat": 0.7})
    evening.Ana.act("say", phrase="nice")
    evening.run(MINUTE)
    for phone in evening.everyone:
        assert phone.loop.remarks == [
            {"name": "Ana", "seat": 1, "phrase": "nice", "isOwn": phone is evening.Ana}
        ]
    for _ in range(20):
        evening.Dona.act("say", phrase="your-turn")
        evening.run(100)
    evening.settle()
    assert (len(evening.Bia.loop.remarks), len(evening.Dona.told("too-talkative"))) == (1 + 3, 17)


def test_closing_the_table_tells_the_guests_who_then_fall_silent_and_the_link_says_so_to_all_who_had_it():
    evening = Evening.dealt("Ana")
    dona, ana = evening.everyone
    dona.act("close")
    evening.settle()
    sent = len(evening.wire.sent)
    ana.loop.set_here(False)
    ana.loop.set_here(True)
    assert (ana.state, ana.open().state, dona.open().state) == ("closed",) * 3
    evening.run(10 * MINUTE)
    assert (len(evening.wire.sent), dona.session.visit.hosted) == (sent, None)


def test_a_guest_can_move_only_for_their_own_seat():
    evening = Evening.dealt("Ana", "Bia", rules="base")
    dona, ana, bia = evening.everyone
    evening.until_due(ana)
    at, letter = evening.table["at"], evening.sent_by(bia)[-1].message
    forged = letter["note"] | {
        "person": ana.id,
        "name": "Ana",
        "seat": 1,
        "move": {"at": at, "move": "stock"},
    }
    for phone in (bia, evening.add("Stranger").open()):
        evening.wire.publish(
            phone.loop, {"to": dona.loop.key, "number": letter["number"] + 1, "note": forged}
        )
    evening.settle()
    assert evening.table["at"] == at


def test_a_table_of_eight_that_is_left_alone_publishes_at_most_four_events_in_any_minute_in_all():
    evening = Evening.dealt(*"ABCDEFG", rules="base")
    evening.settle()
    evening.until_due(evening.C)
    start = evening.network.now
    evening.run(60 * MINUTE)
    times = [sent.at for sent in evening.wire.sent if sent.at > start]
    assert all(later - earlier >= MINUTE for earlier, later in zip(times, times[4:], strict=False))
    assert sum(at > start + 30 * MINUTE for at in times) <= 20
    assert all(
        not phone.view["trouble"] and "away" not in evening.Dona.person(phone.name)["tags"]
        for phone in evening.everyone
    )


def test_a_guests_flood_makes_the_host_publish_no_more_than_forty_events_a_minute():
    evening = Evening.dealt("Ana")
    start = evening.network.now
    for beat in range(200):
        evening.Ana.loop.set_here(beat % 2 == 0)
        evening.Ana.sit(f"Ana {beat}")
        evening.run(300)
    assert len(evening.sent_by(evening.Dona, start)) <= 40


def test_when_versions_differ_the_older_side_is_the_one_told_to_update():
    evening = Evening.dealt("Ana")
    dona, ana = evening.everyone
    stranger, sent = "ab" * 32, len(evening.sent_by(dona))
    dona.loop.hear({"kind": "older", "sender": stranger, "number": 1})
    evening.settle()
    assert (dona.view["notices"], len(evening.sent_by(dona))) == ([], sent + 1), (
        "its answer shows its version"
    )
    for phone in (dona, ana):
        phone.loop.hear({"kind": "newer", "sender": stranger, "number": 1})
    assert (dona.view["notices"], ana.state) == ([{"code": "outdated", "names": []}], "guest")
    for kind, state in (("newer", "guest-outdated"), ("older", "host-outdated")):
        ana.loop.hear({"kind": kind, "sender": dona.loop.key, "number": 1})
        assert (ana.state, ana.view["page"]) == (state, "panel")
    evening.until(lambda: ana.state == "guest")
