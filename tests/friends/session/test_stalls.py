"""Nobody can hold a table up, and everybody can get back into it."""

import pytest

from tests.support.phones import MINUTE, ONE_ROUND, SECOND, Evening


@pytest.mark.parametrize("idler", ["Dona", "Ana"])
def test_someone_in_the_kitchen_is_nudged_and_after_45_seconds_anyone_seated_may_let_a_bot_play(idler):
    evening = Evening.dealt("Ana", "Bia", rules="base", deal=1)
    idle, watcher = evening.phones[idler], evening.arrive("Late")
    others = [one for one in evening.everyone if one not in (idle, watcher)]
    evening.play_until(lambda: evening.table["at"]["step"] > 5)
    evening.until_due(idle)
    at = evening.table["at"]
    assert 19 * SECOND <= evening.until(lambda: idle.view["isNudged"]) <= 20 * SECOND
    evening.Bia.act("stand-in")
    evening.Bia.open()
    evening.run(24 * SECOND)
    assert not any("stand-in" in one.offers or one.view["isNudged"] for one in others)
    evening.run(1500)
    assert [(one.offers[-1], one.line) for one in others] == [("stand-in", ("slow", idler))] * 2
    evening.run(10 * MINUTE)
    assert (evening.table["at"], "stand-in" in watcher.offers + idle.offers) == (at, False)

    evening.Bia.act("stand-in")
    evening.settle()
    assert (evening.table["at"]["step"] > at["step"], idle.line) == (True, ("stand-in-you",))
    evening.finish_round(others)
    for one in others:
        one.move_on()
    evening.run(5 * MINUTE)
    assert (evening.table["at"]["round"], idle.offers.count("back")) == (2, 1), (
        "a phone on the sofa is not back"
    )
    idle.act("back")
    evening.until_due(idle)
    assert (idle.table["legal"] != [], "stand-in" in idle.me["tags"]) == (True, False)


def test_a_host_refuses_a_stand_in_that_is_asked_for_too_soon_or_by_a_watcher():
    evening = Evening.dealt("Ana", rules="base", deal=1)
    late = evening.arrive("Late")
    evening.until_due(evening.Dona)
    at = evening.table["at"]
    for asker, pause in ((evening.Ana, 0), (late, MINUTE)):
        evening.run(pause)
        asker.session.guest.outbox.wishes.stand_in = asker.session.guest.news.bulletin["wait"]["id"]
        asker.act("wake")
        evening.settle()
        assert evening.table["at"] == at


def test_an_idle_host_does_not_hold_up_a_rematch_but_has_a_moment_to_change_the_rules():
    evening = Evening.dealt("Ana", "Bia", rules=ONE_ROUND)
    evening.finish_round()
    for guest in (evening.Ana, evening.Bia):
        guest.move_on()
    evening.settle()
    assert evening.Ana.line == ("deal", "Dona")
    assert evening.until(lambda: not evening.Ana.table["result"]) < 15 * SECOND


def test_two_who_want_the_next_round_can_have_it_without_an_idle_host_and_an_idle_guest():
    evening = Evening.dealt("Ana", "Bia", "Caio")
    evening.finish_round()
    for guest in (evening.Ana, evening.Bia):
        guest.move_on()
    assert evening.until(lambda: "stand-in" in evening.Ana.offers) < MINUTE
    assert (evening.Ana.line, "stand-in" in evening.Caio.offers) == (("deal", "Dona", "Caio"), False)
    evening.Ana.act("stand-in")
    evening.settle()
    assert evening.table["at"]["round"] == 2
    assert ["stand-in" in one.me["tags"] for one in evening.everyone] == [True, False, False, True]


def test_two_friends_in_the_lobby_of_an_idle_host_can_deal_but_one_cannot():
    evening = Evening.begin("Ana", rules="base")
    evening.run(2 * MINUTE)
    assert "stand-in" not in evening.Ana.offers
    evening.arrive("Bia")
    assert 40 * SECOND < evening.until(lambda: "stand-in" in evening.Ana.offers) < MINUTE
    evening.Ana.act("stand-in")
    evening.settle()
    assert evening.Dona.line == ("stand-in-you",)


def test_sitting_down_again_is_being_back():
    evening = Evening.dealt("Ana", "Bia", rules="base")
    _, ana, bia = evening.everyone
    ana.act("leave")
    evening.settle()
    assert (bia.told("left"), bia.person("Ana")["tags"]) == ([["Ana"]], ["left", "stand-in"])
    ana.open()
    evening.run(MINUTE)
    assert (ana.state, ana.table, ana.view["profile"]["name"]) == ("outside", None, "Ana")
    ana.sit()
    evening.settle()
    assert (ana.table["me"], bia.person("Ana")["tags"], bia.view["room"]["watchers"]) == (1, [], [])


