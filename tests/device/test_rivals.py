"""Friends' attempts at the daily deal, as their links bring them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pife_core.device.people import OWNER, Person
from pife_core.device.practice.attempts import Attempt
from pife_core.device.practice.rivals import MOST_A_DAY, MOST_KEPT, Rivals
from pife_core.errors import PifeError
from pife_core.table.daily import Daily, spell_turns
from tests.device.test_daily import TODAY, daily, played_as
from tests.support.examples import examples
from tests.support.protocol import Client
from tests.support.secrets import cards_named


@pytest.fixture(scope="module")
def ana():
    """Her code, and her scorecard as she sees it."""
    client = played_as("easy")
    return client.ask("daily-code", name=" Ana  Lúcia\u200d"), client.ask("daily-result")["own"]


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
    assert client.refusal("daily-rival", rival=code) == "round-not-over"
    assert client.finish_round().ask("daily-result")["rivals"] == [code]
    assert client.ask("daily-rival", rival=code) == hers | {"name": "Ana Lúcia"}
    (day,) = client.ask("practice", today=TODAY)["days"]
    assert day["friends"] == [
        {"name": "Ana Lúcia", "won": hers["won"], "turns": hers["turns"], "counts": True}
    ]


def test_a_link_is_short_even_with_the_longest_name(ana):
    longest = Attempt(TODAY, True, True, "a" * 30, "🂡" * 24).code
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
    assert (refusal("2" + code[1:]), refusal("hello")) == ("newer", "foreign")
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
    assert follow(client, client.ask("daily-code", name="Ana Lúcia")) == {"state": "played", "sender": None}
    follow(client, ana[0])
    result = client.ask("daily-result")
    assert (result["rivals"], result["signature"]) == ([ana[0]], "Ana Lúcia")


def test_the_friend_whose_link_was_just_opened_comes_first(ana):
    client, beto = played_as("normal"), played_as("expert").ask("daily-code", name="Beto")
    follow(client, ana[0])
    for first, second in ((beto, ana[0]), (ana[0], beto)):
        follow(client, first)
        assert client.ask("daily-result")["rivals"] == [first, second]


def test_a_link_is_signed_with_the_owners_name_until_another_is_typed():
    client = played_as("normal")
    client.device.journal.people.known[OWNER] = Person("Lurdes")
    assert client.ask("daily-result")["signature"] == "Lurdes"
    client.ask("daily-code", name="")
    assert client.ask("daily-result")["signature"] == ""


def test_a_late_try_is_marked_as_practice_and_still_meets_its_rivals(ana):
    client = Client()
    follow(client, ana[0], today=TODAY + 1)
    played_as("normal", TODAY, client, TODAY + 1)
    assert not Attempt.from_code(TODAY, client.ask("daily-code", name="")).counts
    client.ask("leave")
    again = daily(Client(client.save, client.journal), TODAY, TODAY + 2).ask("daily-result")
    assert (again["own"]["counts"], again["rivals"]) == (False, [ana[0]])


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
