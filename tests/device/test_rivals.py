"""Friends' attempts at the daily deal, as their links bring them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.device.people import OWNER, Person
from pife_core.device.practice.attempts import Attempt
from pife_core.device.practice.days import Days
from pife_core.device.practice.rivals import MOST_A_DAY, MOST_KEPT, Rivals
from pife_core.errors import PifeError
from pife_core.fields import Field
from pife_core.table.daily import Daily, spell_turns
from tests.device.test_daily import TODAY, daily, played_as
from tests.support.examples import examples
from tests.support.protocol import Client, sample
from tests.support.secrets import cards_named


@pytest.fixture(scope="module")
def ana():
    """Her code, and her scorecard as she sees it."""
    client = played_as("easy")
    return signed(client, " Ana  Lúcia\u200d"), client.ask("daily-code")["own"]


def signed(client, name):
    return client.ask("daily-code", name=name)["code"]


def result(client):
    while (found := client.ask("daily-result"))["partial"]:
        pass
    return found


def rivals_of(client):
    return [friend["code"] for friend in result(client)["friends"]]


def practised(client, level="normal"):
    """Plays the day again, as that level would."""
    client.ask("daily-again")
    for action in client.table.played_by(level).round.actions:
        client.ask("act", move=str(action)) if client.view["legal"] else client.advance()
    return client


def follow(client, code, day=TODAY, today=TODAY):
    return client.ask("daily-link", day=day, today=today, rival=code)


def test_a_friends_attempt_is_hidden_until_you_have_played_and_then_is_as_they_saw_it(ana):
    code, hers = ana
    client = Client()
    assert follow(client, code) == follow(client, code) == {"state": "new", "sender": "Ana Lúcia"}
    client = daily(Client(client.save, client.journal))
    overview = client.ask("practice", today=TODAY)
    assert overview["days"] == [{"day": TODAY, "own": None, "friends": [], "waiting": 1}]
    assert cards_named(overview) == set()
    assert client.refusal("daily-result") == "round-not-over"
    (friend,) = result(client.finish_round())["friends"]
    assert friend.items() >= (hers | {"name": "Ana Lúcia", "code": code}).items()
    (day,) = client.ask("practice", today=TODAY)["days"]
    assert day["friends"] == [
        {"name": "Ana Lúcia", "won": hers["won"], "turns": hers["turns"], "counts": True}
    ]


def test_a_link_is_short_even_with_the_longest_name(ana):
    longest = Attempt(TODAY, True, False, "a" * 30, "🂡" * 24, "0" * 6).code
    assert len(f"https://someone.github.io/pife/pt-BR.html?daily=2026-12-25&rival={longest}") <= 300
    assert len(ana[0]) < 45


@pytest.mark.parametrize("ending", ["olha", "abc123", "?igsh=MXx0", ").", " veja", "\u200e", ".com"])
def test_a_link_survives_what_a_chat_program_adds(ana, ending):
    client = Client()
    follow(client, ana[0] + ending)
    assert [attempt.code for attempt in client.device.journal.practice.rivals.all()] == [ana[0]]


def test_a_result_cannot_be_made_up_and_a_damaged_link_is_named(ana):
    code, client = ana[0], Client()
    honest = Attempt.from_code(TODAY, code)

    def refusal(rival, day=TODAY):
        return client.refusal("daily-link", day=day, today=TODAY, rival=rival)

    assert {refusal(code[:length]) for length in range(len(code))} == {"truncated"}
    assert refusal(code.replace("1c", "1p")) == refusal(code, TODAY - 1) == "edited"
    assert (refusal("3" + code[1:]), refusal("hello")) == ("newer", "foreign")
    for turns in (honest.turns[:3], honest.turns + "a"):
        assert refusal(honest._replace(turns=turns).code) == "wrong-ending"
    assert honest._replace(won=True).code == honest._replace(won=False).code


def test_a_day_that_has_begun_only_for_the_friend_says_so_and_keeps_their_result(ana):
    client = Client()
    assert follow(client, ana[0], today=TODAY - 1) == {"state": "ahead", "sender": "Ana Lúcia"}
    assert client.refusal("daily", day=TODAY, today=TODAY - 1) == "future-day"
    assert client.refusal("daily-link", day=TODAY, today=TODAY - 3, rival=ana[0]) == "future-day"
    daily(client).advance()
    assert client.ask("daily-status", today=TODAY) == {"state": "begun", "run": 0, "friends": 1}


def test_your_own_link_is_no_rival_and_a_namesake_is_one(ana):
    client = played_as("normal")
    assert follow(client, signed(client, "Ana Lúcia")) == {"state": "played", "sender": None}
    follow(client, ana[0])
    assert (rivals_of(client), client.ask("daily-code")["name"]) == ([ana[0]], "Ana Lúcia")


def test_the_friend_whose_link_was_just_opened_comes_first(ana):
    client, beto = played_as("normal"), signed(played_as("expert"), "Beto")
    follow(client, ana[0])
    for first, second in ((beto, ana[0]), (ana[0], beto)):
        follow(client, first)
        assert rivals_of(client) == [first, second]


def test_a_link_is_signed_with_the_owners_name_until_another_is_typed():
    client = played_as("normal")
    client.device.journal.people.known[OWNER] = Person("Lurdes")
    assert client.ask("daily-code")["name"] == "Lurdes"
    client.ask("daily-code", name="")
    assert client.ask("daily-code")["name"] == ""


def test_a_late_try_is_marked_as_practice_and_still_meets_its_rivals(ana):
    client = Client()
    follow(client, ana[0], today=TODAY + 1)
    played_as("normal", TODAY, client, TODAY + 1)
    assert not Attempt.from_code(TODAY, signed(client, "")).counts
    client.ask("leave")
    again = daily(client.reloaded(), TODAY, TODAY + 2)
    assert (result(again)["own"]["counts"], rivals_of(again)) == (False, [ana[0]])


@pytest.fixture(scope="module")
def betos_links():
    """His first try before and after he typed his name, and then two practice tries."""
    beto = played_as("easy")
    links = [signed(beto, ""), signed(beto, "Beto")]
    return [*links, signed(practised(beto), "Beto"), signed(practised(beto, "expert"), "")]


@examples(8)
@given(st.permutations(range(4)))
def test_one_person_is_one_rival_and_their_first_try_stands_in_any_order(betos_links, order):
    client = Client()
    for at in order:
        follow(client, betos_links[at])
        assert client.ask("daily-status", today=TODAY)["friends"] == 1
    assert [one.code for one in client.reloaded().device.journal.practice.rivals.all()] == [betos_links[1]]


def test_a_practice_try_that_comes_alone_is_marked_and_ranked_under_those_that_count(betos_links):
    client = played_as("easy")
    follow(client, betos_links[3])
    found = result(client)
    assert [(one["counts"], one["givenAway"], one["place"]) for one in found["friends"]] == [(False, 0, 2)]
    practice = betos_links[3]
    cuts = {
        client.refusal("daily-link", day=TODAY, today=TODAY, rival=practice[:at])
        for at in range(len(practice))
    }
    assert cuts == {"truncated"}


def test_friends_with_the_same_moves_or_the_same_name_are_still_two():
    client = played_as("normal")
    for level, name in (("normal", "Ana"), ("normal", "Bia"), ("easy", "Ana")):
        follow(client, signed(played_as(level), name))
    assert sorted(one["name"] for one in result(client)["friends"]) == ["Ana", "Ana", "Bia"]


def test_no_link_of_your_own_makes_you_your_own_rival():
    client = played_as("easy")
    links = [signed(client, name) for name in ("", "L", "Lu", "Lurdes", "Tia")]
    links += [signed(practised(client), name) for name in ("", "Vó")]
    released = Attempt.from_code(TODAY, links[-1])._replace(first="").code
    client = client.reloaded()
    assert {follow(client, link)["sender"] for link in (*links, released)} == {None}
    assert rivals_of(client) == []


def test_a_rival_who_is_removed_stays_away_until_their_link_is_opened_again(betos_links):
    client = played_as("normal")
    for link in betos_links:
        follow(client, link)
    older = client.export()
    client.ask("daily-remove", day=TODAY, rival=rivals_of(client)[0])
    removed = client.export()
    client.import_file(older)
    assert client.reloaded().ask("daily-status", today=TODAY)["friends"] == 0
    follow(client, betos_links[2])
    client.import_file(removed)
    assert rivals_of(daily(client)) == [betos_links[1]]


def test_the_history_tells_a_practice_try_from_the_one_that_counted():
    client = practised(played_as("easy"))
    played_as("normal", TODAY - 1, client, TODAY)
    marks = [past["mark"] for past in client.ask("history")["rounds"]]
    assert marks == ["daily", "daily-practice", "daily-practice"]


def test_a_shared_round_is_known_for_a_daily_deal_until_its_reader_has_played_that():
    sender, reader = played_as("normal"), Client()
    link = sender.ask("link", round=sender.view["roundId"])

    def unplayed(today, link=link):
        return reader.ask("daily-unplayed", link=link, clock={"now": 0, "today": today})

    assert unplayed(TODAY) == unplayed(TODAY + 300) == {"day": TODAY, "ahead": False}
    assert unplayed(TODAY - 1) == {"day": TODAY, "ahead": True}
    daily(reader).advance()
    assert unplayed(TODAY) is not None
    reader.finish_round()
    assert unplayed(TODAY) is None
    assert unplayed(TODAY, sender.ask("link", round=sender.start().finish_round().view["roundId"])) is None


def test_the_frozen_links_and_rivals_open():
    client = played_as("normal")
    first, practice = (sample(f"daily-link-{version}.txt").strip() for version in (1, 2))
    for link, counts in ((practice, False), (first, True)):
        follow(client, link)
        assert [(one["name"], one["counts"]) for one in result(client)["friends"]] == [("Beto", counts)]
    written = json.loads(sample("rivals-4.json"))
    days, rivals = Days.from_json(Field(written["days"], "")), Rivals.from_json(Field(written["rivals"], ""))
    assert {"days": days.to_json(), "rivals": rivals.to_json()} == written
    assert [one.code for one in rivals.all()] == [first]
    assert days.has_signed(days.attempt_on(TODAY)._replace(name="Lurdes"))


def test_a_practice_link_of_version_1_is_known_by_its_name(betos_links):
    rivals = Rivals()
    for link in betos_links[2], betos_links[1]:
        rivals.add(Attempt.from_code(TODAY, link)._replace(first=""))
    assert [one.code for one in rivals.all()] == [betos_links[1]]


def test_past_the_limits_the_oldest_days_make_way_and_one_more_is_refused():
    rivals, crowd = Rivals(), Rivals()
    for number in range(MOST_A_DAY):
        rivals.add(Attempt(TODAY, False, True, "a", str(number)))
    crowd._words = "".join(f"{day}lc.a. " for day in range(1, MOST_KEPT + 1))
    rivals.join(crowd)
    assert (len(rivals.all()), rivals.all()[0].day) == (MOST_KEPT, MOST_A_DAY + 1)
    for day in (TODAY, 1):
        with pytest.raises(PifeError, match="30 a day, 1000 in all"):
            rivals.add(Attempt(day, False, True, "b"))


@examples(10)
@given(st.integers(20_000, 30_000), st.sampled_from(["random", "easy", "normal"]), st.text(max_size=24))
def test_a_link_gives_back_the_very_round(day, level, name):
    table = Daily.of(day).played_by(level)
    code = Attempt(day, False, True, spell_turns(table.record), name).code
    assert Daily.replayed(day, Attempt.from_code(day, code).turns).record == table.record
