"""The table moves from one browser to another, on purpose or not."""

import pytest

from tests.support.phones import LONG_MATCH, MINUTE, SECOND, Evening


def score_of(table):
    return [(seat["lives"], seat["wins"]) for seat in table["seats"]]


def followed(evening):
    return {phone.view["room"]["host"] for phone in evening.everyone}


@pytest.fixture
def evening():
    """Dona hosts Ana and Bia, some way into the second round."""
    evening = Evening.dealt("Ana", "Bia", rules="scoring=lives,jokers=yes", size=4, deal=3)
    evening.finish_round()
    evening.next_round()
    evening.play_until(lambda: evening.table["at"]["step"] > 2)
    evening.settle()
    assert (evening.table["at"]["round"], evening.table["result"]) == (2, None)
    return evening


def test_a_host_who_leaves_passes_the_table_on_with_the_same_cards_and_can_come_back_to_her_seat(evening):
    dona, ana, bia = evening.everyone
    evening.until_due(bia)
    before, hers = [(one.table["at"], one.table["hand"]) for one in (ana, bia)], dona.table["hand"]
    dona.act("leave")
    assert (dona.state, dona.line) == ("passing-on", ("passing", "Ana"))
    assert evening.until(lambda: not dona.is_open) < SECOND
    evening.settle()
    assert (evening.hosts, followed(evening)) == ([ana], {"Ana"})
    assert [(one.table["at"], one.table["hand"]) for one in (ana, bia)] == before
    assert (bia.told("left"), bia.told("new-host"), ana.told("new-host.you")) == (
        [["Dona"]],
        [["Ana"]],
        [["Ana"]],
    )
    dona.open().sit()
    evening.settle()
    assert (dona.state, dona.table["hand"], dona.me["tags"]) == ("guest", hers, ["you"])
    ana.open()
    evening.finish_round()
    assert (evening.hosts, dona.verdict) == ([ana], None), "she does not vouch for a round that she dealt"


def test_if_the_successors_phone_dies_the_table_goes_to_the_next_friend(evening):
    evening.Ana.stop()
    evening.Dona.act("leave")
    assert evening.until(lambda: not evening.Dona.is_open) < 30 * SECOND
    assert evening.hosts == [evening.Bia]


def test_a_host_whom_nobody_answers_may_stay_after_all(evening):
    dona, *guests = evening.everyone
    for guest in guests:
        guest.stop()
    dona.act("leave")
    evening.until(lambda: "stay" in dona.offers)
    assert dona.line == ("passing.nobody",)
    dona.act("stay")
    evening.Ana.open()
    evening.settle()
    assert (dona.state, evening.Ana.state) == ("hosting", "guest")


@pytest.mark.parametrize("idle", [0, 16, 47, 300])
def test_a_host_who_vanishes_on_her_turn_is_replaced_within_a_minute_and_returns_as_a_guest(evening, idle):
    dona, ana, bia = evening.everyone
    late = evening.arrive("Late")
    evening.until_due(dona)
    score, number = score_of(evening.table), evening.table["at"]["round"]
    evening.run(idle * SECOND)
    dona.stop()
    assert evening.until(lambda: ana.offers == bia.offers == ["take-over"]) <= MINUTE
    assert (ana.line, "take-over" in late.offers) == (("host-gone", "Dona"), False)
    bia.act("take-over")
    assert evening.until(lambda: ana.view["room"]["host"] == "Bia" and ana.table) < 3 * SECOND
    evening.settle()
    assert (score_of(ana.table), ana.table["at"]["round"], followed(evening)) == (score, number, {"Bia"})
    assert (ana.person("Dona")["tags"], ana.told("dealt-again")) == (["stand-in"], [["Bia"]])
    dona.open()
    evening.run(10 * SECOND)
    assert (evening.hosts, dona.table["me"], dona.me["tags"]) == ([bia], 0, ["you"])
    evening.finish_round()


def test_a_guest_who_reloads_after_the_host_has_vanished_can_still_carry_on(evening):
    evening.Dona.stop()
    evening.run(2 * MINUTE)
    evening.Ana.open()
    assert evening.until(lambda: "take-over" in evening.Ana.offers) < 20 * SECOND


def test_nobody_takes_the_table_from_a_host_who_is_there_not_even_from_a_guest_who_has_just_reloaded(evening):
    dona, ana, bia = evening.everyone
    at = evening.table["at"]
    ana.act("take-over")
    evening.settle()
    assert evening.hosts == [dona], "the offer was never made"
    bia.open()
    ana.session.take_up(ana.session.visit.checkpoint)
    ana.loop.tick()
    for _ in range(30):
        evening.run(SECOND)
        assert (bia.view["room"]["host"], bia.table["at"]) == ("Dona", at)
    assert (evening.hosts, ana.table["at"]) == ([dona], at)


def test_a_guest_who_was_cut_off_and_carried_on_alone_goes_back_to_the_table_that_the_others_are_at(evening):
    ana = evening.Ana
    evening.until_due(ana)
    at, hand = ana.table["at"], ana.table["hand"]
    evening.wire.cut_off.add(ana.loop)
    evening.until(lambda: "take-over" in ana.offers)
    ana.act("take-over")
    evening.run(MINUTE)
    evening.wire.cut_off.clear()
    evening.run(MINUTE)
    assert (evening.hosts, ana.table["at"], ana.table["hand"]) == ([evening.Dona], at, hand)


def test_two_who_carry_on_at_once_end_at_one_table_with_whoever_followed_either():
    evening = Evening.dealt("Ana", "Bia", "Caio", rules=LONG_MATCH, size=4)
    evening.Dona.stop()
    ana, bia, caio = evening.everyone
    evening.until(lambda: ana.offers == bia.offers == ["take-over"])
    for phone in (ana, bia):
        phone.act("take-over")
    evening.run(10 * SECOND)
    (winner,) = evening.hosts
    assert (followed(evening), [one.table["me"] for one in (ana, bia, caio)]) == ({winner.name}, [1, 2, 3])
    evening.finish_round()


def test_a_host_need_not_sit_and_then_holds_no_hand():
    evening = Evening.begin(size=2, rules="base")
    evening.command("stay-out")
    ana, bia = map(evening.arrive, ("Ana", "Bia"))
    evening.command("start")
    assert (ana.table["me"], bia.table["me"], evening.table["hand"], evening.Dona.line) == (
        0,
        1,
        [],
        ("showing",),
    )
    evening.play_until(lambda: evening.table["at"]["step"] > 4)