def test_a_namesake_takes_nobodys_place_and_each_keeps_one_label_everywhere():
    evening = Evening.begin("Maria", rules=ONE_ROUND, size=4)
    first = evening.Maria
    first.loop.set_here(False)
    second = evening.arrive("Other", "maria")
    evening.run(MINUTE)
    evening.command("start")
    assert (evening.Dona.seats, evening.Dona.told("left")) == (["Dona", "Maria", "maria 2", "normal"], [])
    first.loop.set_here(True)
    evening.finish_round()
    assert {row["id"]: row["name"] for row in first.view["room"]["evening"]}[second.id] == "maria 2"
    first.act("leave")
    evening.command("to-lobby")
    first.open().sit()
    evening.settle()
    assert evening.Dona.seats == ["Dona", "maria 2", "Maria", "normal"]
    evening.command("start")
    second.act("leave")
    evening.settle()
    assert first.told("left") == [["maria 2"]]


@pytest.mark.parametrize(
    ("size", "seats"), [(4, ["Dona", "Ana", "Late", "normal"]), (2, ["Dona", "Ana", "Late"])]
)
def test_a_watcher_has_a_seat_at_the_next_match(size, seats):
    evening = Evening.dealt("Ana", rules=ONE_ROUND, size=size, open=1)
    late = evening.arrive("Late")
    evening.finish_round()
    evening.next_round()
    assert (late.seats, late.table["me"]) == (seats, 2)


def test_a_friend_in_another_browser_gets_their_cards_on_the_hosts_word_and_their_own_and_leaves_no_ghost():
    evening = Evening.dealt("Ana", rules="base")
    dona, ana = evening.everyone
    hand, again = ana.table["hand"], evening.arrive("Other browser", "Ana")
    assert again.table["hand"] == [], "a name alone opens no hand"
    for answer in ("refuse", "agree"):
        again.act("claim", id=ana.id)
        evening.run(2 * MINUTE)
        (request,) = dona.view["requests"]
        assert (request["kind"], request["name"], again.line) == ("claim", "Ana", ("claim", "Dona"))
        dona.act("agree", id=request["id"])
        evening.settle()
        assert (again.table["hand"], again.line) == ([], ("consent", "Ana"))
        ana.act(answer, id=ana.view["requests"][0]["id"])
        evening.settle()
        assert "claim" not in again.line[0], "a refusal is told once, and passes"
    assert (again.told("claim-refused"), again.table["hand"], dona.view["room"]["watchers"]) == (
        [[]],
        hand,
        [],
    )
    assert (ana.state, ana.table, dona.told("left")) == ("moved", None, [])
    sent = len(evening.wire.sent)
    evening.run(5 * MINUTE)
    assert len(evening.wire.sent) - sent < 25, "the old browser does not keep the host busy"


def test_someone_whose_old_phone_has_died_says_who_they_are_types_nothing_and_plays_on():
    evening = Evening.dealt("Ana", rules="base")
    dona, ana = evening.everyone
    ana.stop()
    again = evening.add("New phone").open()
    evening.settle()
    again.act("claim", id=again.view["room"]["claimable"][0]["id"])
    evening.settle()
    dona.act("agree", id=dona.view["requests"][0]["id"])
    assert evening.until(lambda: again.me) < 20 * SECOND
    assert (again.table["hand"], again.open().session.visit.name) == (ana.table["hand"], "Ana")


def test_a_claim_that_is_withdrawn_leaves_the_hosts_list():
    evening = Evening.dealt("Ana")
    stranger = evening.add("Stranger").open()
    evening.settle()
    stranger.act("claim", id=evening.Ana.id)
    evening.settle()
    stranger.act("withdraw-claim")
    evening.settle()
    assert (stranger.state, evening.Dona.view["requests"]) == ("outside", [])


def knocked_out():
    """Until a guest is out of a match that goes on."""
    for seed in range(50):
        evening = Evening.dealt(
            "Ana",
            "Bia",
            "Caio",
            rules="cacheta,jokers=yes,wild_use=any,scoring=lives,lives=4",
            seed=seed,
            size=6,
        )
        while not (evening.table["result"] and evening.table["result"]["champion"] is not None):
            evening.next_round()
            evening.finish_round()
            if out := [one for one in evening.everyone[1:] if "reenter" in one.offers]:
                return evening, out[0]
    raise AssertionError("nobody was knocked out")


def test_someone_who_is_out_asks_the_host_and_returns_at_the_next_deal_with_the_fewest_lives_in_play():
    evening, out = knocked_out()
    dona, seat = evening.Dona, out.me["seat"]
    for answer in ("refuse", "agree"):
        out.act("reenter")
        evening.settle()
        assert (out.line, "reenter" in out.offers) == (("reentry-asked", "Dona"), False)
        dona.act(answer, id=dona.view["requests"][0]["id"])
        evening.settle()
    assert (out.told("reentry-refused"), out.line) == ([["Dona"]], ("reentry-agreed", "Dona"))
    fewest = min(one["lives"] for one in evening.table["seats"] if one["lives"])
    dona.open()
    evening.next_round()
    assert (out.table["seats"][seat]["lives"], len(out.table["hand"]) >= 9) == (fewest, True)
    evening.finish_round()
    assert (out.verdict, out.rounds[out.table["roundId"]]) == ("fair", seat)
    evening.finish_match()
    places = evening.table["result"]["places"]
    (match,) = dona.session.membership.ledger.matches()
    assert {one.person: one.place for one in match.placings} == {
        one.id: places[one.me["seat"]] for one in evening.everyone
    }
